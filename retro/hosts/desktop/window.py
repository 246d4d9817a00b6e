"""The window's frame loop."""

import atexit
import gc
import os
import sys
from collections.abc import Callable
from random import Random

import pyxel

from retro.errors import RetroError
from retro.hosts.desktop import sound
from retro.hosts.desktop.keyboard import Keyboard
from retro.hosts.desktop.renderer import Renderer
from retro.hosts.desktop.size import WindowSize
from retro.hosts.machine import Machine
from retro.screens.outside import PlayTune, RestoreSize
from retro.textmode.adapters import display_named
from retro.textmode.events import Click
from retro.textmode.video import Video

_BUTTONS = ((pyxel.MOUSE_BUTTON_LEFT, False), (pyxel.MOUSE_BUTTON_RIGHT, True))
_QUIET_FRAMES = 30
_ICON = (
    *("0ffffffffffffff0", "0f44fffffffffff0", "0f44fffffffffff0", "0ffffffffffffff0"),
    *("0fff44ffff44fff0", "0ff4444ff4444ff0", "0ff4444444444ff0", "0ff4444444444ff0"),
    *("0fff44444444fff0", "0ffff444444ffff0", "0fffff4444fffff0", "0ffffff44ffffff0"),
    *("0ffffffffffffff0", "0fffffffffff44f0", "0fffffffffff44f0", "0ffffffffffffff0"),
)


def _is_down(key: int) -> bool:
    """`btn` alone is also true of a key that went down and up within this frame."""
    return pyxel.btn(key) and not pyxel.btnr(key)


class Window:
    """`when_quiet` is slow work that is best done while the player is not looking."""

    def __init__(
        self,
        machine: Machine,
        seed: int | None,
        scale: int | None,
        fullscreen: bool,
        when_quiet: Callable[[], None],
    ) -> None:
        self._machine, self._when_quiet = machine, when_quiet
        self._video = Video(machine.memory, Random(seed))
        try:
            self._renderer = Renderer(scale)
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as panic:  # Pyxel's failures are not Exceptions.
            raise RetroError(f"a window can't be opened: {panic}") from None
        pyxel.colors[:] = list(display_named("cga").palette)
        pyxel.icon(list(_ICON), 4, 0)
        self._size = WindowSize()
        if fullscreen:
            pyxel.fullscreen(True)
        self._keyboard = Keyboard()
        self._mouse_at: tuple[int, int] | None = None
        self._quiet_frames = 0

    def run(self, explain: Callable[[Exception], str]) -> None:
        """Never returns: Pyxel ends the process. `explain` turns a failure into its message."""

        def update() -> None:
            try:
                self.update()
            except Exception as error:
                print(explain(error), file=sys.stderr, flush=True)
                os._exit(1)

        atexit.register(self._machine.app.files.retry)
        pyxel.run(update, lambda: None)

    def update(self) -> None:
        machine = self._machine
        self._read_input()
        if machine.app.finished:
            pyxel.quit()
        machine.tick()
        changed = self._video.scan()
        for request in machine.app.take_requests():
            if isinstance(request, PlayTune):
                sound.play(request.tune)
            elif isinstance(request, RestoreSize):
                self._size.restore()
                changed = True
        if changed:
            self._renderer.show(self._video)
        if self._quiet_frames < _QUIET_FRAMES:
            self._quiet_frames = self._quiet_frames + 1 if machine.at_rest else 0
            if self._quiet_frames == _QUIET_FRAMES:
                self._when_quiet()
                gc.freeze()  # Collections then skip all that is loaded, and fit within a frame.

    def _read_input(self) -> None:
        machine, video = self._machine, self._video
        for key in self._keyboard.read(pyxel.input_keys, pyxel.input_text, _is_down, pyxel.btnr):
            machine.send(key)
            video.mouse = None  # The pointer keeps out of a typist's way until it moves.
        at = (pyxel.mouse_x, pyxel.mouse_y)
        if at != self._mouse_at:
            video.mouse = video.raster.cell_at(*at) if self._mouse_at else None
            self._mouse_at = at
        for button, right in _BUTTONS:
            if pyxel.btnp(button) and (cell := video.raster.cell_at(*at)):
                machine.send(Click(*cell, right))
