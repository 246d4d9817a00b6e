"""What the host can ask of the page. page/page.js supplies it."""

from collections.abc import Sequence
from typing import Protocol

from retro.hosts.web.moving import Mover
from retro.storage.browser import WebStorage


class WebPage(Protocol):
    storage: WebStorage
    mover: Mover
    # Whether the device can be touched, and whether that is its main way of pointing.
    has_touch: bool
    touch_first: bool
    # Whether it is in a frame of another site's page.
    is_guest: bool

    def is_narrow(self) -> bool: ...

    def is_stretched(self) -> bool: ...

    def open_keyboard(self) -> None:
        """iOS does this only during a tap."""

    def close_keyboard(self) -> None: ...

    def empty_keyboard(self) -> None:
        """Break off the word that its input method is working on."""

    def follow_line(self, top: int, height: int) -> None:
        """Keep these rows of pixels clear of the keyboard."""

    def set_place(self, link: str, game_id: str, depth: int, route: str) -> None:
        """A `Place`. Its id is text, since JavaScript's numbers are too short for it."""

    def offer_licences(self, offered: bool) -> None:
        """Whether the screen has a corner to spare for their mark."""

    def set_palette(self, palette: Sequence[int]) -> None: ...

    def show(self, picture: bytearray, width: int, height: int, changes: Sequence[int]) -> None:
        """Each four numbers of `changes` are the left, top, width and height of a rectangle."""

    def mirror(self, text: str) -> None: ...

    def announce(self, status: str) -> None: ...

    def set_busy(self, busy: bool) -> None: ...

    def play(self, tones: Sequence[tuple[float, int]]) -> None:
        """Each tone is (hertz, milliseconds), and 0 Hz is a rest."""

    def download(self, name: str, data: bytes) -> None: ...

    def copy_link(self, link: str, words: str) -> None:
        """It answers with `Host.answer_copy`."""

    def pick_file(self, folder: bool) -> None: ...
