"""RETRO.CFG: the settings of both games."""

import struct
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias

from retro.assets import AssetError, config
from retro.engine.golf.rules import MOST_HOLES
from retro.storage.files import Files
from retro.storage.formats import Fields, Format
from retro.textmode import cp437

Value: TypeAlias = bool | int | str | tuple[int, ...]

DISPLAYS = ("cga", "green", "amber", "white")
SPEEDS = range(1, 51)
NAME_LENGTH = 20
MONO_ATTRIBUTES = (0x07, 0x0F, 0x70)

SETTINGS_FILE = Format("RETRO.CFG", b"RSOLCFG\x1a", Fields(), Fields.parse, Fields.dump)


class Settings(NamedTuple):
    """config/settings.toml explains these and gives their factory values."""

    display: str
    sliding_screens: bool
    snow_removal: bool
    card_movement: bool
    card_speed: int
    display_shuffling: bool
    golf_sound: bool
    save_high_games: bool
    advanced_scoring: bool
    queens_on_kings: bool
    holes: int
    winnable_only: bool
    golf_lamp: bool
    four_color_suits: bool
    player_name: str
    card_colors: tuple[int, ...]
    mono_card_colors: tuple[int, ...]
    hard: bool
    solitude_sound: bool
    log: bool
    markings: bool
    solitude_lamp: bool


def _allowed(name: str, value: object) -> bool:
    match name, value:
        case "display", _:
            return value in DISPLAYS
        case "card_speed", int():
            return value in SPEEDS
        case "holes", int(holes):
            return 1 <= holes <= MOST_HOLES
        case "player_name", str(text):
            return len(text) <= NAME_LENGTH and all(map(cp437.is_typable, text))
        case "card_colors", tuple(colors):
            return len(colors) == 6 and all(color in range(16) for color in colors)
        case "mono_card_colors", tuple(colors):
            return len(colors) == 4 and all(color in MONO_ATTRIBUTES for color in colors)
    return isinstance(value, bool) and Settings.__annotations__[name] is bool


def factory_settings() -> Settings:
    values: dict[str, Any] = {}
    for name in Settings._fields:
        value = config("settings").get(name)
        values[name] = tuple(value) if isinstance(value, list) else value
        if not _allowed(name, values[name]):
            raise AssetError(f"config/settings.toml: {name} can't be {value!r}")
    return Settings(**values)


def _stored(fields: Fields, defaults: Settings) -> Settings:
    """A value that this version doesn't understand takes its default, and stays in the file."""
    readers: dict[type, Callable[[str], Value]] = {
        bool: fields.flag,
        int: fields.number,
        str: fields.text,
        tuple: fields.numbers,
    }
    values: dict[str, Any] = {}
    for name in fields.keys() & Settings._fields:
        with suppress(ValueError, struct.error):
            value = readers[type(getattr(defaults, name))](name)
            if _allowed(name, value):
                values[name] = value
    return defaults._replace(**values)


class Preferences:
    """The settings in force: the defaults, under RETRO.CFG, under this run's flags."""

    def __init__(self, files: Files, defaults: Settings, flags: Mapping[str, Value]) -> None:
        self._files, self._defaults = files, defaults
        self._flags: dict[str, Any] = dict(flags)
        self.reload()

    def reload(self) -> None:
        stored = _stored(self._files.load(SETTINGS_FILE), self._defaults)
        self.current = stored._replace(**self._flags)

    def change(self, **values: Any) -> None:
        """Only these are written, so another copy's changes to other settings are kept."""
        self._flags = {name: value for name, value in self._flags.items() if name not in values}
        self.current = self.current._replace(**values)
        self._files.update(SETTINGS_FILE, lambda fields: fields.updated(**values))
