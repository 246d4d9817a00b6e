"""The picture of a golf hole that lies on the table before a deal."""

from retro.screens.art.pictures import FIXED_COLORS, ArtFile, paint_picture
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.theme import BRIGHT, NORMAL
from retro.textmode.geometry import Rect

LANDSCAPE = ArtFile("landscape", wide=(53, 11), narrow=(33, 11))


def paint_landscape(canvas: Canvas, area: Rect) -> Rect:
    """In a frame along the top of the area. Returns the room below it."""
    narrow = area.width < LANDSCAPE.size(narrow=False)[0] + 2
    width, height = LANDSCAPE.size(narrow)
    inside = canvas.frame(area.centered(width + 2).sized(width + 2, height + 2), "table text")
    letters = FIXED_COLORS if canvas.has_color else {"F": BRIGHT}
    picture = LANDSCAPE.picture("hole", narrow, canvas.has_color)
    paint_picture(canvas, inside.x, inside.y, picture, NORMAL, letters)
    return area.below(height + 2)
