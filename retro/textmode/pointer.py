"""What a mouse button or a finger means by going down, moving and coming up."""

from collections.abc import Callable
from math import floor, hypot

from retro.textmode.events import Click, Drag, Point
from retro.textmode.geometry import Rect


def click_at(point: Point, area: Rect, right: bool = False) -> Click | None:
    """None beyond the picture, unless a finger reaches its edge from there."""
    column, row = floor(point.x), floor(point.y)
    if area.contains(column, row):
        return Click(column, row, right, point)
    across = max(-point.x, point.x - area.width)
    down = max(-point.y, point.y - area.height)
    if not point.reach_x or across > point.reach_x or down > point.reach_y:
        return None
    return Click(
        min(max(column, 0), area.width - 1), min(max(row, 0), area.height - 1), right, point
    )


def _has_left(start: Point, point: Point) -> bool:
    """A finger may wander within its reach, and a mouse by less than a cell."""
    across, down = abs(point.x - start.x), abs(point.y - start.y)
    if start.reach_x:
        return hypot(across / start.reach_x, down / start.reach_y) > 1
    return max(across, down) >= 1


class Pointer:
    """Each method returns the event to send, if any.

    A finger taps as it comes up, unless it has dragged. So does a mouse where it `can_drag`.
    Anywhere else a mouse clicks as it goes down, and drags nothing.
    """

    def __init__(self, can_drag: Callable[[Click], bool]) -> None:
        self._can_drag = can_drag
        self._start: Click | None = None
        # Where the drag has got to, once there is one.
        self._end: Click | None = None

    def press(self, click: Click | None) -> Click | None:
        waits = click is not None and not click.right and (click.is_tap or self._can_drag(click))
        self._start, self._end = click if waits else None, None
        return None if waits else click

    def move(self, point: Point) -> Drag | None:
        start, end = self._start, Click(floor(point.x), floor(point.y), point=point)
        if start is None or start.point is None:
            return None
        moved = end[:2] != self._end[:2] if self._end else _has_left(start.point, point)
        if not moved:
            return None
        self._end = end
        return Drag(start, end)

    def release(self, point: Point) -> Click | Drag | None:
        self.move(point)
        start, end = self._start, self._end
        self._start = self._end = None
        if start and end:
            return Drag(start, end, done=True)
        return start

    def cancel(self) -> Drag | None:
        """Whatever was being dragged goes back to where it came from."""
        start, end = self._start, self._end
        self._start = self._end = None
        return Drag(start, start, done=True) if start and end else None
