"""Monochrome's slow phosphor: what the beam has left behind fades in a few steps."""

from collections.abc import Iterable
from functools import lru_cache

from retro.textmode.palette import BRIGHTEST
from retro.textmode.raster import Tile, split_rows

_STEP_FRAMES = 3
_KEPT, _FAINTEST = 0.42, 5
_FADED = bytes(int(light * _KEPT) if light * _KEPT >= _FAINTEST else 0 for light in range(256))


@lru_cache(maxsize=1)
def _top_bits(pixels: int) -> int:
    return int.from_bytes(bytes([BRIGHTEST + 1]) * pixels)


@lru_cache(maxsize=1024)
def _afterglow(tile: Tile, before: Tile) -> Tile | None:
    """Each pixel is the brighter of the tile and what is left of `before`. None if nothing is."""
    pixels = b"".join(tile)
    lit, left = int.from_bytes(pixels), int.from_bytes(b"".join(before).translate(_FADED))
    # All pixels are compared in one subtraction: a byte keeps its top bit where `lit` is no less.
    tops = _top_bits(len(pixels))
    outshone = ((lit | tops) - left & tops) ^ tops
    if not outshone:
        return None
    brighter = lit ^ (lit ^ left) & outshone - (outshone >> 7)
    return split_rows(brighter.to_bytes(len(pixels)), len(tile[0]))


class Trail:
    def __init__(self) -> None:
        # The cells that still glow, and the frame of each one's next step.
        self.fading: dict[int, int] = {}

    def due(self, frame: int) -> Iterable[int]:
        return [cell for cell, step in self.fading.items() if step <= frame]

    def over(self, cell: int, tile: Tile, before: Tile, frame: int) -> Tile:
        """What the cell shows when `tile` is drawn where `before` was."""
        glowing = _afterglow(tile, before)
        if glowing:
            self.fading[cell] = frame + _STEP_FRAMES
        else:
            self.fading.pop(cell, None)
        return glowing or tile
