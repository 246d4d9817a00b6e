"""Golf: seven columns, a base card and a deck."""

from retro.engine.golf.board import format_board, parse_board
from retro.engine.golf.cards import Card
from retro.engine.golf.rules import DEAL, Position, Rules, Scoring, deal
from retro.engine.golf.solver import Solution, solve

__all__ = [
    "DEAL",
    "Card",
    "Position",
    "Rules",
    "Scoring",
    "Solution",
    "deal",
    "format_board",
    "parse_board",
    "solve",
]
