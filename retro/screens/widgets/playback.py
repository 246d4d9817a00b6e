"""Stepping through a finished line of moves, or watching it."""

from collections.abc import Callable
from functools import partial

from retro.screens.app import App
from retro.screens.screen import Binding

_PAUSE_FRAMES = 20


class Playback:
    """`at` counts the moves shown. `on_forward` is told of each single step, to animate it."""

    def __init__(self, app: App, length: int, on_forward: Callable[[], object]) -> None:
        self._app, self._on_forward = app, on_forward
        self.length = length
        self.at = 0
        # 1 while watching forwards, -1 backwards, and 0 at rest.
        self.direction = 0
        self._rested = 0

    def bindings(self) -> list[Binding]:
        return [
            Binding("LEFT", partial(self._step_by_key, -1), "←", repeats=True),
            Binding("RIGHT", partial(self._step_by_key, 1), "→", "Step", repeats=True),
            Binding("SPACE W", self.watch, "Space", "Pause" if self.direction else "Watch"),
            Binding("BACKSPACE", partial(self.watch, -1), "Bksp", "Rewind"),
            Binding("HOME", partial(self.go_to, 0), "Home", "First"),
            Binding("END", partial(self.go_to, self.length), "End", "Last"),
        ]

    def go_to(self, at: int) -> None:
        self.at, self.direction = at, 0

    def watch(self, direction: int = 1) -> None:
        if self.direction == direction or (self.direction and direction == 1):
            self.direction = 0
            return
        if direction == 1 and self.at == self.length:
            self.at = 0
        self.direction, self._rested = direction, _PAUSE_FRAMES // 2

    def tick(self) -> None:
        if self.direction and not self._app.animation:
            self._rested += 1
            if self._rested >= _PAUSE_FRAMES:
                self._rested = 0
                self._step(self.direction)
                self._app.repaint()

    def _step_by_key(self, step: int) -> None:
        self.direction = 0
        self._step(step)

    def _step(self, step: int) -> None:
        if 0 <= self.at + step <= self.length:
            self.at += step
            if step > 0:
                self._on_forward()
        if not 0 <= self.at + step <= self.length:
            self.direction = 0
