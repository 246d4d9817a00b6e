"""A screen that steps through a finished line of moves, or lets the player watch it."""

from functools import partial

from retro.screens.framework.app import App
from retro.screens.framework.layer import Binding
from retro.screens.framework.screen import Screen

_PAUSE_FRAMES = 20


class Playback(Screen):
    """`at` counts the moves shown, out of `length`."""

    def __init__(self, app: App, length: int) -> None:
        super().__init__(app)
        self.length = length
        self.at = 0
        # 1 while watching forwards, -1 backwards, and 0 at rest.
        self._direction = 0
        self._rested = 0

    @property
    def busy(self) -> bool:
        return bool(self._direction)

    def show_move(self, number: int) -> None:
        """Picture this move, counted from 0. Only a single step forwards is pictured."""
        raise NotImplementedError

    def playback_keys(self) -> list[Binding]:
        return [
            Binding("LEFT", partial(self._step_by_key, -1), "←", repeats=True, button="◄ Back"),
            Binding(
                "RIGHT", partial(self._step_by_key, 1), "→", "Step", repeats=True, button="Step ►"
            ),
            Binding(("SPACE", "W"), self.watch, "Space", "Pause" if self._direction else "Watch"),
            Binding("BACKSPACE", partial(self.watch, -1), "Bksp", "Rewind", button=""),
            Binding("HOME", partial(self.go_to, 0), "Home", "First", button="|◄"),
            Binding("END", partial(self.go_to, self.length), "End", "Last", button="►|"),
        ]

    def go_to(self, at: int) -> None:
        self.at, self._direction = at, 0

    def watch(self, direction: int = 1) -> None:
        if self._direction == direction or (self._direction and direction == 1):
            self._direction = 0
            return
        if direction == 1 and self.at == self.length:
            self.at = 0
        self._direction, self._rested = direction, _PAUSE_FRAMES // 2

    def tick(self) -> None:
        if self._direction and not self.app.animation:
            self._rested += 1
            if self._rested >= _PAUSE_FRAMES:
                self._rested = 0
                self._step(self._direction)
                self.app.repaint()

    def _step_by_key(self, step: int) -> None:
        self._direction = 0
        self._step(step)

    def _step(self, step: int) -> None:
        if 0 <= self.at + step <= self.length:
            self.at += step
            if step > 0:
                self.show_move(self.at - 1)
        if not 0 <= self.at + step <= self.length:
            self._direction = 0
