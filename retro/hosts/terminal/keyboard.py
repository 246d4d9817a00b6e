"""What a character or an escape sequence means as a key. blessed knows the sequences."""

import re
from enum import Enum

from blessed import Terminal
from blessed.keyboard import get_keyboard_codes, get_keyboard_sequences, resolve_sequence

from retro.hosts.terminal.sequences import ESC
from retro.textmode.events import NAMED_KEYS, Key, typed


class Control(Enum):
    """The keys that, with Ctrl, speak to the host and not to the game."""

    INTERRUPT = "C"
    SUSPEND = "Z"
    REDRAW = "L"


_CONTROLS = {control.value: control for control in Control}
_SHIFT, _ALT, _CTRL, _LOCKS = 1, 2, 4, 64 | 128
_NAMES = {"ESCAPE": "ESC", "PGDOWN": "PGDN", "PAGE_UP": "PGUP", "PAGE_DOWN": "PGDN"}
_NAMES.update((name, name) for name in NAMED_KEYS if name != "SPACE")
_DECORATION = re.compile(r"KEY_|KP_|SHIFT_|ALT_|_REPEATED")
# blessed reports the first five as letters with Ctrl, and misses the rest on some terminals.
_PLAIN = {
    **dict.fromkeys("\r\n", Key("ENTER")),
    **dict.fromkeys("\b\x7f", Key("BACKSPACE")),
    "\t": Key("TAB"),
    ESC: Key("ESC"),
    f"{ESC}[Z": Key("TAB", shift=True),
    **{f"{ESC}[{10 + number}~": Key(f"F{number}") for number in range(1, 6)},
    **{f"{ESC}[[{letter}": Key(f"F{number}") for number, letter in enumerate("ABCDE", 1)},
}
# It looks like F3 with a modifier.
_CURSOR_REPORT = re.compile(r"\x1b\[\d+;\d+R")
_LONGEST_KEY = 64
_PASTE_BEGINS = f"{ESC}[200~"
# On a Cyrillic or a Greek keyboard, a key commands what the Latin letter in its place does.
_LATIN_TWINS = str.maketrans(
    "ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬІ" + "ΕΡΤΥΘΙΟΠΑΣΔΦΓΗΞΚΛΖΧΨΩΒΝΜ",
    "QWERTYUIOPASDFGHJKLZXCVBNMS" + "ERTYUIOPASDFGHJKLZXCVBNM",
)


def _typing(character: str) -> Key | None:
    if len(character) != 1 or not character.isprintable():
        return None
    return Key(typed(character).name.translate(_LATIN_TWINS), character)


class Keyboard:
    def __init__(self, terminal: Terminal) -> None:
        self._sequences, self._codes = get_keyboard_sequences(terminal), get_keyboard_codes()
        self._pasting = False

    def read(self, sequence: str) -> Key | Control | None:
        if sequence.startswith(ESC):
            self._pasting = sequence == _PASTE_BEGINS
        if self._pasting:  # Pasted text types, but commands nothing.
            return Key("", sequence) if sequence.isprintable() else None
        if sequence in _PLAIN:
            return _PLAIN[sequence]
        if len(sequence) == 1:
            return _typing(sequence) or _CONTROLS.get(chr(ord(sequence) ^ 0x40))
        if len(sequence) > _LONGEST_KEY or _CURSOR_REPORT.fullmatch(sequence):
            return None
        try:
            return self._escaped(sequence)
        except (ValueError, OverflowError):  # It names a character that doesn't exist.
            return None

    def _escaped(self, sequence: str) -> Key | Control | None:
        stroke = resolve_sequence(sequence, self._sequences, self._codes, final=True)
        if str(stroke) != sequence or stroke.released:
            return None
        name = _NAMES.get(_DECORATION.sub("", stroke.name or ""))
        key = Key(name) if name else _typing(stroke.value)
        held = stroke.modifiers_bits & ~_LOCKS
        if key and held == _CTRL:
            return _CONTROLS.get(key.name)
        if not key or held & ~(_SHIFT | _ALT):
            return None
        key = key._replace(shift=bool(held & _SHIFT), repeat=stroke.repeated)
        return key._replace(text="", alt=True) if held & _ALT else key
