"""Pyramid: 28 cards in seven rows, removed in pairs that add up to 13."""

from retro.engine.cards import Card
from retro.engine.pyramid.rules import (
    DEAL,
    REDEAL,
    Move,
    Position,
    Rules,
    deal,
    format_layout,
    format_move,
    parse_move,
    removal,
)
from retro.engine.pyramid.solver import solve
from retro.engine.solution import Solution

__all__ = [
    "DEAL",
    "REDEAL",
    "Card",
    "Move",
    "Position",
    "Rules",
    "Solution",
    "deal",
    "format_layout",
    "format_move",
    "parse_move",
    "removal",
    "solve",
]
