"""The video card: its memory, what writing to it costs, and the picture that it scans out."""

from collections.abc import Sequence
from random import Random

from retro.textmode.adapters import Display
from retro.textmode.cells import CELLS, COLUMNS, Cells
from retro.textmode.raster import HEIGHT, WIDTH, Raster, Tiles, tiles_for
from retro.textmode.snow import draw_snow

FRAMES_PER_SECOND = 60
RETRACE_CELLS = 240
_BLINK_FRAMES = 16
_CURSOR_FRAMES = 8


class Video:
    def __init__(self, display: Display, chance: Random) -> None:
        self.picture = bytearray(WIDTH * HEIGHT)
        self.mouse: tuple[int, int] | None = None
        # Whether Snow Removal has cells still to write.
        self.behind = False
        self._chance = chance
        self._frame = 0
        self._set_mode(display)

    def _set_mode(self, display: Display) -> None:
        self.display = display
        self.raster = Raster(display.adapter)
        self.memory = Cells()
        # The picture without cursor, mouse or snow. Only changed cells are drawn into it.
        self._text = bytearray(WIDTH * HEIGHT)
        self._stale: set[int] = set()
        self._snow = b""
        self._tiles: Tiles | None = None
        self._overlays: object = None

    def connect(self, display: Display) -> None:
        """Change monitors. Another adapter starts with clear memory, as on a mode change."""
        if display.adapter is not self.display.adapter:
            self._set_mode(display)
        elif display is not self.display:
            self.display, self._overlays = display, None

    def write(self, page: Cells, snow_removal: bool, urgent: Sequence[int] = ()) -> None:
        """Do one frame's writing towards showing `page`. The `urgent` cells go first."""
        memory = self.memory
        cells = page.differences(memory)
        snowy = self.display.adapter.has_color
        self.behind = snowy and snow_removal and len(cells) > RETRACE_CELLS
        if self.behind:
            first = set(urgent)
            # Blinking cells go last: until the mode changes they would show a bright background.
            cells.sort(key=lambda c: (page.blink and page.attributes[c] > 0x7F, c not in first))
            del cells[RETRACE_CELLS:]
            for cell in cells:
                memory.codes[cell] = page.codes[cell]
                memory.attributes[cell] = page.attributes[cell]
        else:
            memory.codes[:], memory.attributes[:] = page.codes, page.attributes
        memory.blink = page.blink and (memory.blink or not self.behind)
        memory.cursor = page.cursor
        self._stale.update(cells)
        if snowy and not snow_removal:
            # A cell is two bytes, and the beam collides with about one write in two.
            halves = ((page.codes, cells[::2]), (page.attributes, cells[1::2]))
            self._snow = bytes([plane[cell] for plane, half in halves for cell in half])

    def scan(self) -> bool:
        """Bring `picture` up to the next frame, and say whether it changed."""
        memory, adapter = self.memory, self.display.adapter
        tiles = tiles_for(adapter, memory.blink, self._frame // _BLINK_FRAMES % 2 == 0)
        cursor = memory.cursor if self._frame // _CURSOR_FRAMES % 2 == 0 else None
        self._frame += 1
        if tiles is not self._tiles:
            if self._tiles is None or self._tiles.blink != tiles.blink or self._can_blink():
                self._stale.update(c for c in range(CELLS) if memory.attributes[c] & 0x80)
            self._tiles = tiles
        overlays = (cursor, self.mouse, bool(self._snow))
        if not self._stale and not self._snow and overlays == self._overlays:
            return False
        self.raster.draw(self._text, memory, sorted(self._stale), tiles)
        self.picture[:] = self._text
        if self.mouse:
            self._draw_mouse(self.mouse[1] * COLUMNS + self.mouse[0], tiles)
        if cursor:
            self._draw_cursor(cursor[1] * COLUMNS + cursor[0])
        if self._snow:
            draw_snow(self.picture, self._snow, memory.blink, self._chance)
        self._stale, self._snow, self._overlays = set(), b"", overlays
        return True

    def _can_blink(self) -> bool:
        return self.memory.blink or not self.display.adapter.has_color

    def _draw_mouse(self, cell: int, tiles: Tiles) -> None:
        """A DOS mouse driver's text pointer: the cell under it with its colours inverted."""
        attribute = self.memory.attributes[cell]
        if self.display.adapter.has_color:
            attribute ^= 0x77
        else:
            attribute = 0x0F if attribute & 0x77 == 0x70 else 0x70
        tile = tiles[attribute << 8 | self.memory.codes[cell]]
        self.raster.draw_scanlines(self.picture, self.raster.offset(cell), list(tile))

    def _draw_cursor(self, cell: int) -> None:
        adapter = self.display.adapter
        look = adapter.look(self.memory.attributes[cell], self.memory.blink)
        bar = [bytes((look.foreground,)) * adapter.cell_width] * len(adapter.cursor_scanlines)
        self.raster.draw_scanlines(
            self.picture, self.raster.offset(cell, adapter.cursor_scanlines[0]), bar
        )
