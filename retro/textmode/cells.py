"""The 80x25 buffer of character codes and attribute bytes."""

from typing import NamedTuple

from retro.textmode import cp437

COLUMNS, ROWS = 80, 25
CELLS = COLUMNS * ROWS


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

    def contains(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom


WHOLE_SCREEN = Rect(0, 0, COLUMNS, ROWS)


class Cells:
    def __init__(self) -> None:
        self.codes = bytearray(b" " * CELLS)
        self.attributes = bytearray(b"\x07" * CELLS)
        # What attribute bit 7 means on a CGA: blinking, or else a bright background.
        self.blink = False
        self.cursor: tuple[int, int] | None = None

    def copy(self) -> "Cells":
        twin = Cells()
        twin.codes[:], twin.attributes[:] = self.codes, self.attributes
        twin.blink, twin.cursor = self.blink, self.cursor
        return twin

    def put(self, x: int, y: int, text: str, attribute: int) -> None:
        """Write along a row. Whatever falls off the screen is dropped."""
        if x < 0:
            x, text = 0, text[-x:]
        if 0 <= y < ROWS and x < COLUMNS:
            codes = cp437.encode(text[: COLUMNS - x])
            start = y * COLUMNS + x
            self.codes[start : start + len(codes)] = codes
            self.attributes[start : start + len(codes)] = bytes((attribute,)) * len(codes)

    def attribute_at(self, x: int, y: int) -> int:
        return self.attributes[y * COLUMNS + x]

    def differences(self, other: "Cells") -> list[int]:
        """The cells that differ, in the beam's order."""
        codes, attributes = self.codes, self.attributes
        other_codes, other_attributes = other.codes, other.attributes
        found: list[int] = []
        for start in range(0, CELLS, COLUMNS):
            row = slice(start, start + COLUMNS)
            if codes[row] != other_codes[row] or attributes[row] != other_attributes[row]:
                found += [
                    cell
                    for cell in range(start, start + COLUMNS)
                    if attributes[cell] != other_attributes[cell]
                    or codes[cell] != other_codes[cell]
                ]
        return found

    def lines(self) -> list[str]:
        text = cp437.decode(self.codes)
        return [text[start : start + COLUMNS] for start in range(0, CELLS, COLUMNS)]
