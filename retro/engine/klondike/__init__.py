"""Klondike: seven columns that hide their cards, a deck to go through, and four homes."""

from retro.engine.cards import Card
from retro.engine.columns import HOME, Transfer
from retro.engine.klondike.rules import (
    DEAL,
    REDEAL,
    Move,
    Position,
    Rules,
    deal,
    format_layout,
    format_move,
    parse_move,
)
from retro.engine.klondike.solver import solve
from retro.engine.solution import Solution

__all__ = [
    "DEAL",
    "HOME",
    "REDEAL",
    "Card",
    "Move",
    "Position",
    "Rules",
    "Solution",
    "Transfer",
    "deal",
    "format_layout",
    "format_move",
    "parse_move",
    "solve",
]
