"""The two display adapters, and the monitors that plug into them."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from retro.assets import config
from retro.textmode.font import load_font

DARK, NORMAL, BRIGHT = range(3)
UNDERLINE_SCANLINE = 12


class CellStyle(NamedTuple):
    """What an attribute byte means, in palette indices."""

    foreground: int
    background: int
    blinks: bool = False
    underlined: bool = False


def _cga_look(attribute: int, blink: bool) -> CellStyle:
    if blink:
        return CellStyle(attribute & 0x0F, attribute >> 4 & 0x07, blinks=attribute >= 0x80)
    return CellStyle(attribute & 0x0F, attribute >> 4)


def _mda_look(attribute: int, _blink: bool) -> CellStyle:
    blinks = attribute >= 0x80
    if attribute & 0x77 == 0x00:
        return CellStyle(DARK, DARK)
    if attribute & 0x77 == 0x70:
        return CellStyle(DARK, NORMAL, blinks)
    return CellStyle(BRIGHT if attribute & 0x08 else NORMAL, DARK, blinks, attribute & 0x07 == 0x01)


class Adapter(NamedTuple):
    font_file: str
    cell_width: int
    scanlines: int
    scanline_height: int
    cursor_scanlines: tuple[int, int]
    hertz: int
    has_color: bool
    look: Callable[[int, bool], CellStyle]

    @property
    def font(self) -> tuple[bytes, ...]:
        return load_font(self.font_file, self.scanlines)


CGA = Adapter("cga-8x8.txt", 8, 8, 2, (6, 7), hertz=60, has_color=True, look=_cga_look)
MDA = Adapter("mda-8x14.txt", 9, 14, 1, (11, 12), hertz=50, has_color=False, look=_mda_look)


class Display(NamedTuple):
    label: str
    adapter: Adapter
    palette: tuple[int, ...]


@cache
def display_named(name: str) -> Display:
    entry = config("displays")[name]
    adapter = CGA if entry["adapter"] == "cga" else MDA
    return Display(entry["label"], adapter, tuple(int(color, 16) for color in entry["palette"]))
