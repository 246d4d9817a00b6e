"""Pictures of a golf hole: on the table before a deal, and on the title screen."""

from retro.screens.art.pictures import FIXED_COLORS, ArtFile, paint_picture
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.theme import BRIGHT, NORMAL
from retro.textmode.geometry import Rect

LANDSCAPE = ArtFile("landscape", wide=(53, 11), narrow=(33, 11))
_GREEN = (
    "       ▄▄▄▄███████████▄▄▄▄      ",
    "▄▄▄██████████████████████████▄▄▄",
)


def paint_landscape(canvas: Canvas, area: Rect) -> Rect:
    """In a frame along the top of the area. Returns the room below it."""
    narrow = area.width < LANDSCAPE.size(narrow=False)[0] + 2
    width, height = LANDSCAPE.size(narrow)
    inside = canvas.frame(area.centered(width + 2).sized(width + 2, height + 2), "table text")
    letters = FIXED_COLORS if canvas.has_color else {"F": BRIGHT}
    picture = LANDSCAPE.picture("hole", narrow, canvas.has_color)
    paint_picture(canvas, inside.x, inside.y, picture, NORMAL, letters)
    return area.below(height + 2)


def paint_green(canvas: Canvas, corner: Rect) -> None:
    x, y = corner.x, corner.y
    for row, line in enumerate(_GREEN, y + 4):
        canvas.draw(x, row, line, "title grass")
    for row in range(y, y + 4):
        canvas.draw(x + 18, row, "▐", "title bright")
    canvas.draw(x + 19, y, "██▄▄", "title flag")
    canvas.draw(x + 19, y + 1, "▀▀", "title flag")
    for dx, dy in ((1, 3), (3, 2), (6, 1), (9, 1), (12, 2)):
        canvas.draw(x + dx, y + dy, "·", "title")
    canvas.draw(x + 14, y + 3, "•", "title bright")
