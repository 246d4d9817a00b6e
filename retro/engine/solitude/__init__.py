"""Solitude: 48 month tiles, five stacks and four home areas."""

from importlib import import_module
from typing import TYPE_CHECKING

from retro.engine.solitude.rules import MONTHS, Flip, Mode, Move, Position, SendHome, Transfer, deal

if TYPE_CHECKING:
    from retro.engine.solitude.log import Log, format_log, parse_log, parse_move
    from retro.engine.solitude.solver import Solution, solve
else:

    def __getattr__(name: str) -> object:
        """The logs and the solver are loaded at their first use, which keeps Golf's start quick."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        module = "solver" if name in ("Solution", "solve") else "log"
        return getattr(import_module(f"{__name__}.{module}"), name)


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
