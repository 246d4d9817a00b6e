"""CGA snow: where the processor took the memory bus, the beam shows the byte being written."""

from functools import lru_cache
from random import Random

from retro.textmode.adapters import CGA
from retro.textmode.raster import WIDTH, Raster, tiles_for


@lru_cache(maxsize=1)
def _even_columns(raster: Raster) -> list[int]:
    return [raster.offset(cell) for cell in range(0, raster.area.width * raster.area.height, 2)]


def draw_snow(
    picture: bytearray, raster: Raster, written: bytes, blink: bool, chance: Random
) -> None:
    """One speck for each byte, wherever the beam happened to be."""
    tiles = tiles_for(CGA, blink, True)
    places = chance.choices(_even_columns(raster), k=len(written))
    with memoryview(picture) as view:
        for byte, offset, noise in zip(
            written, places, chance.randbytes(len(written)), strict=True
        ):
            scanline = noise & 7
            offset += scanline * 2 * WIDTH
            pixels = tiles[byte << 8 | byte][scanline]
            view[offset : offset + 8] = view[offset + WIDTH : offset + WIDTH + 8] = pixels
