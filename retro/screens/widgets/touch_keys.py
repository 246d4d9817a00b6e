"""A keyboard painted on the screen, for a mouse where the host has no keyboard to offer."""

from collections.abc import Callable
from functools import partial

from retro.screens.framework.canvas import Canvas
from retro.textmode.events import Key, typed
from retro.textmode.geometry import Rect

_ROWS = ("1234567890", "QWERTYUIOP", "ASDFGHJKL-", "ZXCVBNM.*?")
_WIDE_KEYS = (
    ("Erase", Key("BACKSPACE")),
    ("Space", typed(" ")),
    ("Enter", Key("ENTER")),
    ("Esc", Key("ESC")),
)
TOUCH_ROWS = 2 * len(_ROWS)


def paint_touch_keys(
    canvas: Canvas, area: Rect, press: Callable[[Key], None], digits_only: bool = False
) -> None:
    """Along the top of the area."""
    rows, pitch = _ROWS[:1] if digits_only else _ROWS, area.width // 13
    canvas.fill(area.split_rows(2 * len(rows) + 1)[0], "status")
    for row, (characters, wide_key) in enumerate(zip(rows, _WIDE_KEYS, strict=False)):
        keys = [*((character, typed(character)) for character in characters), wide_key]
        line = area.below(2 * row).split_rows(2)[0].after(pitch // 2)
        places = line.split(*[pitch] * len(characters), pitch * 5 // 2)
        for (label, key), place in zip(keys, places, strict=True):
            canvas.half_block(place.x, place.y, "▄" * (place.width - 1), "touch key")
            canvas.text(place.row(1), label.center(place.width - 1), "touch key")
            canvas.target(place, partial(press, key))
