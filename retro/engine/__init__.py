"""Rules, deals, notation and solvers. No I/O.

The public names are those in `__all__` here and in each game's package, such as
`retro.engine.golf`. The modules that they come from are internal.
"""

from retro.engine.errors import IllegalMoveError, MalformedError
from retro.errors import RetroError

__all__ = ["IllegalMoveError", "MalformedError", "RetroError"]
