"""A terminal's mouse reports, as clicks and drags."""

import re

from retro.textmode.events import Click, Drag
from retro.textmode.geometry import Rect

_REPORT = re.compile(r"\x1b\[<(\d{1,5});(\d{1,5});(\d{1,5})([Mm])")
_OLD_REPORT, _OLD_OFFSET = "\x1b[M", 32
_LEFT, _RIGHT, _OLD_RELEASE = 0, 2, 3
_MODIFIERS, _MOTION = 4 | 8 | 16, 32


def is_report(sequence: str) -> bool:
    return sequence.startswith(("\x1b[<", _OLD_REPORT))


class Mouse:
    def __init__(self) -> None:
        self._down: Click | None = None
        self._dragged = False

    def read(self, report: str, picture: Rect) -> Click | Drag | None:
        """`picture` is where the game lies in the terminal."""
        if parts := _REPORT.fullmatch(report):
            (code, x, y), released = map(int, parts.groups()[:3]), parts[4] == "m"
        elif report.startswith(_OLD_REPORT):
            (code, x, y), released = (ord(each) - _OLD_OFFSET for each in report[3:]), False
        else:
            return None
        button = code & ~(_MODIFIERS | _MOTION)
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
            self._down, self._dragged = click, False
        return click

    def _drag(self, end: Click, done: bool) -> Drag | None:
        start = self._down
        if done:
            self._down = None
        self._dragged |= end != start
        return Drag(start, end, done) if start and self._dragged else None
