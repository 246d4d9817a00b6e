"""The video card's memory, and what writing to it costs. It has cells, but no pixels."""

from collections.abc import Sequence

from retro.textmode.adapters import Display
from retro.textmode.cells import Cells
from retro.textmode.geometry import Rect

FRAMES_PER_SECOND = 60
RETRACE_CELLS = 240


class VideoMemory:
    def __init__(self, display: Display, area: Rect) -> None:
        self.display = display
        self.frame = -1
        # Whether Snow Removal has cells still to write.
        self.behind = False
        self._clear(area)

    def _clear(self, area: Rect) -> None:
        self.cells = Cells(area)
        # The bytes that met the beam in this frame. Each is a speck of snow.
        self.collisions = b""

    def connect(self, display: Display, area: Rect) -> None:
        """Change monitors. Another adapter or size starts clear, as on a change of mode."""
        if display.adapter is not self.display.adapter or area != self.cells.area:
            self._clear(area)
        self.display = display

    def next_frame(self) -> None:
        self.frame += 1
        self.collisions = b""

    def write(self, page: Cells, snow_removal: bool, urgent: Sequence[int] = ()) -> None:
        """Do one frame's writing towards showing `page`. The `urgent` cells go first."""
        memory = self.cells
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
        memory.cursor, memory.focus, memory.border = page.cursor, page.focus, page.border
        if snowy and not snow_removal:
            # A cell is two bytes, and the beam collides with about one write in two.
            halves = ((page.codes, cells[::2]), (page.attributes, cells[1::2]))
            self.collisions = bytes([plane[cell] for plane, half in halves for cell in half])
