"""Golf: seven columns, a base card and a deck."""

from retro.engine.cards import Card
from retro.engine.golf.board import format_board, parse_board
from retro.engine.golf.fair import caddie
from retro.engine.golf.rules import (
    DEAL,
    Move,
    Position,
    Rules,
    Scoring,
    deal,
    format_move,
    parse_move,
)
from retro.engine.golf.solver import solve
from retro.engine.solution import Solution

# Every game has this name for it, though the public one here is `format_board`.
format_layout = format_board

__all__ = [
    "DEAL",
    "Card",
    "Move",
    "Position",
    "Rules",
    "Scoring",
    "Solution",
    "caddie",
    "deal",
    "format_board",
    "format_move",
    "parse_board",
    "parse_move",
    "solve",
]
