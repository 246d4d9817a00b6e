"""The words of a win, in block letters."""

from retro.screens.framework.canvas import Canvas
from retro.screens.framework.roles import Role
from retro.screens.widgets.big_letters import big_width, paint_big
from retro.textmode.geometry import Rect

BANNER_ROWS = 4


def paint_banner(canvas: Canvas, area: Rect, role: Role = "table letters") -> None:
    """In the middle of the area."""
    words = "YOU WIN!" if big_width("YOU WIN!") <= area.width else "WIN!"
    paint_big(canvas, area.centered(area.width, BANNER_ROWS), words, role)
