"""The machine in a web page. page/main.js calls `Host`, and hands it a `Page` to call back."""

from array import array
from collections.abc import Sequence
from itertools import chain
from random import Random
from typing import Protocol

from retro.hosts.machine import Machine
from retro.hosts.web.keyboard import KeyDown, read_key
from retro.screens.app import App
from retro.screens.links import open_link
from retro.screens.manual import help_for
from retro.screens.outside import Abilities, CopyLink, Download, Outside, PickFile, PlayTune
from retro.storage.browser import BrowserStore, WebStorage
from retro.storage.store import MAX_FILE_BYTES
from retro.textmode.events import Click, Key
from retro.textmode.fit import View, roomy
from retro.textmode.video import Video

ABILITIES = Abilities(quits=False, transfers_files=True, restores_size=False, copies_links=True)
# Longer than any line that a screen takes.
_MOST_PASTED = 256


class Page(Protocol):
    storage: WebStorage

    def set_palette(self, palette: Sequence[int]) -> None: ...

    def show(self, picture: bytearray, width: int, height: int, changes: Sequence[int]) -> None:
        """Each four numbers of `changes` are the left, top, width and height of a rectangle."""

    def mirror(self, text: str) -> None: ...

    def announce(self, status: str) -> None: ...

    def set_busy(self, busy: bool) -> None: ...

    def play(self, tones: Sequence[tuple[float, int]]) -> None:
        """Each tone is (hertz, milliseconds), and 0 Hz is a rest."""

    def download(self, name: str, data: bytes) -> None: ...

    def copy_link(self, link: str, words: str) -> None: ...

    def pick_file(self, most_bytes: int) -> None: ...


class Upload(Protocol):
    def to_bytes(self) -> bytes: ...


class Host:
    def __init__(self, page: Page, fragment: str, reloaded: bool, reduced_motion: bool) -> None:
        self._page = page
        self._store = BrowserStore(page.storage)
        outside = Outside(self._store, Random(), abilities=ABILITIES, reduced_motion=reduced_motion)
        self._app = app = App(outside, help_for)
        open_link(app, fragment, reloaded)
        self._machine = Machine(app)
        self._video = Video(self._machine.memory, Random())
        self._room = self._video.view[:2]
        self._palette: list[int] = []
        self._busy = True
        self._status = ""

    def resize(self, width: int, height: int) -> None:
        """The next picture has this many pixels."""
        self._room = roomy(width, height)
        self._set_busy(True)

    def advance(self, frames: int) -> None:
        """Run this many sixtieths of a second, and show the last."""
        machine, video = self._machine, self._video
        was_at_rest = False
        for _ in range(frames):
            was_at_rest = machine.at_rest
            machine.tick()
        tube, trail = self._app.settings.monitor == "tube", not self._app.outside.reduced_motion
        video.view = View(*self._room, tube, trail)
        if video.scan():
            if video.palette is not self._palette:
                self._palette = video.palette
                self._page.set_palette(video.palette)
            self._page.show(video.picture, *self._room, array("i", [*chain(*video.changes)]))
            self._page.mirror("\n".join(machine.memory.cells.lines()))
        if self._app.page.announcement != self._status:
            self._status = self._app.page.announcement
            self._page.announce(self._status)
        self._serve_requests()
        # The last snow melts a frame after the machine has come to rest.
        self._set_busy(video.fading or not (was_at_rest and machine.at_rest))

    def key(self, event: KeyDown) -> bool:
        """Say whether the key is ours, so that the browser must not act on it."""
        key = read_key(event, typing=self._app.top.takes_text)
        if key is None or (key.name == "TAB" and not self._app.action_for(key)):
            return False  # Where Tab does nothing, it is a keyboard's way out of the page.
        self._video.mouse = None  # The pointer keeps out of a typist's way.
        self._machine.send(key)
        self._after_input()
        return True

    def paste(self, text: str) -> None:
        """Its first line is typed. It commands nothing, and waits for the player's Enter."""
        for character in text.strip()[:_MOST_PASTED].partition("\n")[0]:
            if self._app.top.takes_text and character.isprintable():
                self._machine.send(Key("", character))
        self._after_input()

    def point(self, x: int, y: int) -> None:
        video = self._video
        video.mouse = video.cell_at(x, y)

    def click(self, x: int, y: int, right: bool) -> None:
        if cell := self._video.cell_at(x, y):
            self._machine.send(Click(*cell, right))
            self._after_input()

    def upload(self, name: str, data: Upload) -> None:
        self._app.upload(name, data.to_bytes())
        self._after_input()

    def open_link(self, fragment: str) -> None:
        open_link(self._app, fragment)
        self._app.update()
        self._after_input()

    def storage_changed(self, key: str) -> None:
        self._store.redo_lost_changes(self._app.files, key)

    def leave(self) -> None:
        self._app.files.retry()

    def _after_input(self) -> None:
        # Some browsers open a file picker or start sound only from within the player's event.
        self._serve_requests()
        self._set_busy(True)

    def _set_busy(self, busy: bool) -> None:
        if busy != self._busy:
            self._busy = busy
            self._page.set_busy(busy)

    def _serve_requests(self) -> None:
        for request in self._app.take_requests():
            if isinstance(request, PlayTune):
                self._page.play([(tone.hertz, tone.milliseconds) for tone in request.tune])
            elif isinstance(request, Download):
                self._page.download(request.name, request.data)
            elif isinstance(request, CopyLink):
                self._page.copy_link(request.link, request.words)
            elif isinstance(request, PickFile):
                # One byte over the limit is enough for the file to be refused.
                self._page.pick_file(MAX_FILE_BYTES + 1)
