"""An attribute byte in a terminal's terms, at whatever depth of colour it has."""

from collections.abc import Callable
from itertools import compress
from typing import NamedTuple

from retro.textmode.adapters import BRIGHT, Display, display_named

TRUE_COLOR = 1 << 24
_BOLD, _UNDERLINE, _BLINK, _REVERSE, _NOT_BOLD = "1", "4", "5", "7", "22"
# The CGA's low bit is blue, and a terminal's is red.
_ANSI_ORDER = (0, 4, 2, 6, 1, 5, 3, 7)


class Pen(NamedTuple):
    """Parameters of the SGR sequence. Without colour the first two are empty."""

    foreground: str = ""
    background: str = ""
    effects: tuple[str, ...] = ()
    # It writes in the colour of its background.
    invisible: bool = False

    @property
    def for_a_space(self) -> "Pen":
        """Without what a space doesn't show, so that a change to that alone sends nothing."""
        if _UNDERLINE in self.effects:
            return self
        return Pen("", self.background, (_REVERSE,) if _REVERSE in self.effects else ())

    def after(self, last: "Pen | None") -> tuple[str, "Pen"]:
        """The sequence that changes to this pen, and the pen that is then in force."""
        parts: list[str] = []
        if last is None or last.effects != self.effects:
            parts, last = ["0", *self.effects], Pen()
        colors = zip(self[:2], last[:2], strict=True)
        parts += [new for new, old in colors if new and new != old]
        in_force = self._replace(foreground=self.foreground or last.foreground)
        return (f"\x1b[{';'.join(parts)}m" if parts else ""), in_force


def _channels(color: int) -> tuple[int, int, int]:
    return color >> 16, color >> 8 & 0xFF, color & 0xFF


def _lightness(color: int) -> int:
    red, green, blue = _channels(color)
    return 3 * red + 6 * green + blue


def _nearest_dark_cga(color: int) -> int:
    def distance(index: int) -> int:
        pairs = zip(_channels(display_named("cga").palette[index]), _channels(color), strict=True)
        return sum((a - b) ** 2 for a, b in pairs)

    return min(range(8), key=distance)


def _on_dark_paper(ink: int, paper: int) -> tuple[int, int]:
    """With eight colours only ink can be bright. It must not be lost in paper that is darkened."""
    dark = paper % 8
    if ink == paper:
        return dark, dark
    return paper if ink == dark else ink, dark


class Colors(NamedTuple):
    """`number` is 0 for none. `nearest` gives the closest of 256 to a red, green and blue."""

    number: int
    nearest: Callable[[int, int, int], int]

    def pen(self, display: Display, attribute: int, blink: bool) -> Pen:
        look = display.adapter.look(attribute, blink)
        ink, paper = look.foreground, look.background
        effects = tuple(compress((_UNDERLINE, _BLINK), (look.underlined, look.blinks)))
        if self.number == 8 and display.adapter.has_color:
            ink, paper = _on_dark_paper(ink, paper)
        if self.number:
            colors = self._color(display, ink, 30), self._color(display, paper, 40)
            return Pen(*colors, effects, ink == paper)
        if _lightness(display.palette[ink]) < _lightness(display.palette[paper]):
            effects += (_REVERSE,)
        elif ink > 8 if display.adapter.has_color else ink == BRIGHT:
            effects += (_BOLD,)
        return Pen(effects=effects, invisible=ink == paper)

    def _color(self, display: Display, index: int, base: int) -> str:
        color = display.palette[index]
        if self.number >= TRUE_COLOR:
            return "{};2;{};{};{}".format(base + 8, *_channels(color))
        if self.number >= 256:
            return f"{base + 8};5;{self.nearest(*_channels(color))}"
        # A terminal's sixteen are the CGA's by name, and by name no two can fall together.
        if not display.adapter.has_color and index:
            index = _nearest_dark_cga(display.palette[1]) + (8 if index == BRIGHT else 0)
        code = str(base + _ANSI_ORDER[index % 8] + (60 if index >= 8 else 0))
        # To the Linux console a bright ink means bold, which would brighten the next ink too.
        return f"{_NOT_BOLD};{code}" if self.number == 8 and base == 30 and index < 8 else code
