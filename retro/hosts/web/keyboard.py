"""A browser's keydown events as keys."""

from typing import Protocol

from retro.textmode import cp437
from retro.textmode.events import WITH_CTRL, Key, typed

_NAMED = {
    **{f"F{number}": f"F{number}" for number in range(1, 11)},
    **{name: name.upper() for name in ("Home", "End", "Tab", "Enter", "Backspace", "Delete")},
    **{f"Arrow{name}": name.upper() for name in ("Left", "Right", "Up", "Down")},
    "PageUp": "PGUP",
    "PageDown": "PGDN",
    "Escape": "ESC",
}
_DIGITS = {f"{row}{digit}": str(digit) for row in ("Digit", "Numpad") for digit in range(10)}
# The marks that Hebrew, Greek and Bulgarian have in the places of Q and W.
_NOT_LATIN = {("KeyQ", "/"), ("KeyW", "'"), ("KeyQ", ";"), ("KeyQ", ",")}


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


def read_key(event: KeyDown, typing: bool = True) -> Key | None:
    """None for a key that stays the browser's, such as Ctrl-R, Alt-Left or F11.

    Where the screen is not `typing`, AltGr and a Mac's Option are Alt, whatever they would type.
    """
    # One Arabic key types two letters. The names of the other keys are all ASCII.
    text = event.key if len(event.key) == 1 or not event.key.isascii() else ""
    alt = event.alt or event.alt_graph
    if (event.control or event.meta) and not alt:
        command = WITH_CTRL.get(_name(event, text))
        return Key("REDO" if event.shift else command, repeat=event.repeat) if command else None
    # Option with E, U, I or N begins an accent on a Mac.
    if alt and event.key == "Dead" and not typing and event.code.startswith("Key"):
        return Key(event.code.removeprefix("Key"), "", event.shift, True, event.repeat)
    # Windows reports AltGr as Ctrl with Alt, and a Mac types with its Option: å, or a German @.
    third_level = bool(text) and (event.alt_graph or (event.alt and _is_option_text(event)))
    if event.meta or (event.control and not (text and event.alt_graph)) or (event.alt and not text):
        return None
    name = _name(event, text)
    if not name:
        return None
    types = third_level and (typing or text == "?")
    return Key(name, text, event.shift, bool(text) and alt and not types, event.repeat)


def _is_option_text(event: KeyDown) -> bool:
    return cp437.is_typable(event.key) and not (event.key.isascii() and event.key.isalnum())


def _name(event: KeyDown, text: str) -> str:
    """AZERTY's digit row, the keypad's digits and letters that aren't Latin command by place."""
    if event.code in _DIGITS and text != "?" and (text or event.code.startswith("Digit")):
        return _DIGITS[event.code]
    if not text:  # With Num Lock off, the keypad's keys have these names too.
        return _NAMED.get(event.key, "")
    if event.code.startswith("Key") and (not text.isascii() or (event.code, text) in _NOT_LATIN):
        return event.code.removeprefix("Key")
    return typed(text).name
