"""The picture on a result card: three stars, or the score with any cup that it earned."""

from retro.screens.daily.goals import MOST_STARS, Goal
from retro.screens.framework.canvas import Canvas
from retro.screens.widgets.big_letters import big_width, paint_big
from retro.storage.book.days import DayResult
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


def paint_trophy(canvas: Canvas, area: Rect, goal: Goal, result: DayResult) -> None:
    if (stars := goal.stars(result)) is not None:
        first = area.centered(MOST_STARS * (_WIDTH + _GAP) - _GAP)
        for at in range(MOST_STARS):
            _paint_prize(canvas, first.after(at * (_WIDTH + _GAP)), _STAR, earned=at < stars)
        return
    score = str(result.score)
    if not goal.is_met(result):
        paint_big(canvas, area, score, "panel value")
        return
    both = area.centered(_WIDTH + _GAP + big_width(score))
    _paint_prize(canvas, both, _CUP, earned=True)
    paint_big(canvas, both.after(_WIDTH + _GAP), score, "panel value")
