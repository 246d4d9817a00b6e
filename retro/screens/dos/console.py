"""The prompt's scrolling text, held back a page at a time."""

from collections.abc import Iterable, Iterator
from itertools import islice
from textwrap import wrap

from retro.textmode.cp437 import GLYPHS

_REMEMBERED_LINES = 60


def shown(line: str) -> str:
    """Names are kept in capitals, but the screen has some accented letters only in lower case."""
    return line if line.isascii() else "".join(c if c in GLYPHS else c.lower() for c in line)


def folded(line: str, width: int) -> list[str]:
    line = shown(line)
    return [line] if len(line) <= width else wrap(line, width) or [""]


class Scrollback:
    def __init__(self) -> None:
        self.lines: list[str] = []
        # How many of the last lines are a page that the player may still be reading.
        self.unread = 0
        self._coming: Iterator[str] = iter(())
        # Lines that have been taken, and are not shown yet.
        self._held: list[str] = []

    @property
    def has_more(self) -> bool:
        return bool(self._held)

    def say(self, *lines: str) -> None:
        self.lines += lines

    def print(self, lines: Iterable[str], width: int, rows: int) -> None:
        """Lines are taken only as they are shown, so a long listing starts at once."""
        self._coming = iter(lines)
        self._held = [*islice(self._coming, 1)]
        self.show_more(width, rows)

    def show_more(self, width: int, rows: int) -> None:
        self._held += islice(self._coming, rows)
        page, self._held = self._held[:rows], self._held[rows:]
        self.lines += page
        self.unread = len(page)
        self.fit(width, rows)
        del self.lines[:-_REMEMBERED_LINES]

    def fit(self, width: int, rows: int) -> None:
        """Hold back as much of the page as would push its first line off the screen.

        The room can shrink under a page, as buttons appear or a phone is turned.
        """
        start = len(self.lines) - self.unread
        page = [part for line in self.lines[start:] for part in folded(line, width)]
        self.lines[start:], self._held[:0] = page[:rows], page[rows:]
        self.unread = len(self.lines) - start

    def stop(self) -> None:
        self._coming, self._held = iter(()), []
