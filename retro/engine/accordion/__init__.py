"""Accordion: a line of piles that closes up into one."""

from retro.engine.accordion.rules import (
    DEAL,
    Move,
    Position,
    Rules,
    deal,
    format_layout,
    format_move,
    parse_move,
)
from retro.engine.accordion.solver import solve
from retro.engine.cards import Card
from retro.engine.solution import Solution

__all__ = [
    "DEAL",
    "Card",
    "Move",
    "Position",
    "Rules",
    "Solution",
    "deal",
    "format_layout",
    "format_move",
    "parse_move",
    "solve",
]
