"""Block letters four rows tall: the 8x8 font, with a half block for each pixel."""

import re
from functools import cache

from retro.screens.framework.canvas import Canvas, Ink
from retro.textmode import cp437
from retro.textmode.adapters import CGA
from retro.textmode.geometry import Rect

_HALVES = " ▄▀█"
_TOPS = range(0, 8, 2)


@cache
def _rows(text: str) -> tuple[str, ...]:
    columns: list[str] = []
    for code in cp437.encode(text):
        glyph = CGA.font[code]
        drawn = [
            "".join(_HALVES[(glyph[y] >> bit & 1) * 2 + (glyph[y + 1] >> bit & 1)] for y in _TOPS)
            for bit in reversed(range(8))
        ]
        inked = [x for x, column in enumerate(drawn) if column.strip()]
        columns += [*(drawn[inked[0] : inked[-1] + 1] if inked else drawn[:2]), " " * len(_TOPS)]
    return tuple(map("".join, zip(*columns[:-1], strict=True)))


def big_width(text: str) -> int:
    return len(_rows(text)[0])


def paint_big(canvas: Canvas, area: Rect, text: str, ink: Ink, low_ink: Ink | None = None) -> None:
    """Centred along the top of the area. `low_ink` is for the bottom row."""
    rows = _rows(text)
    for row, line in enumerate(rows):
        place = area.row(row).centered(len(line))
        row_ink = low_ink if low_ink and row == len(rows) - 1 else ink
        for stroke in re.finditer(r"\S+", line):
            canvas.text(place.after(stroke.start()), stroke[0], row_ink)
