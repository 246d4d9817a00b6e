"""Buttons large enough for a finger: two rows of a phone's screen, or more."""

from bisect import bisect_left
from collections.abc import Sequence
from textwrap import wrap

from retro.screens.framework.canvas import Canvas, Ink
from retro.screens.framework.layer import Binding
from retro.screens.framework.roles import Role
from retro.screens.framework.theme import REVERSE
from retro.textmode.geometry import Rect

BUTTON_ROWS = 2
# The rows of a sideways phone are lower.
SIDEWAYS_ROWS = 3
# With its gap, this is 44 pixels of an upright phone.
_NARROWEST = 5


def button_height(bounds: Rect) -> int:
    return BUTTON_ROWS if bounds.narrow else SIDEWAYS_ROWS


def row_role(chosen: bool) -> Role:
    """Of a large row of a list. In monochrome only the chosen one is in reverse video."""
    return "panel choice" if chosen else "list row"


def paint_slab(canvas: Canvas, area: Rect, ink: Ink, lines: int) -> Rect:
    """A button's face, with gaps round it. Returns the room in its middle for so many lines."""
    face = area.sized(area.width - 1, area.height)
    spare = max(0, face.height - lines)
    # The words are in the middle of a face that has half rows at its top, and if need be its foot.
    edges = [(face.row(0), "▄"), (face.row(-1), "▀")][: spare and 2 - spare % 2]
    canvas.fill(face.below(bool(edges)).sized(face.width, face.height - len(edges)), ink)
    if not edges:
        canvas.fill(face.row(-1), ink, "_")
    for edge, block in edges:
        if canvas.bounds.contains(*edge[:2]) and canvas.cells.character_at(*edge[:2]) == "▒":
            canvas.fill(edge, "shadow")  # Half a cell can't show a backdrop's pattern.
        if canvas.has_color or canvas.attribute(ink) == REVERSE:
            canvas.half_block(edge.x, edge.y, block * edge.width, ink)
        else:
            canvas.fill(edge, ink, "─" if block == "▄" else " ")
    return face.below((spare + 1) // 2).sized(face.width, face.height - spare)


def paint_button(canvas: Canvas, area: Rect, binding: Binding, ink: Ink = "button") -> None:
    """Its key is named under its words, unless the player is tapping."""
    lines = wrap(binding.caption, area.width - 1) or [""]
    if binding.shows_key and len(lines) < area.height and 0 < len(binding.label) < area.width:
        lines.append(binding.label)
    face = paint_slab(canvas, area, ink, len(lines))
    for row, line in enumerate(lines):
        canvas.centered(face.row(row), line, ink)
    canvas.target(
        area, binding.action, shows=(binding.caption, binding.keys), costly=binding.costly
    )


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
        # Spare columns are shared out in pairs, which keeps the words in the middle.
        pairs, extra = divmod((area.width - sum(map(_width, row))) // 2, len(row))
        widths = [_width(binding) + 2 * (pairs + (at < extra)) for at, binding in enumerate(row)]
        line = area.below(number * height).split_rows(height)[0]
        for binding, place in zip(row, line.split(*widths), strict=True):
            paint_button(canvas, place, binding, ink)


def paint_list_button(canvas: Canvas, area: Rect, words: str, value: str, chosen: bool) -> None:
    """A row of a list, with its value to the right and a mark if the cursor is on it."""
    ink = row_role(chosen)
    lines = wrap(words, area.width - 3 - len(value) - bool(value))
    face = paint_slab(canvas, area, ink, len(lines))
    canvas.text(face, "►" if chosen else "", ink)
    for row, line in enumerate(lines):
        canvas.text(face.row(row).after(1), line, ink)
    canvas.right_aligned(face.inset(1), value, ink)
