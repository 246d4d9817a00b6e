"""The end of a challenge: the two scores, side by side."""

from retro.challenges import Challenge
from retro.screens.framework.canvas import Canvas
from retro.screens.widgets.big_letters import big_width, paint_big
from retro.textmode.geometry import REST, Rect

_WIDTH, _ROWS = 57, 11


def versus_words(rival: Challenge, total: int) -> str:
    return f"You: {total}. {rival.who}: {rival.total}. {rival.against(total)}"


def paint_versus(canvas: Canvas, room: Rect, rival: Challenge, total: int) -> None:
    inside = canvas.window(room.centered(_WIDTH, _ROWS), "Challenge")
    _, sides, _, verdict, _ = inside.split_rows(1, 5, REST, 1, 1)
    are_big = all(big_width(str(each)) < sides.width // 2 for each in (total, rival.total))
    for side, name, score in zip(
        sides.split(sides.width // 2, 1, REST)[::2],
        ("You", rival.who),
        (total, rival.total),
        strict=True,
    ):
        canvas.centered(side, name[: side.width], "panel value")
        if are_big:
            paint_big(canvas, side.below(1), str(score), "panel key")
        else:
            canvas.centered(side.below(2), str(score), "panel key")
    canvas.fill(sides.centered(1), "panel faint", "│")
    canvas.centered(verdict, rival.against(total), "panel good")
