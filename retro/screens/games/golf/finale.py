"""Golf's finale: a drive, two hops, and the ball drops at the flag."""

from retro.screens.art.contrast import WHITE, YELLOW
from retro.screens.art.scenes import paint_scene
from retro.screens.framework.canvas import Canvas
from retro.screens.widgets.banner import BANNER_ROWS, paint_banner
from retro.textmode.geometry import REST, Rect

# The columns of the tee and the hole in the wide picture and the narrow one, and their rows.
_WIDE, _NARROW, _TEE_ROW, _HOLE_ROW = (14, 38), (11, 25), 9, 7
# Each hop: the share of the way at which it lands, and its height in rows.
_HOPS = ((0.66, 7.5), (0.87, 2.0), (1.0, 0.0))
_DROPS_AT = 0.65


def _ball(share: float, tee: int, hole: int) -> tuple[int, int]:
    start = 0.0
    for end, height in _HOPS:
        if share <= end:
            along = (share - start) / (end - start)
            ground = _HOLE_ROW + (0 if start else (_TEE_ROW - _HOLE_ROW) * (1 - along))
            return round(tee + (hole - tee) * share), round(
                ground - 4 * height * along * (1 - along)
            )
        start = end
    return hole, _HOLE_ROW


def paint_hole_in_one(canvas: Canvas, field: Rect, progress: float) -> None:
    words, picture = field.below(field.height > 15).split_rows(BANNER_ROWS, REST)
    scene = paint_scene(canvas, picture, "golf")
    tee, hole = _NARROW if canvas.bounds.narrow else _WIDE
    if progress < _DROPS_AT:
        scene.add(canvas, *_ball(progress / _DROPS_AT, tee, hole), "■", WHITE)
        return
    paint_banner(canvas, words)
    spread = 2 + int(progress * 24) % 3
    for x, y in ((-spread, -1), (spread, -1), (-spread - 1, -3), (spread + 1, -3)):
        scene.add(canvas, hole + x, _HOLE_ROW + y, "☼", YELLOW)
