"""What a link or the command line asks of a game."""

from typing import NamedTuple


class OpenRequest(NamedTuple):
    """Whatever is left out is the game's own choice."""

    number: int | None = None
    mode: str | None = None
    # Words that choose among a game's rules.
    options: tuple[str, ...] = ()
    # A game in the book, finished or not, that a reload or Back returns to.
    game_id: int | None = None
