"""The files that came on the disk: the programs, and the manual as plain text."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import NamedTuple

from retro.games import FIRST_GAME, GAMES, Game
from retro.screens.common.manual import reflowed, topics
from retro.storage.store import FileEntry

PAGE_WIDTH = 72
# As on the original's disk, the first game has a manual and a batch file of its own.
_NAME = FIRST_GAME.title.upper()
_OWN_TOPICS = (FIRST_GAME.title, "Hints and Review", "Setup", "Card Colors", "High Scores")
_BATCH = ["@ECHO OFF", f"REM Starts {FIRST_GAME.title}. TYPE {_NAME}.DOC has its rules.", _NAME]
MANUALS = ("README.DOC", f"{_NAME}.DOC")
_DATED = datetime(2026, 12, 26, 14)
# There is no real .EXE to measure, so this is only for the look of DIR.
_PROGRAM_BYTES = 65_536


def _manual_lines(of_first_game: bool, width: int) -> list[str]:
    lines = []
    for topic, paragraphs in topics().items():
        if (topic in _OWN_TOPICS) == of_first_game:
            lines += [topic.upper(), "=" * len(topic), ""]
            for line in (line for text in paragraphs for line in reflowed(text, width)):
                lines += [line.text, "-" * len(line.text)] if line.heading else [line.text]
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
    def entry(self) -> FileEntry:
        return FileEntry(self.size or len(self.data), _DATED)


def _program(game: Game) -> Document:
    words = f"This is a program, not text. Type {game.title.upper()} to run it."
    return Document(lambda _: [words], game, _PROGRAM_BYTES)


DOCUMENTS = {
    **{f"{name.upper()[:8]}.EXE": _program(game) for name, game in GAMES.items()},
    f"{_NAME}.DOC": Document(partial(_manual_lines, True)),
    "README.DOC": Document(partial(_manual_lines, False)),
    "GSTART.BAT": Document(lambda _: _BATCH, FIRST_GAME),
}
