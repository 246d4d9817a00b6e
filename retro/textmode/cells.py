"""A buffer of character codes and attribute bytes."""

from retro.textmode import cp437
from retro.textmode.geometry import Rect

# The text mode that a PC starts in.
EIGHTY_COLUMNS = Rect(0, 0, 80, 25)
FORTY_COLUMNS = Rect(0, 0, 40, 25)


class Cells:
    def __init__(self, area: Rect = EIGHTY_COLUMNS) -> None:
        self.area = area
        self.width, self.height = area.width, area.height
        self.codes = bytearray(b" " * (self.width * self.height))
        self.attributes = bytearray(b"\x07" * len(self.codes))
        # What attribute bit 7 means on a CGA: blinking, or else a bright background.
        self.blink = False
        self.cursor: tuple[int, int] | None = None
        # The colour of a CGA's overscan, round the text.
        self.border = 0

    def copy(self) -> "Cells":
        twin = Cells(self.area)
        twin.codes[:], twin.attributes[:] = self.codes, self.attributes
        twin.blink, twin.cursor, twin.border = self.blink, self.cursor, self.border
        return twin

    def put(self, x: int, y: int, text: str, attribute: int) -> None:
        """Write along a row. Whatever falls off the screen is dropped."""
        if x < 0:
            x, text = 0, text[-x:]
        if 0 <= y < self.height and x < self.width:
            codes = cp437.encode(text[: self.width - x])
            start = y * self.width + x
            self.codes[start : start + len(codes)] = codes
            self.attributes[start : start + len(codes)] = bytes((attribute,)) * len(codes)

    def attribute_at(self, x: int, y: int) -> int:
        return self.attributes[y * self.width + x]

    def differences(self, other: "Cells") -> list[int]:
        """The cells that differ from those of a buffer of the same size, in the beam's order."""
        codes, attributes, width = self.codes, self.attributes, self.width
        other_codes, other_attributes = other.codes, other.attributes
        found: list[int] = []
        for start in range(0, len(codes), width):
            row = slice(start, start + width)
            if codes[row] != other_codes[row] or attributes[row] != other_attributes[row]:
                found += [
                    cell
                    for cell in range(start, start + width)
                    if attributes[cell] != other_attributes[cell]
                    or codes[cell] != other_codes[cell]
                ]
        return found

    def lines(self) -> list[str]:
        text = cp437.decode(self.codes)
        return [text[start : start + self.width] for start in range(0, len(text), self.width)]
