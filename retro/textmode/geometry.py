"""Rectangles of cells, and the few ways in which layouts cut them up."""

from typing import NamedTuple

# In `split` and `split_rows`, the part that takes whatever the others leave.
REST = None


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int = 1

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def narrow(self) -> bool:
        """Of a screen: whether it takes the layouts for forty columns."""
        return self.width < 80

    @property
    def short(self) -> bool:
        """Of a screen: whether it lacks some of the 25 rows, as only a terminal can."""
        return self.height < 25

    def contains(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def overlaps(self, other: "Rect") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom

    def moved(self, columns: int, rows: int = 0) -> "Rect":
        return Rect(self.x + columns, self.y + rows, self.width, self.height)

    def sized(self, width: int, height: int = 1) -> "Rect":
        """Another rectangle with the same top left corner."""
        return Rect(self.x, self.y, width, height)

    def inset(self, columns: int, rows: int = 0) -> "Rect":
        """Less this much on each side. A negative margin makes it larger."""
        width, height = self.width - 2 * columns, self.height - 2 * rows
        return Rect(self.x + columns, self.y + rows, max(0, width), max(0, height))

    def after(self, columns: int) -> "Rect":
        """What is left once this many columns are taken from the left."""
        return Rect(self.x + columns, self.y, max(0, self.width - columns), self.height)

    def below(self, rows: int) -> "Rect":
        """What is left once this many rows are taken from the top."""
        return Rect(self.x, self.y + rows, self.width, max(0, self.height - rows))

    def centered(self, width: int, height: int | None = None) -> "Rect":
        """The middle part, as large as is asked for or as there is room for."""
        width = min(width, self.width)
        height = self.height if height is None else min(height, self.height)
        left, top = (self.width - width) // 2, (self.height - height) // 2
        return Rect(self.x + left, self.y + top, width, height)

    def within(self, bounds: "Rect") -> "Rect":
        """Moved left or up as far as it must be to fit."""
        return self.moved(min(0, bounds.right - self.right), min(0, bounds.bottom - self.bottom))

    def row(self, number: int) -> "Rect":
        """Negative numbers count from the bottom. A row that isn't there has no room."""
        y = (self.bottom if number < 0 else self.y) + number
        return Rect(self.x, y, self.width if self.y <= y < self.bottom else 0)

    def split(self, *widths: int | None) -> list["Rect"]:
        """Parts side by side. Those that don't fit are narrowed."""
        return [Rect(x, self.y, w, self.height) for x, w in _spans(self.x, self.width, widths)]

    def split_rows(self, *heights: int | None) -> list["Rect"]:
        """Parts one above another."""
        return [Rect(self.x, y, self.width, h) for y, h in _spans(self.y, self.height, heights)]

    def grid(self, across: int, height: int) -> list["Rect"]:
        """As many equal places as fit, in the order of reading."""
        first = self.sized(self.width // across, height)
        rows = range(0, self.height - height + 1, height)
        return [first.moved(first.width * column, row) for row in rows for column in range(across)]


def _spans(start: int, room: int, lengths: tuple[int | None, ...]) -> list[tuple[int, int]]:
    rest, end = max(0, room - sum(filter(None, lengths))), start + room
    spans = []
    for wanted in lengths:
        length = min(rest if wanted is None else wanted, end - start)
        spans.append((start, length))
        start += length
    return spans
