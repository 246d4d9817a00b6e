"""Buttons large enough for a finger: two rows of a phone's screen, or more."""

from bisect import bisect_left
from collections.abc import Sequence
from textwrap import wrap

from retro.screens.framework.canvas import Canvas, Ink
from retro.screens.framework.layer import Binding
from retro.screens.framework.roles import Role
from retro.textmode.geometry import Rect

BUTTON_ROWS = 2
# The rows of a sideways phone are lower.
SIDEWAYS_ROWS = 3
# With the half cell at each side, this is 44 pixels of an upright phone.
_NARROWEST = 5


def button_height(bounds: Rect) -> int:
    return BUTTON_ROWS if bounds.narrow else SIDEWAYS_ROWS


def row_role(chosen: bool) -> Role:
    """Of a large row of a list. In monochrome only the chosen one is in reverse video."""
    return "panel choice" if chosen else "list row"


def paint_slab(canvas: Canvas, area: Rect, ink: Ink) -> Rect:
    """A button's face, with an edge along its foot. Returns the room for its words."""
    face = area.sized(area.width - 1, area.height)
    canvas.fill(face, ink)
    canvas.fill(face.row(-1), ink, "_")
    for y in range(area.y, area.bottom):
        canvas.half_block(face.right, y, "▌", ink)
    return face


def paint_button(canvas: Canvas, area: Rect, binding: Binding, ink: Ink = "button") -> None:
    """Its key is named under its words, unless the player is tapping."""
    face = paint_slab(canvas, area, ink)
    lines = wrap(binding.caption, face.width) or [""]
    if binding.shows_key and len(lines) < face.height and 0 < len(binding.label) <= face.width:
        lines.append(binding.label)
    for row, line in enumerate(lines, (face.height - len(lines)) // 2):
        canvas.centered(face.row(row), line, ink)
    canvas.target(area, binding.action, shows=binding.caption, costly=binding.costly)


def _width(binding: Binding) -> int:
    return max(_NARROWEST, len(binding.caption) + 1)


def button_rows(bindings: Sequence[Binding], width: int) -> list[list[Binding]]:
    """As few rows as will do, filled evenly."""
    widths = [_width(binding) for binding in bindings]

    def filled(room: int) -> list[list[Binding]]:
        rows: list[list[Binding]] = [[]]
        used = 0
        for binding, needed in zip(bindings, widths, strict=True):
            if rows[-1] and used + needed > room:
                rows.append([])
                used = 0
            rows[-1].append(binding)
            used += needed
        return rows

    fewest = len(filled(width))
    return filled(bisect_left(range(width), True, key=lambda room: len(filled(room)) <= fewest))


def paint_buttons(canvas: Canvas, area: Rect, bindings: Sequence[Binding], ink: Ink) -> None:
    rows = button_rows(bindings, area.width) if bindings else []
    for number, row in enumerate(rows):
        height = max(BUTTON_ROWS, min(SIDEWAYS_ROWS, area.height // len(rows)))
        spare, extra = divmod(area.width - sum(map(_width, row)), len(row))
        widths = [_width(binding) + spare + (at < extra) for at, binding in enumerate(row)]
        line = area.below(number * height).split_rows(height)[0]
        for binding, place in zip(row, line.split(*widths), strict=True):
            paint_button(canvas, place, binding, ink)


def paint_list_button(canvas: Canvas, area: Rect, words: str, value: str, chosen: bool) -> None:
    """A row of a list, with its value to the right and a mark if the cursor is on it."""
    ink = row_role(chosen)
    face = paint_slab(canvas, area, ink)
    lines = wrap(words, face.width - 2 - len(value) - bool(value))
    face = face.below(max(0, face.height - len(lines)) // 2)
    canvas.text(face, "►" if chosen else "", ink)
    for row, line in enumerate(lines):
        canvas.text(face.row(row).after(1), line, ink)
    canvas.right_aligned(face.inset(1), value, ink)
