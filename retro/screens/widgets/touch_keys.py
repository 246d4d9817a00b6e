"""A keyboard painted on the screen, for typing by touch or by mouse."""

from collections.abc import Callable
from functools import partial

from retro.screens.canvas import Canvas
from retro.textmode.cells import COLUMNS, ROWS, Rect
from retro.textmode.events import Key, typed

_ROWS = ("1234567890", "QWERTYUIOP", "ASDFGHJKL-", "ZXCVBNM.*?")
_WIDE_KEYS = (
    ("◄ Erase", Key("BACKSPACE")),
    ("Esc", Key("ESC")),
    ("Space", typed(" ")),
    ("Enter", Key("ENTER")),
)
_PITCH = 6
TOUCH_AREA = Rect(0, ROWS - 2 * len(_ROWS), COLUMNS, 2 * len(_ROWS))


def paint_touch_keys(
    canvas: Canvas, press: Callable[[Key], None], top: int = TOUCH_AREA.y, digits_only: bool = False
) -> None:
    rows = _ROWS[:1] if digits_only else _ROWS
    canvas.fill(Rect(0, top, COLUMNS, 2 * len(rows) + 1), "status")
    for row, (characters, (wide_label, wide_key)) in enumerate(zip(rows, _WIDE_KEYS, strict=False)):
        keys = [(character, typed(character), _PITCH) for character in characters]
        x, y = 3, top + 2 * row
        for label, key, width in (*keys, (wide_label, wide_key, 15)):
            canvas.half_block(x, y, "▄" * (width - 1), "touch key")
            canvas.text(x, y + 1, label.center(width - 1), "touch key")
            canvas.target(Rect(x, y, width, 2), partial(press, key))
            x += width
