"""The picture on a result card: a day's stars, or a course's total with any cup."""

from retro.screens.daily.goals import MOST_STARS
from retro.screens.framework.canvas import Canvas
from retro.screens.widgets.big_letters import big_width, paint_big
from retro.textmode.geometry import Rect

_STAR = (
    "    █    ",
    "▄▄▄███▄▄▄",
    " ▀█████▀ ",
    " ▄██▀██▄ ",
)
_CUP = (
    "█▀█████▀█",
    "▀▄█████▄▀",
    "   ▀█▀   ",
    "  ▄███▄  ",
)
ROWS, _WIDTH, _GAP = len(_STAR), len(_STAR[0]), 3
# A monochrome monitor has no dim ink, so there a prize that was missed is shaded.
_SHADED = str.maketrans("█▀▄", "░░░")


def _paint_prize(canvas: Canvas, area: Rect, art: tuple[str, ...], earned: bool) -> None:
    for row, line in enumerate(art):
        shown = line if earned or canvas.has_color else line.translate(_SHADED)
        canvas.text(area.row(row), shown, "panel key" if earned else "prize missed")


def paint_stars(canvas: Canvas, area: Rect, stars: int) -> None:
    first = area.centered(MOST_STARS * (_WIDTH + _GAP) - _GAP)
    for at in range(MOST_STARS):
        _paint_prize(canvas, first.after(at * (_WIDTH + _GAP)), _STAR, earned=at < stars)


def paint_total(canvas: Canvas, area: Rect, total: int, has_cup: bool) -> None:
    if has_cup:
        area = area.centered(_WIDTH + _GAP + big_width(str(total)))
        _paint_prize(canvas, area, _CUP, earned=True)
    paint_big(canvas, area.after((_WIDTH + _GAP) * has_cup), str(total), "panel value")
