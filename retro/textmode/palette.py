"""The colours of a picture. Pyxel has room for 256."""

from functools import cache
from itertools import combinations, repeat
from math import dist

from retro.textmode.adapters import BRIGHT, DARK, NORMAL, Display
from retro.textmode.beam import GAINS, LEVELS

_ROOM = 256
# Round a tube. It is the grey that Pyxel puts round its frame, so the two can't be told apart.
BEZEL = 0x202224
# From the bezel into the shadow that it casts on the glass.
_BEZEL_SHADES = (BEZEL, 0x191A1C, 0x111213, 0x09090A)
# Between mixing the numbers (1) and mixing the light (2.2), which thins dark letters on white.
_GAMMA = 1.5
# How much ink there is in each blend.
_SHARES = (0.25, 0.5, 0.75)
_NEAREST_SHARE = bytes(round(level * (len(_SHARES) + 1) / (LEVELS - 1)) for level in range(LEVELS))
# Black, white, light grey and blue are half of most pairs, so their blends are the first in.
_COMMONEST = (0, 15, 7, 1)
# Monochrome's brightest light. It leaves a byte's top bit free for the trail's arithmetic.
BRIGHTEST = 127
_LIGHT = {DARK: 0, NORMAL: 92, BRIGHT: BRIGHTEST}
# The share of its normal light that a tube's unlit phosphor gives back.
_UNLIT = 0.05


Color = tuple[float, ...]


def _channels(color: int) -> Color:
    return tuple(color.to_bytes(3))


def _packed(color: Color) -> int:
    return int.from_bytes(map(round, color))


def _mix(paper: Color, ink: Color, share: float, gamma: float = 1) -> Color:
    pairs = zip(paper, ink, strict=True)
    return tuple([(a**gamma * (1 - share) + b**gamma * share) ** (1 / gamma) for a, b in pairs])


def _dimmed(color: Color, gain: float) -> Color:
    return color[0] * gain, color[1] * gain, color[2] * gain


def _seen(color: Color) -> Color:
    """Scaled so that distances are roughly what the eye makes of them."""
    return color[0] * 0.55, color[1] * 0.77, color[2] * 0.34


class Palette:
    """`colors` are 0xRRGGBB, and `bezel` is where those of a tube's surround are among them."""

    colors: list[int]
    bezel: range

    def __init__(self) -> None:
        self.table = cache(self._padded_table)

    def _padded_table(self, ink: int, paper: int, blended: bool) -> bytes:
        """Translates a mask into this palette. Without `blended`, edges may be left hard."""
        return self._table(ink, paper, blended).ljust(_ROOM, b"\0")

    def _table(self, ink: int, paper: int, blended: bool) -> bytes:
        raise NotImplementedError

    def _add_bezel(self) -> None:
        self.bezel = range(len(self.colors), len(self.colors) + len(_BEZEL_SHADES))
        self.colors += _BEZEL_SHADES


class Inks(Palette):
    """The display's own colours at each gain, and then blends for the edges of letters.

    There is no room to blend every pair. Those left out borrow the nearest colours of the others.
    """

    def __init__(self, display: Display, tube: bool, blends: bool) -> None:
        super().__init__()
        self._own, self._blends = list(map(_channels, display.palette)), blends
        self._gains = GAINS if tube else GAINS[:1]
        self._edge_gain = sum(self._gains) / len(self._gains)
        colors = [_dimmed(color, gain) for gain in self._gains for color in self._own]
        self._edges: dict[tuple[int, int], list[int]] = {}
        commonest = [*(n for n in _COMMONEST if n < len(self._own)), *range(len(self._own))]
        for one, other in combinations(dict.fromkeys(commonest), 2) if blends else ():
            if len(colors) + len(_SHARES) + len(_BEZEL_SHADES) <= _ROOM:
                places = range(len(colors), len(colors) + len(_SHARES))
                self._edges[one, other] = self._edges[other, one] = list(places)
                colors += [_dimmed(each, self._edge_gain) for each in self._mixes(one, other)]
        self._seen = list(map(_seen, colors))
        self.colors = list(map(_packed, colors))
        if tube:
            self._add_bezel()

    def _mixes(self, ink: int, paper: int) -> list[Color]:
        return [_mix(self._own[paper], self._own[ink], share, _GAMMA) for share in _SHARES]

    def _table(self, ink: int, paper: int, blended: bool) -> bytes:
        starts = range(0, len(self._gains) * len(self._own), len(self._own))
        if not (blended and self._blends) or ink == paper:
            return b"".join(
                bytes([at + paper] * (LEVELS // 2) + [at + ink] * (LEVELS // 2)) for at in starts
            )
        if ink > paper:  # The same colours, with the levels the other way round.
            twin = self.table(paper, ink, True)
            return b"".join(twin[n * LEVELS : (n + 1) * LEVELS][::-1] for n in range(len(starts)))
        mixes = self._mixes(ink, paper)
        edges = self._edges.get((ink, paper)) or [
            _nearest(_seen(_dimmed(each, self._edge_gain)), self._seen) for each in mixes
        ]
        # In a bright or a dim row, another of this pair's colours may be nearer.
        places = [*edges, *(at + own for at in starts for own in (ink, paper))]
        choices = [self._seen[place] for place in places]
        seen_mixes, table = list(map(_seen, mixes)), b""
        for at, gain in zip(starts, self._gains, strict=True):
            between = [places[_nearest(_dimmed(each, gain), choices)] for each in seen_mixes]
            table += _NEAREST_SHARE.translate(bytes([at + paper, *between, at + ink]).ljust(256))
        return table


def _nearest(color: Color, choices: list[Color]) -> int:
    distances = list(map(dist, repeat(color), choices))
    return distances.index(min(distances))


class Phosphor(Palette):
    """A monochrome tube has one ramp of light, so a brighter pixel has a higher number."""

    def __init__(self, display: Display) -> None:
        super().__init__()
        dark, normal, bright = map(_channels, display.palette)
        unlit, knee = _mix(dark, normal, _UNLIT), _LIGHT[NORMAL]
        ramp = [_mix(unlit, normal, light / knee) for light in range(knee)]
        ramp += [_mix(normal, bright, n / (BRIGHTEST - knee)) for n in range(BRIGHTEST - knee + 1)]
        self.colors = list(map(_packed, ramp))
        self._add_bezel()

    def _table(self, ink: int, paper: int, blended: bool) -> bytes:
        start, rise = _LIGHT[paper], (_LIGHT[ink] - _LIGHT[paper]) / (LEVELS - 1)
        return bytes(round((start + rise * n) * gain) for gain in GAINS for n in range(LEVELS))


@cache
def palette_for(display: Display, tube: bool, blends: bool) -> Palette:
    monochrome_tube = tube and not display.adapter.has_color
    return Phosphor(display) if monochrome_tube else Inks(display, tube, blends)
