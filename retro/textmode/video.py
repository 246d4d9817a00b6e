"""The picture that a monitor makes of the video card's memory. Every host shows this."""

from random import Random

from retro.textmode.adapters import Display
from retro.textmode.beam import SHADES, beam_for
from retro.textmode.fit import FULL_TUBE, SIGNAL, View, fit
from retro.textmode.memory import FRAMES_PER_SECOND, VideoMemory
from retro.textmode.palette import palette_for
from retro.textmode.raster import (
    BLINK_MODE,
    BLINKED_OFF,
    CURSOR,
    PHASE_SHIFT,
    Patch,
    Tile,
    Tiles,
    backdrop,
    draw_cells,
)
from retro.textmode.snow import Snow
from retro.textmode.trail import Trail

# In the adapter's own frames.
_BLINK_FRAMES = 16
_CURSOR_FRAMES = 8
_DENSE_SHADE, _FULL_BLOCK = 0xB2, 0xDB


class Video:
    """`picture` has `view.width` by `view.height` indices into `palette`. Set `view` at any time.

    `chance` is the snow's own, so that no effect changes which cards are dealt.
    """

    def __init__(self, memory: VideoMemory, chance: Random, view: View = SIGNAL) -> None:
        self.view = view
        self.picture = bytearray()
        # Where the picture differs from the one before.
        self.changes: list[Patch] = []
        self.mouse: tuple[int, int] | None = None
        self._memory, self._chance = memory, chance
        self._mode: object = None
        self._set_mode()

    @property
    def display(self) -> Display:
        return self._memory.display

    @property
    def palette(self) -> list[int]:
        """Colours as 0xRRGGBB. For the bare signal they are the display's own."""
        return self._palette.colors

    @property
    def fading(self) -> bool:
        return bool(self._trail and self._trail.fading)

    @property
    def fades_next(self) -> bool:
        """Whether the next frame has a step of the trail to draw."""
        return bool(self._trail and self._trail.due(self._memory.frame + 1))

    def cell_at(self, x: int, y: int) -> tuple[int, int] | None:
        return self.fit.cell_at(x, y)

    def _set_mode(self) -> None:
        """Start afresh if anything has changed that affects every pixel."""
        cells, display = self._memory.cells, self.display
        border = cells.border if display.adapter.has_color else 0
        mode = self.view, display, cells.area, border
        if mode == self._mode:
            return
        self._mode, self.fit = mode, fit(self.view, display.adapter, cells.area)
        self._palette = palette_for(display, self.view.tube, not self.fit.exact)
        beam = beam_for(self.fit)
        self._tiles = Tiles(self.fit, beam, self._palette)
        self._snow = Snow(self.fit, beam, self._palette)
        self._trail = Trail() if beam.glows and self.view.trail else None
        self._phases = beam.shade_phases()
        # The picture without snow, and the cells and tiles that are in it.
        self._text = backdrop(self.fit, beam, self._palette, border)
        self._drawn = cells.copy()
        self._shown: list[Tile] = []
        self._blinking = 0
        self._cursor: int | None = None
        self._mouse: int | None = None
        self._specks: list[Patch] = []

    def scan(self) -> bool:
        """Bring `picture` up to the present frame, and say whether it or its palette changed."""
        self._set_mode()
        memory, stale = self._memory, self._stale_cells()
        if not (stale or memory.collisions or self._specks):
            return False
        everything = [] if self._shown else [(0, 0, self.view.width, self.view.height)]
        drawn, melted, self._specks = self._draw(sorted(stale)), self._specks, []
        self.picture[:] = self._text
        if written := memory.collisions:
            self._specks = self._snow.draw(self.picture, written, memory.cells.blink, self._chance)
        self.changes = everything or drawn + melted + self._specks
        return True

    def _stale_cells(self) -> set[int]:
        """Notes the present blinking, cursor and mouse, and finds the cells that must change."""
        cells, drawn, adapter = self._memory.cells, self._drawn, self.display.adapter
        stale = set() if self._shown else set(range(len(cells.codes)))
        if cells.codes != drawn.codes or cells.attributes != drawn.attributes:
            stale.update(cells.differences(drawn))
            self._drawn = cells.copy()
        frame = self._memory.frame * adapter.hertz // FRAMES_PER_SECOND
        blinking = 0
        if cells.blink or not adapter.has_color:
            blinking = BLINK_MODE | BLINKED_OFF * (frame // _BLINK_FRAMES % 2)
        if blinking != self._blinking:
            stale.update(c for c, attribute in enumerate(cells.attributes) if attribute & 0x80)
        cursor = None if frame // _CURSOR_FRAMES % 2 else self._number(cells.cursor)
        mouse = self._number(self.mouse)
        for was, now in ((self._cursor, cursor), (self._mouse, mouse)):
            if was != now:
                stale.update(cell for cell in (was, now) if cell is not None)
        self._blinking, self._cursor, self._mouse = blinking, cursor, mouse
        if self._trail:
            stale.update(self._trail.due(self._memory.frame))
        return stale

    def _number(self, place: tuple[int, int] | None) -> int | None:
        area = self.fit.area
        return place[1] * area.width + place[0] if place and area.contains(*place) else None

    def _draw(self, stale: list[int]) -> list[Patch]:
        codes, attributes = self._drawn.codes, self._drawn.attributes
        tiles, blinking, shown = self._tiles, self._blinking, self._shown
        first = not shown
        trail, special = None if first else self._trail, (self._cursor, self._mouse)
        if first:
            shown += [()] * len(codes)
        for cell in stale:
            code, attribute = codes[cell], attributes[cell]
            key = attribute << 8 | code
            if cell in special:
                key = self._pointed_at(code, attribute) if cell == self._mouse else key
                key |= CURSOR if cell == self._cursor else 0
            if code in SHADES:
                key |= self._phases[cell] << PHASE_SHIFT
            tile = tiles[key | blinking if attribute & 0x80 else key]
            shown[cell] = trail.over(cell, tile, shown[cell], self._memory.frame) if trail else tile
        return draw_cells(self._text, self.fit, shown, stale)

    def _pointed_at(self, code: int, attribute: int) -> int:
        """A DOS mouse driver's text pointer: the cell under it with its colours inverted."""
        lit = attribute & 0x77 == 0x70
        if code == _DENSE_SHADE and attribute & 0x77:
            lit = not lit  # It is mostly ink.
        if code in SHADES or (code == _FULL_BLOCK and attribute & 0x77 == 0):
            code = 0  # Inverted, these would look much the same.
        if self.display.adapter.has_color:
            return (attribute ^ 0x77) << 8 | code
        return (0x0F if lit else 0x70) << 8 | code


def photograph(memory: VideoMemory, view: View = FULL_TUBE, seed: int | None = 0) -> Video:
    """The present frame's `picture` and `palette`. It disturbs neither the memory nor a host."""
    video = Video(memory, Random(seed), view)
    video.scan()
    return video
