"""A buffer of character codes and attribute bytes."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress
from typing import TypeAlias

from retro.textmode import cp437
from retro.textmode.geometry import Rect

# The text mode that a PC starts in.
EIGHTY_COLUMNS = Rect(0, 0, 80, 25)
FORTY_COLUMNS = Rect(0, 0, 40, 25)

# Some cells' codes and attributes.
Row: TypeAlias = tuple[bytearray, bytearray]


@lru_cache(4096)
def _planes(text: str, attribute: int) -> Row:
    """Remembered, since each painting of a screen is mostly the same strokes as the last.

    A bytearray takes a slice of another without converting it first.
    """
    return bytearray(cp437.encode(text)), bytearray((attribute,)) * len(text)


def _unlike(one: bytearray, other: bytearray) -> int:
    """A long number with a byte for each cell, which is zero where the two are alike."""
    return int.from_bytes(one) ^ int.from_bytes(other)


class Cells:
    def __init__(self, area: Rect = EIGHTY_COLUMNS) -> None:
        self.area = area
        self.width, self.height = area.width, area.height
        self.codes = bytearray(b" " * (self.width * self.height))
        self.attributes = bytearray(b"\x07" * len(self.codes))
        # What attribute bit 7 means on a CGA: blinking, or else a bright background.
        self.blink = False
        self.cursor: tuple[int, int] | None = None
        # Where the player's pointer is, for a terminal's screen reader to follow.
        self.focus: tuple[int, int] | None = None
        # The colour of a CGA's overscan, round the text.
        self.border = 0

    def copy(self) -> "Cells":
        twin = Cells(self.area)
        twin.codes[:], twin.attributes[:] = self.codes, self.attributes
        twin.blink, twin.cursor, twin.border = self.blink, self.cursor, self.border
        twin.focus = self.focus
        return twin

    def put(self, x: int, y: int, text: str, attribute: int) -> bool:
        """Write along a row. Whatever falls off the screen is dropped. Says whether it all fit."""
        width, length = self.width, len(text)
        if not 0 <= y < self.height:
            return False
        if 0 <= x <= width - length:
            start = y * width + x
            end = start + length
            self.codes[start:end], self.attributes[start:end] = _planes(text, attribute)
            return True
        if x < width:
            self.put(max(0, x), y, text[max(0, -x) : width - x], attribute)
        return False

    def put_rows(self, x: int, y: int, rows: Sequence[Row]) -> None:
        """One below another, and all as long. They must fit. It spares a call for each."""
        codes, attributes, width = self.codes, self.attributes, self.width
        start, length = y * width + x, len(rows[0][0]) if rows else 0
        for row in rows:
            end = start + length
            codes[start:end], attributes[start:end] = row
            start += width

    def fill(self, x: int, y: int, text: str, attribute: int, height: int) -> bool:
        """As `put`, on each of several rows."""
        if 0 <= x <= self.width - len(text) and 0 <= y <= self.height - height:
            self.put_rows(x, y, (_planes(text, attribute),) * height)
            return True
        for row in range(height):
            self.put(x, y + row, text, attribute)
        return height <= 0

    def rows(self) -> list[Row]:
        spans = (slice(at, at + self.width) for at in range(0, len(self.codes), self.width))
        return [(self.codes[span], self.attributes[span]) for span in spans]

    def character_at(self, x: int, y: int) -> str:
        return cp437.GLYPHS[self.codes[y * self.width + x]]

    def attribute_at(self, x: int, y: int) -> int:
        return self.attributes[y * self.width + x]

    def differences(self, other: "Cells") -> list[int]:
        """The cells that differ from those of a buffer of the same size, in the beam's order."""
        unlike = _unlike(self.codes, other.codes) | _unlike(self.attributes, other.attributes)
        count = len(self.codes)
        return list(compress(range(count), unlike.to_bytes(count))) if unlike else []

    def lines(self) -> list[str]:
        text = cp437.decode(self.codes)
        return [text[start : start + self.width] for start in range(0, len(text), self.width)]
