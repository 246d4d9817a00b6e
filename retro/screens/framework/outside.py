"""What a host hands to the screens, and what they ask of it in return."""

from collections.abc import Callable
from datetime import datetime
from random import Random
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from retro.storage.files import Files
from retro.storage.look_codes import LINK
from retro.storage.settings import Values
from retro.storage.store import Store
from retro.textmode.cells import EIGHTY_COLUMNS
from retro.textmode.geometry import Rect
from retro.textmode.speaker import Tune


class Abilities(NamedTuple):
    """What the host can do. The defaults are a window's, but for its clipboard."""

    # There is a shell or a desktop to go back to.
    quits: bool = True
    # It answers Download and PickFile.
    transfers_files: bool = False
    # It answers RestoreSize.
    restores_size: bool = True
    # It answers CopyLink.
    copies_links: bool = False
    # It is a page, whose address goes before a link that is copied.
    has_address: bool = False
    # It brings up the device's own keyboard when a screen takes text.
    offers_keyboard: bool = False
    # F1, F10 and Alt reach the program. A terminal keeps them for itself.
    passes_every_key: bool = True
    # It hands each screen's announcement to a screen reader.
    announces: bool = False


class Outside(NamedTuple):
    store: Store
    chance: Random
    now: Callable[[], datetime] = datetime.now
    # Settings that hold for this run only.
    flags: Values = MappingProxyType({})
    abilities: Abilities = Abilities()
    reduced_motion: bool = False
    # Nobody is at the keys. So a lock can be waited for, and the caddie doesn't work ahead.
    scripted: bool = False
    # Only the keys of a --keys script, which makes no slips, pass the guards by.
    guarded: bool = True
    bounds: Rect = EIGHTY_COLUMNS
    # Whether a finger is the likeliest thing to be used first.
    touch_screen: bool = False
    # Writes a zip outside the player's folder, and returns its path. A page downloads one instead.
    export_elsewhere: Callable[[Files], str] | None = None


class PlayTune(NamedTuple):
    tune: Tune


class RestoreSize(NamedTuple):
    """Undo any resizing of the window."""


class CloseKeyboard(NamedTuple):
    """Put the device's keyboard away, since it would hide something."""


class Download(NamedTuple):
    name: str
    data: bytes


class PickFile(NamedTuple):
    """The host answers with `App.upload`, unless the player cancels. A folder comes as a zip."""

    folder: bool = False


class CopyLink(NamedTuple):
    """Put the page's address on the clipboard, ending in `#link`, on a line below any `words`.

    A window has no address, and copies what it can instead. Each answers with `App.answer_copy`.
    """

    link: str
    words: str = ""

    def as_text(self, address: str) -> str:
        """For a host that is no page. It has the page's `address` once a link has been pasted."""
        if not self.link:
            return self.words
        if address:
            ending = f"{address}#{self.link}"
        elif self.link.startswith(LINK):
            ending = self.link.removeprefix(LINK)
        else:
            ending = f"#{self.link}\nTo play, paste this message at Retro Solitaire's start menu."
        return f"{self.words}\n{ending}" if self.words else ending


Request: TypeAlias = CloseKeyboard | CopyLink | PlayTune | RestoreSize | Download | PickFile
