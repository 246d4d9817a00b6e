"""What a character or an escape sequence means as a key. blessed knows the sequences."""

import re
import sys
from enum import Enum

from blessed import Terminal
from blessed.keyboard import get_keyboard_codes, get_keyboard_sequences, resolve_sequence

from retro.hosts.terminal.sequences import ESC
from retro.textmode.events import NAMED_KEYS, WITH_CTRL, Key, typed


class Control(Enum):
    """The keys that, with Ctrl, speak to the host and not to the game."""

    INTERRUPT = "C"
    SUSPEND = "Z"
    REDRAW = "L"


_WITH_CTRL: dict[str, Key | Control] = {letter: Key(name) for letter, name in WITH_CTRL.items()}
# Windows can't suspend a program, so there Ctrl-Z is Undo, as it is in the window.
_WITH_CTRL.update(
    (control.value, control)
    for control in Control
    if control is not Control.SUSPEND or sys.platform != "win32"
)
_SHIFT, _ALT, _CTRL, _LOCKS = 1, 2, 4, 64 | 128
_NAMES = {"ESCAPE": "ESC", "PGDOWN": "PGDN", "PAGE_UP": "PGUP", "PAGE_DOWN": "PGDN"}
_NAMES.update((name, name) for name in NAMED_KEYS if name != "SPACE")
# terminfo's names for keys with Shift.
_SHIFTED = {"SDC": "DELETE", "SPREVIOUS": "PGUP", "SNEXT": "PGDN"}
_SHIFTED.update((f"S{name}", name) for name in ("LEFT", "RIGHT", "HOME", "END"))
_DECORATION = re.compile(r"KEY_|KP_|SHIFT_|ALT_|CTRL_|_REPEATED")
# blessed reports the first five as letters with Ctrl, and misses the rest on some terminals.
_PLAIN = {
    **dict.fromkeys("\r\n", Key("ENTER")),
    **dict.fromkeys("\b\x7f", Key("BACKSPACE")),
    "\t": Key("TAB"),
    ESC: Key("ESC"),
    **dict.fromkeys((f"{ESC}[Z", f"{ESC}\t"), Key("TAB", shift=True)),
    **{f"{ESC}[{10 + number}~": Key(f"F{number}") for number in range(1, 6)},
    **{f"{ESC}[[{letter}": Key(f"F{number}") for number, letter in enumerate("ABCDE", 1)},
}
# It looks like F3 with a modifier.
_CURSOR_REPORT = re.compile(r"\x1b\[\d+;\d+R")
_LONGEST_KEY = 64
# Latin letters, with and without accents, end here.
_FIRST_OTHER_SCRIPT = "\u0370"
# A key commands what the Latin letter in its place does. Where the terminal doesn't say which that
# is, a Cyrillic or a Greek keyboard is taken to have its usual layout.
_LATIN_TWINS = str.maketrans(
    "ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬІ" + "ΕΡΤΥΘΙΟΠΑΣΔΦΓΗΞΚΛΖΧΨΩΒΝΜ",
    "QWERTYUIOPASDFGHJKLZXCVBNMS" + "ERTYUIOPASDFGHJKLZXCVBNM",
)


def _typing(character: str) -> Key | None:
    if len(character) != 1 or not character.isprintable():
        return None
    return Key(typed(character).name.translate(_LATIN_TWINS), character)


def _in_place(character: str, place: str) -> Key | None:
    """`place` is the key's name on a US keyboard, if the terminal has told it."""
    key = _typing(character)
    foreign = character >= _FIRST_OTHER_SCRIPT or (place.isdigit() and character != "?")
    return key._replace(name=place) if key and foreign and len(place) == 1 else key


class Keyboard:
    def __init__(self, terminal: Terminal) -> None:
        self._sequences, self._codes = get_keyboard_sequences(terminal), get_keyboard_codes()

    def read(self, sequence: str) -> Key | Control | None:
        if sequence.startswith(ESC * 2):
            key = self.read(sequence[1:])
            return key._replace(text="", alt=True) if isinstance(key, Key) else None
        if sequence in _PLAIN:
            return _PLAIN[sequence]
        if len(sequence) == 1:
            return _typing(sequence) or _WITH_CTRL.get(chr(ord(sequence) ^ 0x40))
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
        name = _DECORATION.sub("", stroke.name or "")
        if name in _SHIFTED:
            return Key(_SHIFTED[name], shift=True)
        key = Key(_NAMES[name]) if name in _NAMES else _in_place(stroke.value, name)
        held = stroke.modifiers_bits & ~_LOCKS
        if key and held == _CTRL:
            chord = _WITH_CTRL.get(key.name)
            return chord._replace(repeat=stroke.repeated) if isinstance(chord, Key) else chord
        if not key or held & ~(_SHIFT | _ALT):
            return None
        key = key._replace(shift=bool(held & _SHIFT), repeat=stroke.repeated)
        return key._replace(text="", alt=True) if held & _ALT else key
