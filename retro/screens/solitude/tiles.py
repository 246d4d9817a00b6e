"""How tiles are drawn. Each function is given the place of the first."""

from collections.abc import Sequence
from itertools import pairwise

from retro.engine.solitude.rules import MONTHS
from retro.screens.canvas import Canvas
from retro.screens.roles import Role
from retro.screens.solitude.layout import PITCH
from retro.textmode.geometry import Rect

_ROLES: tuple[Role, ...] = (
    *("JAN", "FEB", "MAR", "APR", "MAY", "JUN"),
    *("JUL", "AUG", "SEP", "OCT", "NOV", "DEC"),
)


def paint_tiles(canvas: Canvas, first: Rect, months: Sequence[int]) -> None:
    x, inks = first.x, [canvas.attribute(_ROLES[month]) for month in months]
    for y in range(first.y, first.bottom) if months else ():
        for i, (month, ink) in enumerate(zip(months, inks, strict=True)):
            canvas.draw(x + 1 + PITCH * i, y, MONTHS[month] if y == first.y + 1 else "   ", ink)
        for i, (left, right) in enumerate(pairwise(inks), 1):
            if left >> 4 == right >> 4:
                canvas.draw(x + PITCH * i, y, "│", left & 0xF0)
            else:
                canvas.draw(x + PITCH * i, y, "▌", right & 0xF0 | left >> 4)
        canvas.half_block(x, y, "▐", inks[0])
        canvas.half_block(x + PITCH * len(months), y, "▌", inks[-1])


def paint_home_tile(canvas: Canvas, area: Rect, month: int) -> None:
    canvas.text(canvas.frame(area, _ROLES[month]), MONTHS[month], _ROLES[month])


def paint_highlighted(canvas: Canvas, first: Rect, months: Sequence[int]) -> None:
    """Lit names in a bright frame: unlike every month's colour, and unlike reverse video."""
    x, y = first.x, first.y
    canvas.draw(x, y, "╔" + "╤".join(["═══"] * len(months)) + "╗", "selected")
    canvas.draw(x, y + 1, "║" + "│".join(MONTHS[month] for month in months) + "║", "selected")
    canvas.draw(x, y + 2, "╚" + "╧".join(["═══"] * len(months)) + "╝", "selected")


def paint_empty_slots(canvas: Canvas, first: Rect, count: int) -> None:
    slots = first._replace(width=PITCH * count + 1)
    canvas.fill(slots, "slot")
    canvas.text(slots.row(1), "  · " * count, "slot")
