"""The ready-made looks, from config/presets.toml."""

from functools import cache
from typing import Any, NamedTuple

from retro.assets import AssetError, config
from retro.screens.framework.theme import color_number
from retro.storage.formats import require
from retro.storage.kept_looks import LOOK_NAME_LENGTH
from retro.storage.look import Look, look_in
from retro.storage.settings import PAINTED, Settings, factory_settings

_FILE = "config/presets.toml"
_LONGEST_REMARK = 70


class Preset(NamedTuple):
    name: str
    remark: str
    look: Look


def _with_entry(settings: Settings, key: str, value: Any, place: str) -> Settings:
    """Raises ValueError or TypeError if the value won't do."""

    def colors(count: int) -> list[int]:
        require(isinstance(value, list) and len(value) == count)
        return [color_number(name, place) for name in value]

    match key:
        case "back":
            return settings.under({Settings.card_colors: (*colors(3), *settings.card_colors[3:])})
        case "face":
            return settings.under({Settings.card_colors: (*settings.card_colors[:3], *colors(3))})
        case "inks":
            return settings.under({Settings.suit_inks: colors(4)})
        case "table":
            return settings.under({Settings.table_color: color_number(value, place)})
        case "overscan":
            return settings.under({Settings.overscan_color: color_number(value, place)})
        case "style":
            return settings.under({Settings.face_style: value})
        case "design":
            require(value != PAINTED)
            return settings.under({Settings.back_design: value})
        case "remark":
            require(isinstance(value, str) and len(value) <= _LONGEST_REMARK)
            return settings
    raise AssetError(f"{place}: a preset has nothing called {key!r}")


def read_preset(name: str, entries: object) -> Preset:
    place, settings = f"{_FILE}: [{name}]", factory_settings()
    if not isinstance(entries, dict):
        raise AssetError(f"{_FILE}: {name} needs a preset's [heading] above it")
    if not 0 < len(name) <= LOOK_NAME_LENGTH:
        raise AssetError(f"{place}: a name has 1 to {LOOK_NAME_LENGTH} characters")
    for key, value in entries.items():
        try:
            settings = _with_entry(settings, key, value, place)
        except (ValueError, TypeError):
            raise AssetError(f"{place}: {key} can't be {value!r}") from None
    return Preset(name, entries.get("remark", ""), look_in(settings))


@cache
def presets() -> tuple[Preset, ...]:
    if not config("presets"):
        raise AssetError(f"{_FILE}: there is no preset")
    return tuple(read_preset(name, entries) for name, entries in config("presets").items())
