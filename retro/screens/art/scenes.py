"""Each game's picture, for the start menu, its title screen, its empty table and its win."""

from functools import cache
from typing import NamedTuple

from retro.screens.art.pictures import FIXED_COLORS, ArtFile, cropped, paint_picture
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.theme import BRIGHT, NORMAL
from retro.textmode.cells import Row
from retro.textmode.geometry import Rect

SCENE_WIDTH, SCENE_HEIGHT = _WIDE = 53, 11
_NARROW = 38, SCENE_HEIGHT
SCENES = ArtFile("scenes", _WIDE, _NARROW)


class Scene(NamedTuple):
    """A picture on the screen: the part that shows, and where all of it would lie."""

    shown: Rect
    whole: Rect

    def add(self, canvas: Canvas, x: int, y: int, signs: str, color: int) -> None:
        """Signs on top of the picture, at its own column and row."""
        for column, sign in enumerate(signs, self.whole.x + x):
            if sign != " " and self.shown.contains(column, self.whole.y + y):
                canvas.overlay(column, self.whole.y + y, sign, color)


def paint_scene(canvas: Canvas, area: Rect, name: str) -> Scene:
    """A smaller area shows the middle of it. A game that has no picture gets the plain one."""
    whole = Rect(0, 0, *(_NARROW if canvas.bounds.narrow else _WIDE))
    shown = area.centered(whole.width, whole.height)
    # Sky is spared sooner than ground.
    part = whole.centered(shown.width).below((whole.height - shown.height) * 2 // 3)
    part = part.sized(shown.width, shown.height)
    if part.width and part.height:
        canvas.stamp(shown, _painted_once(name, whole, part, canvas.has_color))
    return Scene(shown, whole.moved(shown.x - part.x, shown.y - part.y))


def paint_framed_scene(canvas: Canvas, area: Rect, name: str) -> Scene:
    """As it lies on a table."""
    width, height = _NARROW if canvas.bounds.narrow else _WIDE
    inside = canvas.frame(area.centered(width + 2, height + 2), "table text")
    return paint_scene(canvas, inside, name)


@cache
def _painted_once(name: str, whole: Rect, part: Rect, has_color: bool) -> list[Row]:
    picture = SCENES.picture(name if SCENES.has(name) else "plain", whole[2:] != _WIDE, has_color)
    canvas = Canvas(part._replace(x=0, y=0), has_color)
    letters = FIXED_COLORS if has_color else {"F": BRIGHT}
    paint_picture(canvas, 0, 0, cropped(picture, part), NORMAL, letters)
    return canvas.cells.rows()
