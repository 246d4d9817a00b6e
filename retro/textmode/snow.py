"""CGA snow: where the processor took the memory bus, the beam shows the byte being written."""

from random import Random

from retro.textmode.beam import LEVELS, Beam
from retro.textmode.fit import Fit
from retro.textmode.palette import Palette
from retro.textmode.raster import Patch

_DIMMED = [bytes(range(start, 256)).ljust(256) for start in range(0, 256, LEVELS)]


class Snow(dict[int, list[tuple[int, bytes]]]):
    """Keeps each speck that it has drawn, as rows of pixels and their offsets within a cell."""

    def __init__(self, fit: Fit, beam: Beam, palette: Palette) -> None:
        self._fit, self._beam, self._palette = fit, beam, palette
        text, stride = fit.text, fit.view.width
        self._even_columns = [
            y * stride + x
            for y in range(text.y, text.bottom, fit.cell_height)
            for x in range(text.x, text.right, 2 * fit.cell_width)
        ]
        self._rows: list[list[tuple[int, bytes]]] = [[] for _ in range(fit.adapter.scanlines)]
        for y, scanline in enumerate(beam.scanline_of):
            self._rows[scanline].append((y * stride, _DIMMED[beam.dimness[y]]))

    def __missing__(self, key: int) -> list[tuple[int, bytes]]:
        blink, byte, scanline = bool(key >> 11), key >> 3 & 0xFF, key & 7
        look = self._fit.adapter.look(byte, blink)
        table = self._palette.table(look.foreground, look.background, False)
        levels = self._beam.levels_across(self._fit.adapter.font[byte][scanline])
        speck = self[key] = [
            (offset, levels.translate(dimmed).translate(table))
            for offset, dimmed in self._rows[scanline]
        ]
        return speck

    def draw(self, picture: bytearray, written: bytes, blink: bool, chance: Random) -> list[Patch]:
        """One speck for each byte, wherever the beam happened to be."""
        places = chance.choices(self._even_columns, k=len(written))
        noises = chance.randbytes(len(written))
        width, stride, patches = self._fit.cell_width, self._fit.view.width, []
        with memoryview(picture) as view:
            for byte, place, noise in zip(written, places, noises, strict=True):
                # In a very small picture, some scanlines have no row of their own.
                if speck := self[blink << 11 | byte << 3 | noise & 7]:
                    for offset, pixels in speck:
                        view[place + offset : place + offset + width] = pixels
                    top, left = divmod(place + speck[0][0], stride)
                    patches.append((left, top, width, len(speck)))
        return patches
