"""Roles into attribute bytes, from config/themes.toml."""

from functools import cache

from retro.assets import AssetError, config
from retro.screens.framework.roles import Role

COLOR_NAMES = (
    *("black", "blue", "green", "cyan", "red", "magenta", "brown", "light gray", "dark gray"),
    *("light blue", "light green", "light cyan", "light red", "light magenta", "yellow", "white"),
)
NORMAL, BRIGHT, REVERSE, UNDERLINE = 0x07, 0x0F, 0x70, 0x01
_MONO = {
    "normal": NORMAL,
    "bright": BRIGHT,
    "reverse": REVERSE,
    "underline": UNDERLINE,
    "bright underline": 0x09,
}
_BLINK = 0x80


def color_number(name: str, place: str = "config/themes.toml") -> int:
    if name not in COLOR_NAMES:
        raise AssetError(f"{place}: there is no colour called {name!r}")
    return COLOR_NAMES.index(name)


@cache
def attribute_for(role: Role, has_color: bool) -> int:
    match config("themes").get("roles", {}).get(role):
        case [str(cga), str(mono)]:
            described = cga if has_color else mono
        case _:
            raise AssetError(f"config/themes.toml: the role {role!r} needs two attributes")
    steady = described.removeprefix("blinking ")
    blink = _BLINK if steady != described else 0
    if has_color:
        foreground, _, background = steady.partition(" on ")
        return blink | color_number(background) << 4 | color_number(foreground)
    if steady not in _MONO:
        raise AssetError(f"config/themes.toml: a monochrome monitor can't show {steady!r}")
    return blink | _MONO[steady]
