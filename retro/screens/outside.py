"""What a host hands to the screens, and what they ask of it in return."""

from collections.abc import Callable, Mapping
from datetime import datetime
from random import Random
from typing import NamedTuple, TypeAlias

from retro.storage.settings import Value
from retro.storage.store import Store
from retro.textmode.speaker import Tune


class Outside(NamedTuple):
    store: Store
    chance: Random
    now: Callable[[], datetime] = datetime.now
    # Settings that hold for this run only.
    flags: Mapping[str, Value] = {}
    in_browser: bool = False
    reduced_motion: bool = False


class PlayTune(NamedTuple):
    tune: Tune


class RestoreSize(NamedTuple):
    """Undo any resizing of the window."""


class Download(NamedTuple):
    name: str
    data: bytes


class PickFile(NamedTuple):
    """The host answers with `App.upload`, unless the player cancels."""


Request: TypeAlias = PlayTune | RestoreSize | Download | PickFile
