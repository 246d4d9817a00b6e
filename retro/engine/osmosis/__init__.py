"""Osmosis: four rows of one suit each, where a rank seeps down from the row above."""

from retro.engine.cards import Card
from retro.engine.osmosis.rules import (
    DEAL,
    REDEAL,
    Move,
    Position,
    deal,
    format_layout,
    format_move,
    parse_move,
)
from retro.engine.osmosis.solver import solve
from retro.engine.solution import Solution

__all__ = [
    "DEAL",
    "REDEAL",
    "Card",
    "Move",
    "Position",
    "Solution",
    "deal",
    "format_layout",
    "format_move",
    "parse_move",
    "solve",
]
