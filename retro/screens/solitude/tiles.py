"""How tiles are drawn. Neighbours share the cell between them, so twelve fit in 49 columns."""

from collections.abc import Sequence
from itertools import pairwise

from retro.engine.solitude.rules import MONTHS
from retro.screens.canvas import Canvas
from retro.screens.widgets.motion import Point
from retro.textmode.cells import Rect

PITCH, TILE_HEIGHT = 4, 3


def paint_tiles(canvas: Canvas, at: Point, months: Sequence[int]) -> None:
    x, top = at
    inks = [canvas.attribute(MONTHS[month]) for month in months]
    for y in range(top, top + TILE_HEIGHT if months else top):
        for i, (month, ink) in enumerate(zip(months, inks, strict=True)):
            canvas.text(x + 1 + PITCH * i, y, MONTHS[month] if y == top + 1 else "   ", ink)
        for i, (left, right) in enumerate(pairwise(inks), 1):
            if left >> 4 == right >> 4:
                canvas.text(x + PITCH * i, y, "│", left & 0xF0)
            else:
                canvas.text(x + PITCH * i, y, "▌", right & 0xF0 | left >> 4)
        canvas.half_block(x, y, "▐", inks[0])
        canvas.half_block(x + PITCH * len(months), y, "▌", inks[-1])


def paint_home_tile(canvas: Canvas, at: Point, month: int) -> None:
    canvas.frame(Rect(*at, PITCH + 1, TILE_HEIGHT), MONTHS[month])
    canvas.text(at[0] + 1, at[1] + 1, MONTHS[month], MONTHS[month])


def paint_highlighted(canvas: Canvas, at: Point, months: Sequence[int]) -> None:
    """Lit names in a bright frame: unlike every month's colour, and unlike reverse video."""
    x, y = at
    canvas.text(x, y, "╔" + "╤".join(["═══"] * len(months)) + "╗", "selected")
    canvas.text(x, y + 1, "║" + "│".join(MONTHS[month] for month in months) + "║", "selected")
    canvas.text(x, y + 2, "╚" + "╧".join(["═══"] * len(months)) + "╝", "selected")


def paint_empty_slots(canvas: Canvas, at: Point, count: int) -> None:
    x, y = at
    canvas.fill(Rect(x, y, PITCH * count + 1, TILE_HEIGHT), "slot")
    canvas.text(x, y + 1, "  · " * count, "slot")
