"""A browser's keydown events as keys."""

from typing import Protocol

from retro.textmode import cp437
from retro.textmode.events import Key, typed

_NAMED = {
    **{f"F{number}": f"F{number}" for number in range(1, 11)},
    **{name: name.upper() for name in ("Home", "End", "Tab", "Enter", "Backspace", "Delete")},
    **{f"Arrow{name}": name.upper() for name in ("Left", "Right", "Up", "Down")},
    "PageUp": "PGUP",
    "PageDown": "PGDN",
    "Escape": "ESC",
}
_DIGITS = {f"{row}{digit}": str(digit) for row in ("Digit", "Numpad") for digit in range(10)}


class KeyDown(Protocol):
    """`key` is what the layout makes of the key, and `code` is its place on the keyboard."""

    key: str
    code: str
    shift: bool
    alt: bool
    control: bool
    meta: bool
    alt_graph: bool
    repeat: bool


def read_key(event: KeyDown) -> Key | None:
    """None for a key that stays the browser's, such as Ctrl-R, Alt-Left or F11."""
    text = event.key if len(event.key) == 1 else ""
    # Windows reports AltGr as Ctrl with Alt, and a Mac types accented letters with its Alt.
    third_level = bool(text) and (
        event.alt_graph or (event.alt and not text.isascii() and cp437.is_typable(text))
    )
    if event.meta or (event.control and not third_level) or (event.alt and not text):
        return None
    name = _name(event, text)
    if not name:
        return None
    return Key(name, text, event.shift, event.alt and not third_level, event.repeat)


def _name(event: KeyDown, text: str) -> str:
    """AZERTY's digit row, the keypad and letters that aren't Latin command by their place."""
    if event.code in _DIGITS and text != "?":
        return _DIGITS[event.code]
    if not text:
        return _NAMED.get(event.key, "")
    if not text.isascii() and event.code.startswith("Key"):
        return event.code.removeprefix("Key")
    return typed(text).name
