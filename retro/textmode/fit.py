"""Where the cells lie in a picture of any size.

A cell is always a whole number of pixels, so that a character looks the same wherever it stands.
The border takes up what is left.
"""

from typing import NamedTuple

from retro.textmode.adapters import Adapter
from retro.textmode.events import Point
from retro.textmode.geometry import Rect

# The share of a tube's glass that its text may take. The rest is overscan.
_MOST_OF_GLASS = 0.98
# In a wide window the text may be this much wider than 4:3, if that gains each cell a pixel.
_MOST_WIDENING = 1.02


class View(NamedTuple):
    """What a host has room for, in pixels, and how the player wants it filled."""

    width: int
    height: int
    tube: bool = False
    # Whether monochrome's phosphor is slow.
    trail: bool = True
    # Take all the room, with no overscan or bezel, whatever that does to the picture's shape.
    stretched: bool = False


# What the adapter sends, pixel for pixel.
SIGNAL = View(720, 400)
# The tube of a screenshot, which is large enough to show its scanlines.
FULL_TUBE = View(1440, 1080, tube=True)


class Fit(NamedTuple):
    """All in pixels, except `area`, which is the buffer's."""

    view: View
    adapter: Adapter
    area: Rect
    glass: Rect
    text: Rect
    cell_width: int
    cell_height: int

    @property
    def exact(self) -> bool:
        """Whether the picture is the signal itself, with each dot a block of whole pixels."""
        rest = self.cell_width % self.adapter.cell_width + self.cell_height % self.adapter.scanlines
        return not self.view.tube and not rest

    def cell_at(self, x: int, y: int) -> tuple[int, int] | None:
        column, row = (x - self.text.x) // self.cell_width, (y - self.text.y) // self.cell_height
        return (column, row) if self.area.contains(column, row) else None

    def point_at(self, x: float, y: float, reach_x: float = 0, reach_y: float = 0) -> Point:
        """From pixels to cells. It may lie beyond the text."""
        width, height = self.cell_width, self.cell_height
        left, top = x - self.text.x, y - self.text.y
        return Point(left / width, top / height, reach_x / width, reach_y / height)

    def pixels_of(self, column: int, row: int) -> Rect:
        first = self.text.sized(self.cell_width, self.cell_height)
        return first.moved(column * self.cell_width, row * self.cell_height)


def fit(view: View, adapter: Adapter, area: Rect) -> Fit:
    frame = glass = Rect(0, 0, view.width, view.height)
    if view.stretched:
        width, height = view.width // area.width, view.height // area.height
    elif view.tube:
        glass, width, height = _fit_tube(frame, adapter, area)
    else:
        # Forty columns have dots twice as wide.
        dots = adapter.cell_width * max(1, 80 // area.width)
        rows = adapter.scanlines * adapter.scanline_height
        scale = min(view.width / (dots * area.width), view.height / (rows * area.height))
        width, height = int(dots * scale + 1e-9), int(rows * scale + 1e-9)
    if not width or not height:
        raise ValueError(f"{view.width}x{view.height} pixels can't hold every cell")
    text = frame.centered(width * area.width, height * area.height)
    return Fit(view, adapter, area, glass, text, width, height)


def _fit_tube(frame: Rect, adapter: Adapter, area: Rect) -> tuple[Rect, int, int]:
    """The glass, and a cell's width and height."""
    glass = frame.centered(-(-frame.height * 4 // 3), -(-frame.width * 3 // 4))
    across = min(frame.width, glass.width * _MOST_WIDENING / _MOST_OF_GLASS)
    width = _tube_cell(across / area.width, adapter.cell_width)
    height = _tube_cell(glass.height / area.height, adapter.scanlines)
    with_overscan = round(width * area.width / _MOST_OF_GLASS)
    return frame.centered(max(glass.width, with_overscan), glass.height), width, height


def _tube_cell(room: float, dots: int) -> int:
    """A cell's length. Overscan gives way where it would cost a dot its own pixel."""
    return max(int(room * _MOST_OF_GLASS), min(int(room), dots))


def roomy(width: int, height: int) -> tuple[int, int]:
    """The size, or the least at which a picture can be made. A host crops or shrinks that."""
    return max(width, 160), max(height, 120)
