"""Golf's keys as large buttons and a menu, for forty columns or a finger."""

from collections.abc import Sequence

from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.games.golf.layout import Layout
from retro.screens.widgets.buttons import paint_button
from retro.screens.widgets.keys import paint_key_bar
from retro.textmode.geometry import REST

# The keys of each part, by their first chord.
_IN_PLAY, _BETWEEN_HOLES = ("D", "U", "H", "C", "M"), ("F1", "F4", "F2", "M")
_MENU = (("R", "U", "S", "F4", "?"), ("F3", "F6", "F7", "F8"), ("F2", "F10", "Q"))


def _named(bindings: Sequence[Binding], chords: Sequence[str]) -> list[Binding]:
    return [key for chord in chords for key in bindings if key.label and chord in key.chords][
        : len(chords)
    ]


def menu_groups(bindings: Sequence[Binding]) -> list[list[Binding]]:
    return [_named(bindings, group) for group in _MENU]


def paint_large_keys(
    canvas: Canvas, layout: Layout, keys: Sequence[Binding], playing: bool
) -> None:
    buttons = _named(keys, _IN_PLAY if playing else _BETWEEN_HOLES)
    if canvas.bounds.narrow:
        paint_key_bar(canvas, buttons)
        return
    # Sideways there is room for Quit Hole too, well away from the rest.
    upper, _, last = layout.options.split_rows(8, REST, 4)
    places = [place for row in upper.split_rows(4, 4) for place in row.split(11, 11)]
    places += last.split(9, REST, 9)[::2]
    for binding, place in zip([*buttons, *_named(keys, ["F10"] * playing)], places, strict=False):
        paint_button(canvas, place, binding)
