"""What a link or the command line asks of a game."""

from datetime import date
from typing import NamedTuple

from retro.engine.daily import numbered_day


class OpenRequest(NamedTuple):
    """Whatever is left out is the game's own choice."""

    number: int | None = None
    mode: str | None = None
    # Words that choose among a game's rules.
    options: tuple[str, ...] = ()
    # A game in the book, finished or not, that a reload or Back returns to.
    game_id: int | None = None
    # The code of a friend's game, to be played against.
    challenge: str = ""

    def day(self, today: date) -> date | None:
        """Whose daily game is asked for, if any."""
        return numbered_day(self.number or 0) or today if self.mode in ("today", "day") else None
