"""The prompt's scrolling text, held back a page at a time."""

from collections.abc import Iterable, Iterator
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
        self._coming: Iterator[str] = iter(())
        self._next: str | None = None

    @property
    def has_more(self) -> bool:
        return self._next is not None

    def say(self, *lines: str) -> None:
        self.lines += lines

    def print(self, lines: Iterable[str], width: int, rows: int) -> None:
        """Lines are taken only as they are shown, so a long listing starts at once."""
        self._coming = (part for line in lines for part in folded(line, width))
        self._next = next(self._coming, None)
        self.show_more(rows)

    def show_more(self, rows: int) -> None:
        for _ in range(rows):
            if self._next is None:
                break
            self.lines.append(self._next)
            self._next = next(self._coming, None)
        del self.lines[:-_REMEMBERED_LINES]

    def stop(self) -> None:
        self._next = None
