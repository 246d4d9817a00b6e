"""The machine in a web page. page/main.js calls `Host`, and hands it a `WebPage` to call back."""

from array import array
from collections.abc import Iterable
from itertools import chain
from math import floor
from random import Random

from retro.hosts.machine import Machine
from retro.hosts.pasting import MOST_PASTED, pasted_keys
from retro.hosts.quiet import QuietMoment
from retro.hosts.web.draft import Draft
from retro.hosts.web.folders import FolderFile, Upload, as_zip
from retro.hosts.web.keyboard import KeyDown, read_key
from retro.hosts.web.moving import Moving
from retro.hosts.web.web_page import WebPage
from retro.screens.common.manual import help_for
from retro.screens.common.not_saved import NotSaved
from retro.screens.common.speech import in_words
from retro.screens.framework.app import App
from retro.screens.framework.outside import (
    Abilities,
    CloseKeyboard,
    CopyLink,
    Download,
    Outside,
    PickFile,
    PlayTune,
)
from retro.screens.start.address import Address, Place
from retro.screens.start.links import open_link
from retro.screens.start.menu import StartMenu
from retro.screens.widgets.dialogs import Alert
from retro.storage.browser import BrowserStore
from retro.storage.settings import SETTINGS_FILE
from retro.textmode.cells import EIGHTY_COLUMNS, FORTY_COLUMNS
from retro.textmode.events import Click, Input, Key, Pad, PadButton, Wheel
from retro.textmode.fit import View, roomy
from retro.textmode.geometry import Rect
from retro.textmode.pointer import Pointer, click_at
from retro.textmode.video import Video

ABILITIES = Abilities(
    quits=False,
    transfers_files=True,
    restores_size=False,
    copies_links=True,
    has_address=True,
    announces=True,
)


_GUEST_WARNING = (
    "This page is inside another site, where a browser may soon forget your games. "
    "EXPORT at the DOS prompt keeps a copy."
)


class Host:
    def __init__(
        self, page: WebPage, fragment: str, game_id: str, route: str, reduced_motion: bool
    ) -> None:
        self._page = page
        self._store = BrowserStore(page.storage)
        outside = Outside(
            self._store,
            Random(),
            abilities=ABILITIES._replace(offers_keyboard=page.has_touch),
            reduced_motion=reduced_motion,
            bounds=self._bounds,
            touch_screen=page.touch_first,
        )
        self._app = app = App(outside, help_for)
        self._open(fragment, game_id, route)
        if page.is_guest and not app.files.notices:  # Blocked storage has had its own notice.
            app.files.notices.append(_GUEST_WARNING)
        self._machine = Machine(app)
        self._moving = Moving(app, page.mover)
        self._video = Video(self._machine.memory, Random())
        self._room = self._video.view[:2]
        self._stretched = False
        self._pointer = Pointer(self._machine.can_drag)
        self._draft = Draft(app, self._type)
        # The device's keyboard has been opened, and the cursor's row of pixels when last told.
        self._keyboard_open = False
        self._line: tuple[int, int] | None = None
        self._on_start_menu = True
        self._palette: list[int] = []
        self._busy = True
        self._status: str | None = ""
        self._quiet = QuietMoment()

    @property
    def _bounds(self) -> Rect:
        return FORTY_COLUMNS if self._page.is_narrow() else EIGHTY_COLUMNS

    def resize(self, width: int, height: int) -> None:
        """The next picture has this many pixels."""
        if roomy(width, height) != self._room:
            self.cancel_press()
        self._room, self._stretched = roomy(width, height), self._page.is_stretched()
        self._app.resize(self._bounds)
        self._set_busy(True)

    def advance(self, frames: int) -> None:
        """Run this many sixtieths of a second, and show the last."""
        machine, video = self._machine, self._video
        was_at_rest = False
        for _ in range(frames):
            was_at_rest = machine.at_rest
            machine.tick(video.fades_next)
        tube, trail = self._app.settings.monitor == "tube", not self._app.outside.reduced_motion
        video.view = View(*self._room, tube, trail, self._stretched)
        if video.scan():
            if video.palette is not self._palette:
                self._palette = video.palette
                self._page.set_palette(video.palette)
            self._page.show(video.picture, *self._room, array("i", [*chain(*video.changes)]))
            self._page.mirror("\n".join(machine.memory.cells.lines()))
        if self._app.canvas.announcement != self._status:
            self._status = self._app.canvas.announcement
            self._page.announce(in_words(self._status))
        if isinstance(self._app.top, StartMenu) != self._on_start_menu:
            self._on_start_menu = not self._on_start_menu
            self._page.offer_licences(self._on_start_menu)
            if self._on_start_menu:
                self._moving.warn_if_due()
        self._follow_typing()
        self._follow_place()
        self._serve_requests()
        # The last snow melts a frame after the machine has come to rest.
        self._set_busy(video.fading or not (was_at_rest and machine.at_rest))
        self._quiet.frame(not self._busy)

    def key(self, event: KeyDown, on_device: bool = False) -> bool:
        """Say whether the key is ours, so that the browser must not act on it."""
        key = read_key(event, typing=self._app.top.takes_text)
        # Where these do nothing they stay the browser's: Tab is a keyboard's way out of the page.
        if key is None or (key.name in ("TAB", "UNDO", "REDO") and not self._app.action_for(key)):
            return False
        self._video.mouse = None  # The pointer keeps out of a typist's way.
        self._type(key, on_device)
        if not self._app.top.takes_text:
            self._status = None  # A key is answered, even if the answer is the same as the last.
        self._after_input()
        return True

    def pad(self, button: PadButton, repeat: bool) -> None:
        self._send(Pad(button, repeat))

    def wheel(self, down: bool) -> None:
        self._send(Wheel(down))

    def paste(self, text: str, on_device: bool = False) -> None:
        if self._app.top.takes_text:
            for key in pasted_keys(text, self._app.top.joins_lines):
                self._type(key, on_device)
        else:
            self._app.paste(lambda: text)
        self._after_input()

    def type_draft(self, text: str) -> None:
        """All that the device's keyboard has typed since `forget_draft`."""
        self._draft.become(text[:MOST_PASTED])
        self._after_input()

    def forget_draft(self) -> None:
        self._draft.forget()

    def type_key(self, name: str) -> None:
        if self._app.top.takes_text:
            self._type(Key(name))
            self._after_input()

    def _type(self, key: Key, on_device: bool = True) -> None:
        self._machine.send(key)
        if on_device:  # Those keys are tapped too, so the screens keep their large buttons.
            self._app.tapping = True
            self._app.update()

    def point(self, x: float, y: float) -> None:
        video = self._video
        video.mouse = video.cell_at(floor(x), floor(y))

    def press(self, right: bool, *place: float) -> None:
        """A place is x and y in pixels, and for a finger its reach across and down."""
        self.cancel_press()
        fit = self._video.fit
        self._send(self._pointer.press(click_at(fit.point_at(*place), fit.area, right)))

    def move(self, *place: float) -> None:
        self._send(self._pointer.move(self._video.fit.point_at(*place)))

    def release(self, *place: float) -> None:
        event = self._pointer.release(self._video.fit.point_at(*place))
        if isinstance(event, Click) and event.is_tap:
            self._tap(event)
        else:
            self._send(event)

    def cancel_press(self) -> None:
        self._send(self._pointer.cancel())

    def _send(self, event: Input | None) -> None:
        if event:
            self._machine.send(event)
            self._after_input()

    def _tap(self, tap: Click) -> None:
        app, self._video.mouse = self._app, None
        screen, before = app.top, app.canvas.cells
        self._send(tap)
        on_the_line = before.cursor is not None and abs(tap.row - before.cursor[1]) <= 1
        # The keyboard would cover what a button such as DIR has just shown.
        did_nothing = app.canvas.cells.codes == before.codes
        if app.top.takes_text and (app.top is not screen or on_the_line or did_nothing):
            self._keyboard_open = True
            self._page.open_keyboard()
        elif self._keyboard_open:
            self._page.empty_keyboard()

    def _follow_typing(self) -> None:
        if not self._keyboard_open:
            return
        if not self._app.top.takes_text:
            self._close_keyboard()
            return
        fit = self._video.fit
        # With no cursor, the prompt is waiting at its foot to show more.
        cell = fit.pixels_of(*self._app.canvas.cells.cursor or (0, fit.area.height - 1))
        if (cell.y, cell.height) != self._line:
            self._line = cell.y, cell.height
            self._page.follow_line(*self._line)

    def _close_keyboard(self) -> None:
        self._keyboard_open, self._line = False, None
        self._page.close_keyboard()

    def upload(self, name: str, data: Upload) -> None:
        self._app.upload(name, data.to_bytes())
        self._after_input()

    def most_upload_bytes(self) -> int:
        """One byte over the limit is enough for a file to be refused."""
        from retro.transfer.zips import MAX_ZIP_BYTES

        return MAX_ZIP_BYTES + 1

    def drop(self, name: str, data: Upload) -> None:
        from retro.screens.start.dropped import receive_drop

        receive_drop(self._app, name, data.to_bytes)
        self._after_input()

    def is_importable(self, path: str) -> bool:
        from retro.transfer.zips import is_importable

        return is_importable(path)

    def take_folder(self, name: str, files: Iterable[FolderFile], dropped: bool) -> None:
        from retro.screens.start.dropped import receive_drop

        packed = as_zip(files)
        if dropped:
            receive_drop(self._app, name, lambda: packed)
        else:
            self._app.upload(name, packed)
        self._after_input()

    def refuse_folder(self) -> None:
        words = "The browser won't open that folder. Type IMPORT /F at the DOS prompt instead."
        self._app.interrupt(Alert(self._app, "Import", words))
        self._after_input()

    def begin_moving(self, installed: bool) -> None:
        self._moving.begin(installed)
        self._after_input()

    def answer_moving(self, outcome: str) -> None:
        self._moving.answer(outcome)
        self._after_input()

    def open_link(self, fragment: str, game_id: str, route: str) -> None:
        self._open(fragment, game_id, route)
        self._app.update()
        self._after_input()

    def _open(self, fragment: str, game_id: str, route: str) -> None:
        open_link(self._app, fragment, int(game_id) if game_id else None, route)
        self._address = Address(self._app, route)
        # A link that opened no game stays in the address, until the screen changes.
        self._place: Place | None = Place() if fragment else None

    def go_back(self, screens: int) -> None:
        for _ in range(screens):
            self._app.go_back()
        self._place = None
        self._after_input()

    def _follow_place(self) -> None:
        if (place := self._address.place()) != self._place:
            self._place = place
            self._page.set_place(place.link, str(place.game_id or ""), place.depth, place.route)

    def answer_copy(self, text: str, copied: bool) -> None:
        self._app.answer_copy(text, copied)
        self._set_busy(True)

    def storage_changed(self) -> None:
        """Another tab has saved something, perhaps over what this one saved."""
        self._app.preferences.redo(self._store.writes_to_redo(SETTINGS_FILE.name))
        self._app.catch_up(everywhere=True)

    def leave(self) -> None:
        self.storage_changed()
        self._store.forget_writes()

    def warn_of_unsaved(self) -> bool:
        """Says whether the browser should ask before it leaves. Staying shows the way to export."""
        app = self._app
        app.save_all()
        if app.files.failures and not isinstance(app.top, NotSaved):
            app.push(NotSaved(app))
            app.update()
        return bool(app.files.failures)

    def _after_input(self) -> None:
        # Some browsers open a file picker or start sound only from within the player's event.
        self._serve_requests()
        self._follow_place()
        self._set_busy(True)

    def _set_busy(self, busy: bool) -> None:
        if busy != self._busy:
            self._busy = busy
            self._page.set_busy(busy)

    def _serve_requests(self) -> None:
        for request in self._app.take_requests():
            if isinstance(request, PlayTune):
                self._page.play([(tone.hertz, tone.milliseconds) for tone in request.tune])
            elif isinstance(request, CloseKeyboard):
                self._close_keyboard()
            elif isinstance(request, Download):
                self._page.download(request.name, request.data)
            elif isinstance(request, CopyLink):
                self._page.copy_link(request.link, request.words)
            elif isinstance(request, PickFile):
                self._page.pick_file(request.folder)
