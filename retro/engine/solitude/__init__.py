"""Solitude: 48 month tiles, five stacks and four home areas."""

from retro.engine.solitude.log import Log, format_log, parse_log, parse_move
from retro.engine.solitude.rules import MONTHS, Flip, Mode, Move, Position, SendHome, Transfer, deal
from retro.engine.solitude.rules import format_layout as format_layout
from retro.engine.solitude.rules import format_move as format_move
from retro.engine.solitude.solver import Solution, solve

__all__ = [
    "MONTHS",
    "Flip",
    "Log",
    "Mode",
    "Move",
    "Position",
    "SendHome",
    "Solution",
    "Transfer",
    "deal",
    "format_log",
    "parse_log",
    "parse_move",
    "solve",
]
