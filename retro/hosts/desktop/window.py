"""The window's frame loop."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from random import Random
from time import perf_counter

import pyxel

from retro.errors import RetroError
from retro.hosts.desktop import clipboard, shortcuts, sound
from retro.hosts.desktop.frame import Frame
from retro.hosts.desktop.gamepad import read_pad_and_wheel
from retro.hosts.desktop.keyboard import FULL_SCREEN, PASTE, Keyboard
from retro.hosts.desktop.renderer import Renderer
from retro.hosts.desktop.renewal import Handover, Renewal
from retro.hosts.machine import Machine
from retro.hosts.quiet import QuietMoment
from retro.screens.framework.outside import Abilities, CopyLink, PlayTune, RestoreSize
from retro.storage.folder import read_small_file
from retro.textmode.adapters import display_named
from retro.textmode.events import Input, Point
from retro.textmode.fit import SIGNAL, View
from retro.textmode.memory import FRAMES_PER_SECOND
from retro.textmode.pointer import Pointer, click_at
from retro.textmode.video import Video

ABILITIES = Abilities(copies_links=True)
_BUTTONS = ((pyxel.MOUSE_BUTTON_LEFT, False), (pyxel.MOUSE_BUTTON_RIGHT, True))
# The window's shape, and its size with --scale 1.
_TUBE_WINDOW, _FLAT_WINDOW = ((4, 3), (720, 540)), ((8, 5), SIGNAL[:2])
# Unless it is told otherwise, SDL treats a window as a game that has the desktop to itself.
_SDL_HINTS = {
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_VIDEO_X11_WMCLASS": "retro-solitaire",
    "SDL_VIDEO_WAYLAND_WMCLASS": "retro-solitaire",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
}
# Where drawing is slow, the machine keeps its pace by running up to this many frames for one.
_MOST_FRAMES_AT_ONCE = 4
_ICON = (
    *("0ffffffffffffff0", "0f44fffffffffff0", "0f44fffffffffff0", "0ffffffffffffff0"),
    *("0fff44ffff44fff0", "0ff4444ff4444ff0", "0ff4444444444ff0", "0ff4444444444ff0"),
    *("0fff44444444fff0", "0ffff444444ffff0", "0fffff4444fffff0", "0ffffff44ffffff0"),
    *("0ffffffffffffff0", "0fffffffffff44f0", "0fffffffffff44f0", "0ffffffffffffff0"),
)


class Window:
    """`when_quiet` is slow work that is best done while the player is not looking."""

    def __init__(
        self,
        machine: Machine,
        seed: int | None,
        scale: int | None,
        fullscreen: bool,
        when_quiet: Callable[[], None],
        handover: Handover | None,
    ) -> None:
        self._machine, self._quiet = machine, QuietMoment(when_quiet)
        for hint, value in _SDL_HINTS.items():
            os.environ.setdefault(hint, value)
        self._renewal = Renewal(machine.app)
        shape, at_scale_1 = _TUBE_WINDOW if self._tube else _FLAT_WINDOW
        try:
            self._renderer = Renderer(at_scale_1 if scale else shape, scale)
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as panic:  # Pyxel's failures are not Exceptions.
            raise RetroError(f"a window can't be opened: {panic}") from None
        pyxel.colors[:] = list(display_named("cga").palette)
        pyxel.icon(list(_ICON), 4, 0)
        shortcuts.disarm()
        self._frame = Frame(handover.default_size, handover.size) if handover else Frame()
        if handover.fullscreen if handover else fullscreen:
            self._frame.set_fullscreen(True)
        self._video = Video(machine.memory, Random(seed), self._view)
        self._keyboard = Keyboard()
        self._pointer = Pointer(self._machine.can_drag)
        self._pointing = False
        self._updated = perf_counter()

    @property
    def _tube(self) -> bool:
        return self._machine.app.settings.monitor == "tube"

    @property
    def _view(self) -> View:
        return View(*self._frame.size, self._tube, not self._machine.app.outside.reduced_motion)

    def run(self, explain: Callable[[Exception], str], last_work: Callable[[], None]) -> None:
        """Never returns: Pyxel ends the process. `explain` turns a failure into its message."""

        def update() -> None:
            try:
                self.update()
            except Exception as error:
                print(explain(error), file=sys.stderr, flush=True)
                os._exit(1)

        shortcuts.at_exit(last_work)
        if sys.platform == "emscripten":  # A browser can't be kept waiting by a loop.
            pyxel.run(update, lambda: None)
        # `pyxel.run` calls nothing while the window is minimised, so it could never be renewed.
        while True:
            update()
            pyxel.flip()

    def update(self) -> None:
        machine = self._machine
        self._read_input()
        for path in map(Path, pyxel.dropped_files):
            self._receive(path)
        if machine.app.finished:
            pyxel.quit()
        # Before the picture is drawn, so that a copy that fails is never shown as made.
        self._serve_requests()
        earlier, self._updated = self._updated, perf_counter()
        frames = round((self._updated - earlier) * FRAMES_PER_SECOND)
        for _ in range(min(max(frames, 1), _MOST_FRAMES_AT_ONCE)):
            machine.tick(self._video.fades_next)
        cleared = self._frame.follow(pointer_shows=self._pointing)
        self._video.view = self._view
        if self._video.scan() or cleared:
            self._renderer.show(self._video)
        self._quiet.frame(machine.at_rest)
        if self._renewal.is_due:
            self._renewal.renew(self._frame)

    def _serve_requests(self) -> None:
        for request in self._machine.app.take_requests():
            if isinstance(request, PlayTune):
                sound.play(request.tune)
            elif isinstance(request, RestoreSize):
                self._frame.restore()
            elif isinstance(request, CopyLink):
                clipboard.copy(self._machine.app, request)

    def _receive(self, path: Path) -> None:
        # The prompt and zips would slow every start, and few players ever drop a file.
        from retro.screens.start.dropped import receive_drop
        from retro.transfer.zips import MAX_ZIP_BYTES

        def read() -> bytes:
            try:
                return read_small_file(path, MAX_ZIP_BYTES)
            except RetroError as error:
                raise RetroError(f"That file can't be imported: {error}") from None

        receive_drop(self._machine.app, path.name, read)

    def _read_input(self) -> None:
        machine, video, frame = self._machine, self._video, self._frame
        self._keyboard.typing = machine.app.top.takes_text
        keys = self._keyboard.read(
            pyxel.input_keys, pyxel.input_text, shortcuts.is_down, shortcuts.went_up
        )
        shortcuts.disarm()
        # The first position is where the mouse was left, not a sign that it is in use.
        seen = frame.mouse is not None
        if frame.read_mouse() and seen:
            self._pointing = True
        for key in keys:
            if key == PASTE:
                clipboard.paste(machine)
            elif key.chords != FULL_SCREEN.chords:
                self._send(key)
            elif not key.repeat:
                frame.set_fullscreen(not frame.fullscreen)
            # The pointer keeps out of a typist's way until it moves.
            self._pointing = False
        for given in read_pad_and_wheel():
            self._send(given)
        cell = video.cell_at(*frame.mouse) if frame.mouse else None
        video.mouse = cell if self._pointing else None
        if frame.mouse:
            self._read_buttons(video.fit.point_at(frame.mouse[0] + 0.5, frame.mouse[1] + 0.5))

    def _read_buttons(self, point: Point) -> None:
        pointer = self._pointer
        for button, right in _BUTTONS:
            if pyxel.btnp(button):
                self._send(pointer.cancel())
                self._send(pointer.press(click_at(point, self._video.fit.area, right)))
        held = pyxel.btn(pyxel.MOUSE_BUTTON_LEFT)
        self._send(pointer.move(point) if held else pointer.release(point))

    def _send(self, event: Input | None) -> None:
        if event:
            self._renewal.note_use()
            self._machine.send(event)
