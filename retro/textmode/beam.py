"""The shapes of characters at any size: how much of each pixel the beam lights.

A mask has a byte for each pixel of a cell: `dimness * LEVELS + level`. The level runs from paper
to ink, and the dimness is that of the gaps between scanlines. A palette turns both into colours.

Pixels are summed as the 16-bit digits of one large integer, so that a whole row is weighed and
laid into all the rows that it touches by a single multiplication.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from math import cos, erf, hypot, sqrt, tau

from retro.textmode.adapters import UNDERLINE_SCANLINE
from retro.textmode.fit import Fit

LEVELS = 32
# How bright a row of pixels is, by its dimness.
GAINS = (1.0, 0.94, 0.88, 0.82, 0.75, 0.68)
SHADES = range(0xB0, 0xB3)
# The shade characters repeat after this many dots and scanlines.
_SHADE_DOTS, _SHADE_SCANLINES = 4, 2
_JOINING_CODES = range(0xC0, 0xE0)

# The beam's softness and monochrome's halo, as standard deviations in dots.
_SOFTNESS, _HALO = 0.2, 1.5
_HALO_STRENGTH = 0.42
# A pixel's weights add up to these. A lit pixel's high byte is then 128, with room for the halo.
_ACROSS, _DOWN = 256, 128
_TO_LEVEL = bytes(min(LEVELS - 1, (high * (LEVELS - 1) + 64) // 128) for high in range(256))
# Below this many pixels a scanline, gaps that fall between pixels would beat against them.
_LEAST_UNEVEN_PITCH = 2.6


def _weights(pixels: int, dots: int, blur: float, total: int, stride: int) -> list[int]:
    """For each dot, its share of every pixel, as digits that are `stride` apart.

    The first and last dots reach beyond the cell, so that lines and blocks join their neighbours.
    """
    pitch, spread = pixels / dots, hypot(blur * pixels / dots, 0.29) * sqrt(2)
    shares = [0] * dots
    for pixel in range(pixels):
        edges = [dot * pitch - pixel for dot in range(1, dots)]
        if blur:
            covered = [(1 + erf((edge - 0.5) / spread)) / 2 for edge in edges]
        else:
            covered = [min(1.0, max(0.0, edge)) for edge in edges]
        steps = [0, *(round(total * part) for part in covered), total]
        for dot, (before, after) in enumerate(pairwise(steps)):
            shares[dot] |= after - before << 16 * stride * pixel
    return shares


def _dimness(pixels: int, scanlines: int) -> list[int]:
    """Of each row of a cell. A pure wave has no overtones to make moiré with the pixels."""
    pitch = pixels / scanlines
    if pitch < (_LEAST_UNEVEN_PITCH if pixels % scanlines else 2):
        return [0] * pixels
    deepest = len(GAINS) - 1 if pitch > 3.5 else 3
    wave = [deepest * (1 + cos(tau * (row + 1) / pitch)) / 2 for row in range(pixels)]
    if not pixels % scanlines:
        return [round(height * height / deepest) for height in wave]
    # Rounding the running total keeps the errors from gathering into bands.
    totals = [round(total) for total in accumulate(wave, initial=0.0)]
    return [min(deepest, after - before) for before, after in pairwise(totals)]


def _lay_out(shares: Sequence[int]) -> Callable[[int], int]:
    """Turns a scanline's bits, leftmost at the top, into its row of pixels."""

    @lru_cache(maxsize=512)
    def row(bits: int) -> int:
        return sum(share for place, share in enumerate(reversed(shares)) if bits >> place & 1)

    return row


class Beam:
    def __init__(self, fit: Fit) -> None:
        self._fit, adapter, tube = fit, fit.adapter, fit.view.tube
        self.width, self.height = width, height = fit.cell_width, fit.cell_height
        dots, scanlines = adapter.cell_width, adapter.scanlines
        self.dimness = _dimness(height, scanlines) if tube else [0] * height
        self._gaps = int.from_bytes(b"".join(bytes([d * LEVELS]) * width for d in self.dimness))
        # Forty columns have wider dots, but the same beam.
        softness = _SOFTNESS * fit.area.width / 80 if tube and width > 1.3 * dots else 0
        self._across = _lay_out(_weights(width, dots, softness, _ACROSS, 1))
        self._down = _weights(height, scanlines, 0, _DOWN, width)
        self.glows = tube and not adapter.has_color
        if self.glows:
            self._halo_across = _lay_out(_weights(width, dots, _HALO, _ACROSS, 1))
            strength = round(_DOWN * _HALO_STRENGTH)
            self._halo_down = _weights(height, scanlines, _HALO * 0.7, strength, width)
        # The scanline that the middle of each row of pixels lies in.
        self.scanline_of = [(2 * row + 1) * scanlines // (2 * height) for row in range(height)]
        self._grain = max(1, round(width / dots)), max(1, round(height / scanlines))
        self.mask = lru_cache(maxsize=1024)(self._mask)

    def shade_phases(self) -> list[int]:
        """For each cell, where a shade's pattern has got to, as the `phase` of its mask."""
        area, (across, down) = self._fit.area, self._grain
        if self._fit.exact:
            return [0] * (area.width * area.height)
        columns = [x * self.width % (_SHADE_DOTS * across) for x in range(area.width)]
        rows = [y * self.height % (_SHADE_SCANLINES * down) for y in range(area.height)]
        return [row << 10 | column for row in rows for column in columns]

    def _mask(self, code: int, phase: int, underlined: bool, cursor: bool, glowing: bool) -> bytes:
        adapter = self._fit.adapter
        if code in SHADES and not (self._fit.exact or cursor):
            levels = self._shade(adapter.font[code], *divmod(phase, 1 << 10))
        else:
            rows = list(adapter.font[code])
            if adapter.cell_width == 9:
                rows = [row << 1 | (row & 1 if code in _JOINING_CODES else 0) for row in rows]
            solid = (1 << adapter.cell_width) - 1
            if underlined:
                rows[UNDERLINE_SCANLINE] = solid
            for scanline in adapter.cursor_scanlines if cursor else ():
                rows[scanline] = solid
            light = sum(map(int.__mul__, map(self._across, rows), self._down))
            if glowing:
                light += sum(map(int.__mul__, map(self._halo_across, rows), self._halo_down))
            levels = _levels(light, self.width * self.height)
        return (int.from_bytes(levels) | self._gaps).to_bytes(len(levels))

    def _shade(self, glyph: bytes, top: int, left: int) -> bytes:
        """Resampled, so fine a pattern would beat against the pixels. So it is woven afresh from
        whole pixels, and runs on from cell to cell."""
        across, down = self._grain
        dots = [(left + x) // across % _SHADE_DOTS for x in range(self.width)]
        rows = [
            bytes([(bits >> 7 - dot & 1) * (LEVELS - 1) for dot in dots])
            for bits in glyph[:_SHADE_SCANLINES]
        ]
        if any(self.dimness):  # Where scanlines can be seen, the pattern must keep to them.
            scanlines = self.scanline_of
        else:
            scanlines = [(top + y) // down for y in range(self.height)]
        return b"".join([rows[scanline % _SHADE_SCANLINES] for scanline in scanlines])

    def levels_across(self, bits: int) -> bytes:
        """One row of pixels of a scanline with these dots."""
        return _levels(self._across(bits) * _DOWN, self.width)


def _levels(light: int, pixels: int) -> bytes:
    return light.to_bytes(2 * pixels, "little")[1::2].translate(_TO_LEVEL)


@lru_cache(maxsize=4)
def beam_for(fit: Fit) -> Beam:
    return Beam(fit)
