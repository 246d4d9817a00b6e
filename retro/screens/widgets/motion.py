"""The path of something that travels cell by cell."""

from math import ceil, hypot
from typing import TypeAlias

from retro.textmode.video import FRAMES_PER_SECOND

Point: TypeAlias = tuple[int, int]

_COLUMNS_A_SECOND = 8  # At speed 1.


def path(start: Point, end: Point, speed: int) -> list[Point]:
    """Where it is in each frame, after leaving the start and up to the end."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    distance = hypot(dx, 2 * dy)  # A cell is twice as tall as it is wide.
    frames = max(1, ceil(distance * FRAMES_PER_SECOND / (_COLUMNS_A_SECOND * speed)))
    return [
        (start[0] + round(dx * frame / frames), start[1] + round(dy * frame / frames))
        for frame in range(1, frames + 1)
    ]
