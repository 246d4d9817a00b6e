"""Cells into pixels: a 720x400 picture, one palette index a byte. Every host shows this."""

from collections.abc import Iterator
from functools import cache

from retro.textmode.adapters import UNDERLINE_SCANLINE, Adapter
from retro.textmode.cells import Cells
from retro.textmode.geometry import Rect

WIDTH, HEIGHT = 720, 400
_JOINING_CODES = range(0xC0, 0xE0)


@cache
def _pixels(bits: int, width: int, foreground: int, background: int) -> bytes:
    inks = bytes.maketrans(b"01", bytes((background, foreground)))
    return f"{bits:0{width}b}".encode().translate(inks)


class Tiles(dict[int, tuple[bytes, ...]]):
    """The scanlines of each `attribute << 8 | code`, worked out when first asked for."""

    def __init__(self, adapter: Adapter, blink: bool, lit: bool) -> None:
        self.adapter, self.blink, self.lit = adapter, blink, lit

    def __missing__(self, key: int) -> tuple[bytes, ...]:
        code, width = key & 0xFF, self.adapter.cell_width
        look = self.adapter.look(key >> 8, self.blink)
        rows = list(self.adapter.font[code])
        if width == 9:
            rows = [row << 1 | (row & 1 if code in _JOINING_CODES else 0) for row in rows]
        if look.underlined:
            rows[UNDERLINE_SCANLINE] = 0x1FF
        ink = look.foreground if self.lit or not look.blinks else look.background
        self[key] = tuple([_pixels(row, width, ink, look.background) for row in rows])
        return self[key]


@cache
def tiles_for(adapter: Adapter, blink: bool, lit: bool) -> Tiles:
    return Tiles(adapter, blink, lit)


class Raster:
    """Where an adapter's cells lie in the picture."""

    def __init__(self, adapter: Adapter, area: Rect) -> None:
        self.adapter, self.area = adapter, area
        self._cell_height = adapter.scanlines * adapter.scanline_height
        self._left = (WIDTH - area.width * adapter.cell_width) // 2
        self._top = (HEIGHT - area.height * self._cell_height) // 2

    def cell_at(self, x: int, y: int) -> tuple[int, int] | None:
        column = (x - self._left) // self.adapter.cell_width
        row = (y - self._top) // self._cell_height
        return (column, row) if self.area.contains(column, row) else None

    def offset(self, cell: int, scanline: int = 0) -> int:
        row, column = divmod(cell, self.area.width)
        y = self._top + row * self._cell_height + scanline * self.adapter.scanline_height
        return y * WIDTH + self._left + column * self.adapter.cell_width

    def draw(self, picture: bytearray, memory: Cells, cells: list[int], tiles: Tiles) -> None:
        """Draw these cells, which are in order. Neighbours share one copy a scanline."""
        for start, stop in _runs(cells, self.area.width):
            pairs = zip(memory.attributes[start:stop], memory.codes[start:stop], strict=True)
            scanlines = zip(*[tiles[a << 8 | code] for a, code in pairs], strict=True)
            self.draw_scanlines(picture, self.offset(start), list(map(b"".join, scanlines)))

    def draw_scanlines(self, picture: bytearray, offset: int, scanlines: list[bytes]) -> None:
        width, doubled = len(scanlines[0]), self.adapter.scanline_height == 2
        with memoryview(picture) as view:  # Assigning through a view is twice as quick.
            for pixels in scanlines:
                view[offset : offset + width] = pixels
                offset += WIDTH
                if doubled:
                    view[offset : offset + width] = pixels
                    offset += WIDTH


def _runs(cells: list[int], columns: int) -> Iterator[tuple[int, int]]:
    """Stretches of neighbouring cells within a row, as (start, stop)."""
    if not cells:
        return
    start = stop = cells[0]
    for cell in cells:
        if cell != stop or (cell % columns == 0 and cell != start):
            yield start, stop
            start = cell
        stop = cell + 1
    yield start, stop
