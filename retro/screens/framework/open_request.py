"""What a link or the command line asks of a game."""

from typing import NamedTuple


class OpenRequest(NamedTuple):
    """Whatever is left out is the game's own choice."""

    number: int | None = None
    mode: str | None = None
    # Words that choose among a game's rules.
    options: tuple[str, ...] = ()
    # The player was already at the table, and wants no opening screen.
    reloaded: bool = False
