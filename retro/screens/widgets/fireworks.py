"""Fireworks for a win, as a function of the frame alone."""

from math import cos, sin, tau

from retro.screens.framework.canvas import Canvas, Ink
from retro.screens.widgets.win_show import FINALE_FRAMES
from retro.textmode.geometry import Rect

_LAUNCH_EVERY = 16
_BURST_FRAMES = 40
_SPARKS = 14
_COLORS = (14, 12, 11, 15, 13, 10)


def _is_clear(canvas: Canvas, x: int, y: int, backdrop: int) -> bool:
    """A spark in a word or next to a figure would be read as part of it."""
    near = (at for at in (x - 1, x, x + 1) if canvas.bounds.contains(at, y))
    return canvas.cells.attribute_at(x, y) == backdrop and not any(
        canvas.cells.character_at(at, y).isalnum() for at in near
    )


def paint_fireworks(canvas: Canvas, area: Rect, frame: int, sparks: str, sky: Ink) -> None:
    """Each burst is made of one of the `sparks`, and shows only on cells in the role `sky`."""
    backdrop = canvas.attribute(sky)
    for burst, start in enumerate(range(0, FINALE_FRAMES - _BURST_FRAMES, _LAUNCH_EVERY)):
        age = (frame - start) / _BURST_FRAMES
        if not 0 <= age < 1:
            continue
        # Irrational steps scatter the bursts evenly with no random numbers.
        centre_x = area.x + area.width * (0.1 + 0.8 * (burst * 0.618 % 1))
        centre_y = area.y + area.height * (0.2 + (burst * 0.414) % 0.5)
        radius = 6 * (1 - (1 - age) ** 2)
        character = sparks[burst % len(sparks)] if age < 0.7 else "∙"
        color = _COLORS[burst % len(_COLORS)] if canvas.has_color else 0x0F
        for spark in range(_SPARKS):
            angle = tau * spark / _SPARKS
            x = round(centre_x + 2 * radius * cos(angle))
            y = round(centre_y + radius * sin(angle) * 0.8 + 2 * age**2)
            if area.contains(x, y) and _is_clear(canvas, x, y, backdrop):
                canvas.draw(x, y, character, backdrop & 0xF0 | color)
