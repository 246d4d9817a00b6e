"""Trouble with the player's files, and the host's answers, over any screen while play goes on."""

from textwrap import wrap

from retro.screens.framework.canvas import Canvas
from retro.textmode.memory import FRAMES_PER_SECOND

# A fast player's next key must not wipe a notice out before it can be read.
_READING_FRAMES = 8 * FRAMES_PER_SECOND


class Notices:
    def __init__(self, told: list[str]) -> None:
        self._told = told
        self._dismissed = self._counted = self._age = 0
        # What the host said of the last input, until the next.
        self.answer: list[str] = []

    def tick(self) -> None:
        self._age = self._age + 1 if self._counted == len(self._told) else 0
        self._counted = len(self._told)

    def expire(self) -> None:
        self.answer = []
        if self._age >= _READING_FRAMES:
            self._dismiss()

    def _dismiss(self) -> None:
        self._dismissed = self._counted

    def paint(self, canvas: Canvas) -> None:
        showing = self._told[self._dismissed :]
        room = canvas.bounds.below(1)
        lines = [f" ‼ {line}" for notice in showing for line in wrap(notice, room.width - 4)]
        for words in self.answer:
            lines += (f" {line}" for line in wrap(words, room.width - 2))
        lines = lines[: room.height]
        for row, line in enumerate(lines):
            canvas.text(room.row(row), line.ljust(room.width), "notice")
        if lines:
            canvas.target(room.sized(room.width, len(lines)), self._dismiss)
            canvas.announcement = " ".join((*showing, *self.answer))
