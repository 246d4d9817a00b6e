"""The path of something that travels cell by cell."""

from math import ceil, hypot

from retro.textmode.geometry import Rect
from retro.textmode.memory import FRAMES_PER_SECOND

_COLUMNS_A_SECOND = 8  # At speed 1.


def path(start: Rect, end: Rect, speed: int) -> list[Rect]:
    """Where it is in each frame, after leaving the start and up to the end."""
    dx, dy = end.x - start.x, end.y - start.y
    distance = hypot(dx, 2 * dy)  # A cell is twice as tall as it is wide.
    frames = max(1, ceil(distance * FRAMES_PER_SECOND / (_COLUMNS_A_SECOND * speed)))
    return [
        start.moved(round(dx * frame / frames), round(dy * frame / frames))
        for frame in range(1, frames + 1)
    ]
