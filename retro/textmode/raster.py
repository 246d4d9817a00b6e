"""Cells into pixels, one palette index a byte."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import hypot
from struct import unpack
from typing import TypeAlias

from retro.textmode.beam import LEVELS, Beam
from retro.textmode.fit import Fit
from retro.textmode.palette import Palette

# A cell's rows of pixels.
Tile: TypeAlias = tuple[bytes, ...]
# The left, top, width and height of a part of the picture.
Patch: TypeAlias = tuple[int, int, int, int]

# A tile's key is `attribute << 8 | code`, with any of these, and above them a shade's phase.
BLINK_MODE, BLINKED_OFF, CURSOR = 1 << 16, 1 << 17, 1 << 18
PHASE_SHIFT = 19
# The radius of the glass's corners, as a share of its height.
_CORNER = 0.035
_MOST_TILES = 3000
# Drawing this many cells again is quicker than starting another run.
_WIDEST_GAP = 6


def split_rows(pixels: bytes, width: int) -> Tile:
    return unpack(f"{width}s" * (len(pixels) // width), pixels)  # Quicker than slicing.


class Tiles(dict[int, Tile]):
    """Each is worked out when it is first asked for."""

    def __init__(self, fit: Fit, beam: Beam, palette: Palette) -> None:
        self._adapter, self._beam, self._palette = fit.adapter, beam, palette

    def __missing__(self, key: int) -> Tile:
        if len(self) > _MOST_TILES:
            self.clear()
        code, cursor = key & 0xFF, bool(key & CURSOR)
        look = self._adapter.look(key >> 8 & 0xFF, bool(key & BLINK_MODE))
        ink, paper, underlined = look.foreground, look.background, look.underlined
        if look.blinks and key & BLINKED_OFF:
            code, underlined = 0, False
        glowing = self._beam.glows and ink > paper
        mask = self._beam.mask(code, key >> PHASE_SHIFT, underlined, cursor, glowing)
        table = self._palette.table(ink, paper, any(self._adapter.font[code]) or cursor)
        tile = self[key] = split_rows(mask.translate(table), self._beam.width)
        return tile


def draw_cells(
    picture: bytearray, fit: Fit, tiles: Sequence[Tile], cells: list[int]
) -> list[Patch]:
    """Draw these cells, which are in order. Neighbours share one copy a row of pixels."""
    stride, patches = fit.view.width, []
    with memoryview(picture) as view:  # Assigning through a view is twice as quick.
        for start, stop in _runs(cells, fit.area.width):
            row, column = divmod(start, fit.area.width)
            x, y = fit.text.x + column * fit.cell_width, fit.text.y + row * fit.cell_height
            at, length = y * stride + x, (stop - start) * fit.cell_width
            patches.append((x, y, length, fit.cell_height))
            for pixels in map(b"".join, zip(*tiles[start:stop], strict=True)):
                view[at : at + length] = pixels
                at += stride
    return patches


def _runs(cells: list[int], columns: int) -> Iterator[tuple[int, int]]:
    """Stretches of nearby cells within a row, as (start, stop)."""
    if not cells:
        return
    start = stop = cells[0]
    for cell in cells:
        if cell - stop > _WIDEST_GAP or cell // columns != start // columns:
            yield start, stop
            start = cell
        stop = cell + 1
    yield start, stop


def backdrop(fit: Fit, beam: Beam, palette: Palette, border: int) -> bytearray:
    """The picture without its text: the overscan, and round a tube the bezel."""
    view, glass = fit.view, fit.glass
    overscan = palette.table(border, border, False)
    if not view.tube:
        return bytearray(overscan[:1]) * (view.width * view.height)
    bezel = bytes(palette.bezel[:1])
    margin = 0 if view.stretched else min(fit.text.x - glass.x, fit.text.y - glass.y)
    # A corner this round still clears the text.
    radius = min(int(glass.height * _CORNER), 2 * margin)
    shadow = bytes(palette.bezel[1:])[:margin]
    edges = [_corner_row(radius, row, palette.bezel[: len(shadow) + 1]) for row in range(radius)]
    edges += [shadow] * (glass.height - 2 * radius) + edges[::-1]
    left, right = bezel * glass.x, bezel * (view.width - glass.right)

    @cache
    def row(edge: bytes, middle: int) -> bytes:
        return left + edge + bytes([middle]) * (glass.width - 2 * len(edge)) + edge[::-1] + right

    lit = [overscan[dimness * LEVELS] for dimness in beam.dimness]
    middles = [lit[(y - fit.text.y) % beam.height] for y in range(glass.y, glass.bottom)]
    middles[: len(shadow)], middles[len(middles) - len(shadow) :] = shadow, shadow[::-1]
    above, below = (bezel * (view.width * n) for n in (glass.y, view.height - glass.bottom))
    return bytearray().join([above, *map(row, edges, middles), below])


def _corner_row(radius: int, row: int, shades: Sequence[int]) -> bytes:
    """The pixels of a top left corner's row that are bezel or its shadow."""
    depths = [radius + 0.5 - hypot(radius - x - 0.5, radius - row - 0.5) for x in range(radius)]
    return bytes([shades[max(0, round(depth))] for depth in depths if round(depth) < len(shades)])
