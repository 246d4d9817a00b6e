"""FreeCell, and its parent Baker's Game: every card is face up, with four cells to park them in."""

from retro.engine.cards import Card
from retro.engine.columns import CELL, HOME, Transfer
from retro.engine.freecell.board import parse_board
from retro.engine.freecell.rules import (
    Move,
    Position,
    Rules,
    deal,
    format_layout,
    format_move,
    parse_move,
)
from retro.engine.freecell.solver import solve
from retro.engine.solution import Solution

__all__ = [
    "CELL",
    "HOME",
    "Card",
    "Move",
    "Position",
    "Rules",
    "Solution",
    "Transfer",
    "deal",
    "format_layout",
    "format_move",
    "parse_board",
    "parse_move",
    "solve",
]
