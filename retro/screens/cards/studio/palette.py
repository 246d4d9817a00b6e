"""The sixteen colours, side by side to pick from."""

from collections.abc import Callable, Container
from functools import partial

from retro.screens.art.contrast import BLACK, legible_on
from retro.screens.framework.canvas import Canvas
from retro.textmode.geometry import Rect

BARRED = "x"


def paint_palette(
    canvas: Canvas,
    area: Rect,
    chosen: int,
    pick: Callable[[int], object],
    barred: Container[int] = (),
) -> None:
    """In one row, or in two rows of eight where the area is tall enough for fingers."""
    rows = 2 if area.height >= 4 else 1
    across = 16 // rows
    width, height = area.width // across, area.height // rows
    first = area.centered(width * across).sized(width, height)
    for color in range(16):
        place = first.moved(color % across * width, color // across * height)
        ink = color << 4 | legible_on(color, BLACK if color > 8 else 15)
        canvas.fill(place, ink)
        if color == canvas.attribute("panel") >> 4:  # It would look like a gap in the row.
            canvas.frame(place, "panel faint")
        if color == chosen:
            canvas.centered(place.row(-1), "► ◄" if width > 2 and width % 2 else "►◄", ink)
        elif color in barred:
            canvas.centered(place.row(-1), BARRED, ink)
        canvas.target(place, partial(pick, color))
