"""The picture that the video card scans out of its memory."""

from random import Random

from retro.textmode.adapters import Display
from retro.textmode.memory import VideoMemory
from retro.textmode.raster import HEIGHT, WIDTH, Raster, Tiles, tiles_for
from retro.textmode.snow import draw_snow

_BLINK_FRAMES = 16
_CURSOR_FRAMES = 8


class Video:
    """`chance` is the snow's own, so that no effect changes which cards are dealt."""

    def __init__(self, memory: VideoMemory, chance: Random) -> None:
        self.picture = bytearray(WIDTH * HEIGHT)
        self.mouse: tuple[int, int] | None = None
        self._memory, self._chance = memory, chance
        self._set_mode()

    @property
    def display(self) -> Display:
        return self._memory.display

    def _set_mode(self) -> None:
        self._cells = self._memory.cells
        self.raster = Raster(self.display.adapter, self._cells.area)
        # The picture without cursor, mouse or snow. Only changed cells are drawn into it.
        self._text = bytearray(WIDTH * HEIGHT)
        self._tiles: Tiles | None = None
        self._overlays: object = None

    def scan(self) -> bool:
        """Bring `picture` up to the present frame, and say whether it or its palette changed."""
        if self._memory.cells is not self._cells:
            self._set_mode()
        cells, frame, snow = self._cells, self._memory.frame, self._memory.collisions
        stale = self._memory.take_changes()
        tiles = tiles_for(self.display.adapter, cells.blink, frame // _BLINK_FRAMES % 2 == 0)
        cursor = cells.cursor if frame // _CURSOR_FRAMES % 2 == 0 else None
        if tiles is not self._tiles:
            if self._tiles is None or self._tiles.blink != tiles.blink or self._can_blink():
                stale.update(c for c, attribute in enumerate(cells.attributes) if attribute & 0x80)
            self._tiles = tiles
        overlays = (cursor, self.mouse, bool(snow), self.display)
        if not stale and not snow and overlays == self._overlays:
            return False
        self.raster.draw(self._text, cells, sorted(stale), tiles)
        self.picture[:] = self._text
        if self.mouse:
            self._draw_mouse(self.mouse[1] * cells.width + self.mouse[0], tiles)
        if cursor:
            self._draw_cursor(cursor[1] * cells.width + cursor[0])
        if snow:
            draw_snow(self.picture, self.raster, snow, cells.blink, self._chance)
        self._overlays = overlays
        return True

    def _can_blink(self) -> bool:
        return self._cells.blink or not self.display.adapter.has_color

    def _draw_mouse(self, cell: int, tiles: Tiles) -> None:
        """A DOS mouse driver's text pointer: the cell under it with its colours inverted."""
        attribute = self._cells.attributes[cell]
        if self.display.adapter.has_color:
            attribute ^= 0x77
        else:
            attribute = 0x0F if attribute & 0x77 == 0x70 else 0x70
        tile = tiles[attribute << 8 | self._cells.codes[cell]]
        self.raster.draw_scanlines(self.picture, self.raster.offset(cell), list(tile))

    def _draw_cursor(self, cell: int) -> None:
        adapter = self.display.adapter
        look = adapter.look(self._cells.attributes[cell], self._cells.blink)
        bar = [bytes((look.foreground,)) * adapter.cell_width] * len(adapter.cursor_scanlines)
        self.raster.draw_scanlines(
            self.picture, self.raster.offset(cell, adapter.cursor_scanlines[0]), bar
        )
