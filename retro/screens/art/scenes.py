"""Each game's picture, for the start menu, its title screen and its empty table."""

from retro.screens.art.pictures import FIXED_COLORS, ArtFile, cropped, paint_picture
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.theme import BRIGHT, NORMAL
from retro.textmode.geometry import Rect

SCENE_WIDTH, SCENE_HEIGHT = _SIZE = 53, 11
SCENES = ArtFile("scenes", _SIZE)


def paint_scene(canvas: Canvas, area: Rect, name: str) -> None:
    """A smaller area shows the middle of it. A game that has no picture gets the plain one."""
    area, whole = area.centered(*_SIZE), Rect(0, 0, *_SIZE)
    picture = SCENES.picture(name if SCENES.has(name) else "plain", False, canvas.has_color)
    letters = FIXED_COLORS if canvas.has_color else {"F": BRIGHT}
    part = cropped(picture, whole.centered(area.width, area.height))
    paint_picture(canvas, area.x, area.y, part, NORMAL, letters)
