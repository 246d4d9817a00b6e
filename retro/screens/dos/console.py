"""The prompt's scrolling text, held back a page at a time."""

from collections.abc import Iterable, Iterator

from retro.textmode.geometry import Rect


def _folded(lines: Iterable[str], width: int) -> Iterator[str]:
    for line in lines:
        yield from (line[at : at + width] for at in range(0, len(line) or 1, width))


class Console:
    def __init__(self, area: Rect) -> None:
        self._area = area
        self.lines: list[str] = []
        self._coming: Iterator[str] = iter(())
        self._next: str | None = None

    @property
    def has_more(self) -> bool:
        return self._next is not None

    def print(self, lines: Iterable[str], page: int | None = None) -> None:
        """Lines are taken only as they are shown, so a long listing starts at once."""
        self._coming = _folded(lines, self._area.width)
        self._next = next(self._coming, None)
        self.show_more(page or self._area.height)

    def show_more(self, page: int) -> None:
        for _ in range(page):
            if self._next is None:
                break
            self.lines.append(self._next)
            self._next = next(self._coming, None)
        del self.lines[: -self._area.height]

    def stop(self) -> None:
        self._next = None
