"""The files that came on the disk: the programs, and the manual as plain text."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import NamedTuple

from retro.games import GAMES, Game
from retro.screens.common.manual import reflowed, topics
from retro.storage.store import Entry

PAGE_WIDTH = 72
_GOLF_TOPICS = ("Golf", "Hints and Review", "Setup", "Card Colors", "High Scores")
_BATCH = ["@ECHO OFF", "REM Starts Golf. TYPE GOLF.DOC has its rules.", "GOLF"]
_DATED = datetime(2026, 12, 26, 14)
# There is no real .EXE to measure, so this is only for the look of DIR.
_PROGRAM_BYTES = 65_536


def manual_lines(golf: bool, width: int = PAGE_WIDTH) -> list[str]:
    """Golf's pages, or all the others."""
    lines = []
    for topic, paragraphs in topics().items():
        if (topic in _GOLF_TOPICS) == golf:
            lines += [topic.upper(), "=" * len(topic), ""]
            for line in (line for text in paragraphs for line in reflowed(text, width)):
                lines += [line.text, *["-" * len(line.text)] * line.heading]
            lines += ["", ""]
    return lines[:-2]


class Document(NamedTuple):
    """`lines` takes the width of the screen. A program or a batch file `starts` a game."""

    lines: Callable[[int], list[str]]
    starts: Game | None = None
    size: int | None = None

    @property
    def data(self) -> bytes:
        return "".join(f"{line}\r\n" for line in self.lines(PAGE_WIDTH)).encode()

    @property
    def entry(self) -> Entry:
        return Entry(self.size or len(self.data), _DATED)


def _program(game: Game) -> Document:
    words = f"This is a program, not text. Type {game.title.upper()} to run it."
    return Document(lambda _: [words], game, _PROGRAM_BYTES)


DOCUMENTS = {
    **{f"{name.upper()[:8]}.EXE": _program(game) for name, game in GAMES.items()},
    "GOLF.DOC": Document(partial(manual_lines, True)),
    "README.DOC": Document(partial(manual_lines, False)),
    "GSTART.BAT": Document(lambda _: _BATCH, GAMES["golf"]),
}
