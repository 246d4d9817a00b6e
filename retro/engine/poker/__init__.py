"""Poker: 25 cards, placed one at a time in a square of ten hands."""

from retro.engine.cards import Card
from retro.engine.poker.fair import caddie
from retro.engine.poker.rules import Move, Position, deal, format_layout, format_move, parse_move

__all__ = [
    "Card",
    "Move",
    "Position",
    "caddie",
    "deal",
    "format_layout",
    "format_move",
    "parse_move",
]
