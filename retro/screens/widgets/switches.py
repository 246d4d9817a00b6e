"""A setting as a menu offers it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from retro.prose import on_off
from retro.storage.settings import ListedSetting, Settings
from retro.textmode.adapters import display_named


class Switch(NamedTuple):
    """`word` says one of the setting's values."""

    label: str
    setting: ListedSetting[Any]
    word: Callable[[Any], str] = on_off

    def shown(self, settings: Settings) -> str:
        return self.word(settings[self.setting])


DISPLAY = Switch("Display Colors", Settings.display, lambda name: display_named(name).label)
MONITOR = Switch("Monitor Glass", Settings.monitor, str.title)
