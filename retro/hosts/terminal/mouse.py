"""A terminal's mouse reports, as clicks and drags."""

import re
from collections.abc import Callable

from retro.textmode.events import Click, Drag, Wheel
from retro.textmode.geometry import Rect

_REPORT = re.compile(r"\x1b\[<(\d{1,5});(\d{1,5});(\d{1,5})([Mm])")
_OLD_REPORT, _OLD_OFFSET = "\x1b[M", 32
_LEFT, _RIGHT, _OLD_RELEASE, _WHEEL_UP, _WHEEL_DOWN = 0, 2, 3, 64, 65
_MODIFIERS, _MOTION = 4 | 8 | 16, 32


def is_report(sequence: str) -> bool:
    return sequence.startswith(("\x1b[<", _OLD_REPORT))


class Mouse:
    """It clicks as it goes down, but where it `can_drag` as it comes up without having moved."""

    def __init__(self, can_drag: Callable[[Click], bool]) -> None:
        self._can_drag = can_drag
        self._down: Click | None = None
        self._dragged = False

    def read(self, report: str, picture: Rect) -> Click | Drag | Wheel | None:
        """`picture` is where the game lies in the terminal."""
        if parts := _REPORT.fullmatch(report):
            (code, x, y), released = map(int, parts.groups()[:3]), parts[4] == "m"
        elif report.startswith(_OLD_REPORT):
            (code, x, y), released = (ord(each) - _OLD_OFFSET for each in report[3:]), False
        else:
            return None
        button = code & ~(_MODIFIERS | _MOTION)
        if button in (_WHEEL_UP, _WHEEL_DOWN):
            return Wheel(down=button == _WHEEL_DOWN)
        if button not in (_LEFT, _RIGHT, _OLD_RELEASE):
            return None
        # A drag that leaves the picture goes along its edge.
        column = min(max(x - 1 - picture.x, 0), picture.width - 1)
        row = min(max(y - 1 - picture.y, 0), picture.height - 1)
        released = released or button == _OLD_RELEASE
        if released or code & _MOTION:
            return self._drag(Click(column, row), released)
        click = Click(column, row, button == _RIGHT) if picture.contains(x - 1, y - 1) else None
        if button == _LEFT:
            self._down, self._dragged = click if click and self._can_drag(click) else None, False
            return None if self._down else click
        return click

    def _drag(self, end: Click, done: bool) -> Click | Drag | None:
        start = self._down
        if done:
            self._down = None
        self._dragged |= end != start
        if start and self._dragged:
            return Drag(start, end, done)
        return start if done else None
