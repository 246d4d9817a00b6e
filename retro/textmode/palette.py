"""The colours of a picture. Pyxel has room for 256."""

from functools import lru_cache

from retro.textmode.adapters import BRIGHT, DARK, NORMAL, Display
from retro.textmode.beam import GAINS, LEVELS
from retro.textmode.fit import Fit

_ROOM = 256
# Round a tube. It is the grey that Pyxel puts round its frame, so the two can't be told apart.
BEZEL = 0x202224
# From the bezel into the shadow that it casts on the glass.
_BEZEL_SHADES = (BEZEL, 0x191A1C, 0x111213, 0x09090A)
# Between mixing the numbers (1) and mixing the light (2.2), which thins dark letters on white.
_GAMMA = 1.5
# Monochrome's brightest light. It leaves a byte's top bit free for the trail's arithmetic.
BRIGHTEST = 127
_LIGHT = {DARK: 0, NORMAL: 92, BRIGHT: BRIGHTEST}
# The share of its normal light that a tube's unlit phosphor gives back.
_UNLIT = 0.05


@lru_cache(maxsize=2048)
def _mix(paper: int, ink: int, share: float, gain: float = 1, gamma: float = 1) -> int:
    channels = zip(paper.to_bytes(3), ink.to_bytes(3), strict=True)
    mixed = [(a**gamma * (1 - share) + b**gamma * share) ** (1 / gamma) for a, b in channels]
    return int.from_bytes([round(channel * gain) for channel in mixed])


class Palette:
    """Begins with the display's own colours. Blends for letters' edges join as they are met."""

    def __init__(self, display: Display, fit: Fit) -> None:
        self.colors = list(display.palette)
        # Whether a blend has been refused for want of room, and an edge drawn hard.
        self.crowded = False
        self._own, self._tube = display.palette, fit.view.tube
        self._steps = 1 if fit.exact else 4 if self._tube else 6
        self._places = {color: place for place, color in enumerate(self.colors)}
        self._tables: dict[tuple[int, int, bool], bytes] = {}
        self._solids = [
            [self._place(_mix(color, color, 0, gain), 0) for color in self._own]
            for gain in (GAINS if self._tube else GAINS[:1])
        ]
        self.bezel = [self._place(shade, 0) for shade in _BEZEL_SHADES if self._tube]

    def _place(self, color: int, otherwise: int) -> int:
        if color not in self._places:
            if len(self.colors) == _ROOM:
                self.crowded = True
                return otherwise
            self._places[color] = len(self.colors)
            self.colors.append(color)
        return self._places[color]

    def table(self, ink: int, paper: int, blended: bool = True) -> bytes:
        """Translates a mask into this palette. Without `blended` it needs no new colour."""
        key = ink, paper, blended
        if key not in self._tables:
            self._tables[key] = self._table(*key).ljust(256, b"\0")
        return self._tables[key]

    def _table(self, ink: int, paper: int, blended: bool) -> bytes:
        steps, table = self._steps if blended and ink != paper else 1, b""
        for dimness, solids in enumerate(self._solids):
            # Edges are too thin to show every gain, and there is no room for them all.
            gain = GAINS[dimness // 3 * 3 + 1] if self._tube else 1
            blends = [
                self._place(
                    _mix(self._own[paper], self._own[ink], step / steps, gain, _GAMMA),
                    solids[ink if 2 * step >= steps else paper],
                )
                for step in range(1, steps)
            ]
            ramp = bytes([solids[paper], *blends, solids[ink]])
            table += _nearest_steps(steps).translate(ramp.ljust(256))
        return table


@lru_cache
def _nearest_steps(steps: int) -> bytes:
    return bytes(round(level * steps / (LEVELS - 1)) for level in range(LEVELS))


class Phosphor(Palette):
    """A monochrome tube has one ramp of light, so a brighter pixel has a higher number."""

    def __init__(self, display: Display) -> None:
        dark, normal, bright = display.palette
        unlit, knee = _mix(dark, normal, _UNLIT), _LIGHT[NORMAL]
        self.colors = [_mix(unlit, normal, light / knee) for light in range(knee)]
        self.colors += [
            _mix(normal, bright, light / (BRIGHTEST - knee))
            for light in range(BRIGHTEST - knee + 1)
        ]
        self.bezel = [len(self.colors) + shade for shade in range(len(_BEZEL_SHADES))]
        self.colors += _BEZEL_SHADES
        self.crowded, self._tables = False, {}

    def _table(self, ink: int, paper: int, blended: bool) -> bytes:
        start, rise = _LIGHT[paper], (_LIGHT[ink] - _LIGHT[paper]) / (LEVELS - 1)
        return bytes(round((start + rise * n) * gain) for gain in GAINS for n in range(LEVELS))


def palette_for(display: Display, fit: Fit) -> Palette:
    monochrome_tube = fit.view.tube and not display.adapter.has_color
    return Phosphor(display) if monochrome_tube else Palette(display, fit)
