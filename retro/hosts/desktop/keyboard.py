"""Pyxel's two ordered streams, keys and text, merged into key events. None is lost."""

from collections.abc import Callable, Iterator, Sequence

import pyxel

from retro.hosts.desktop.layouts import latin_twin
from retro.textmode.events import WITH_CTRL, Key, typed

_NAMED = {
    **{getattr(pyxel, f"KEY_F{number}"): f"F{number}" for number in range(1, 11)},
    **{
        getattr(pyxel, f"KEY_{name}"): name
        for name in ("LEFT", "RIGHT", "UP", "DOWN", "HOME", "END", "TAB", "BACKSPACE", "DELETE")
    },
    pyxel.KEY_PAGEUP: "PGUP",
    pyxel.KEY_PAGEDOWN: "PGDN",
    pyxel.KEY_RETURN: "ENTER",
    pyxel.KEY_KP_ENTER: "ENTER",
    pyxel.KEY_ESCAPE: "ESC",
}
_KEYPAD = {
    **{getattr(pyxel, f"KEY_KP_{digit}"): str(digit) for digit in range(10)},
    pyxel.KEY_KP_PERIOD: ".",
    pyxel.KEY_KP_MULTIPLY: "*",
    pyxel.KEY_KP_MINUS: "-",
    pyxel.KEY_KP_PLUS: "+",
    pyxel.KEY_KP_DIVIDE: "/",
}
# With Num Lock off, the keypad types nothing and is these keys instead. 5 and 0 do nothing.
_UNLOCKED = {
    pyxel.KEY_KP_7: "HOME", pyxel.KEY_KP_8: "UP", pyxel.KEY_KP_9: "PGUP",
    pyxel.KEY_KP_4: "LEFT", pyxel.KEY_KP_5: "", pyxel.KEY_KP_6: "RIGHT",
    pyxel.KEY_KP_1: "END", pyxel.KEY_KP_2: "DOWN", pyxel.KEY_KP_3: "PGDN",
    pyxel.KEY_KP_0: "", pyxel.KEY_KP_PERIOD: "DELETE",
}  # fmt: skip
FULL_SCREEN = Key("ENTER", alt=True)
PASTE = Key("PASTE")
_SHIFT, _ALT, _ALT_GR, _CONTROL = pyxel.KEY_SHIFT, pyxel.KEY_ALT, pyxel.KEY_RALT, pyxel.KEY_CTRL
_MODIFIERS = (_SHIFT, _ALT, _ALT_GR, _CONTROL, pyxel.KEY_GUI)
_FIRST_NON_CHARACTER = 0x110000
_REPEAT_AFTER_FRAMES, _REPEAT_EVERY_FRAMES = 24, 3


def _character(code: int) -> str:
    """What is printed on the key, if it is one that types."""
    if code in _KEYPAD:
        return _KEYPAD[code]
    return chr(code) if ord(" ") <= code < _FIRST_NON_CHARACTER and code not in _NAMED else ""


def _could_type(code: int, character: str) -> bool:
    """Of a keypad key. Its point is a comma in much of the world."""
    return character in (".," if code == pyxel.KEY_KP_PERIOD else _KEYPAD[code])


def _shortcut(character: str, shifted: bool) -> Key | None:
    """With Ctrl, or a Mac's Command. Shift turns undo into redo, as in most programs."""
    letter = latin_twin(character).upper()
    if name := WITH_CTRL.get(letter):
        return Key("REDO" if shifted else name)
    return PASTE if letter == "V" else None


class Keyboard:
    def __init__(self) -> None:
        # Whether the screen takes text. Where it doesn't, AltGr and a Mac's right Option are Alt.
        self.typing = True
        # Modifiers that went down and have not yet been used with a key.
        self._unused: set[int] = set()
        # Those of them that also went up in the last frame. Pyxel doesn't say which came first.
        self._doubtful: set[int] = set()
        self._last_text = ""
        self._repeating: tuple[int, Key] | None = None
        self._frames_held = 0

    def read(
        self,
        codes: Sequence[int],
        text: str,
        is_down: Callable[[int], bool],
        went_up: Callable[[int], bool],
    ) -> list[Key]:
        """One frame's key presses and typed text. `is_down` speaks of the frame's end."""
        if not (codes or text or self._unused or self._doubtful or self._repeating):
            return []
        held = set(filter(is_down, _MODIFIERS))
        self._unused |= {key for key in self._doubtful - set(codes) if key in held or went_up(key)}
        keys = list(self._merge(codes, text, held))
        self._doubtful = (self._unused - held) & set(codes)
        self._unused &= held
        if self._repeating and is_down(self._repeating[0]):
            self._frames_held += 1
            overdue = self._frames_held - _REPEAT_AFTER_FRAMES
            if overdue >= 0 and overdue % _REPEAT_EVERY_FRAMES == 0:
                keys.append(self._repeating[1]._replace(repeat=True))
        else:
            self._repeating = None
        return keys

    def _merge(self, codes: Sequence[int], text: str, held: set[int]) -> Iterator[Key]:
        # Releases are not in Pyxel's stream. So a modifier that is up by the end of the frame
        # is taken to have been pressed for one key.
        active = held - set(codes) | self._unused
        unlocked = {
            code
            for code in codes
            if code in _UNLOCKED and not any(_could_type(code, each) for each in text)
        }
        typing_keys = sum(bool(_character(code)) for code in codes if code not in unlocked)
        for code in codes:
            if code in _MODIFIERS:
                active.add(code)
                self._unused.add(code)
                continue
            character, its_text = "" if code in unlocked else _character(code), ""
            if character:
                while len(text) > typing_keys and text[0].lower() != character:
                    yield self._text_alone(text[0])
                    text = text[1:]
                if text and (len(text) >= typing_keys or text[0].lower() == character):
                    its_text, text = text[0], text[1:]
                typing_keys -= 1
            elif code not in _NAMED and code not in unlocked and code != pyxel.KEY_INSERT:
                continue
            if key := self._key(code, its_text, active):
                yield key
            active &= held
            self._unused.clear()
        yield from map(self._text_alone, text)

    def _key(self, code: int, text: str, modifiers: set[int]) -> Key | None:
        if code == pyxel.KEY_INSERT:
            return PASTE if _SHIFT in modifiers else None
        unlocked = code in _UNLOCKED and not text
        character = "" if unlocked else _character(code)
        third_level = _ALT_GR in modifiers and text.lower() not in ("", character)
        if modifiers & {_CONTROL, pyxel.KEY_GUI} and not third_level:
            return _shortcut(character, _SHIFT in modifiers) if character else None
        if character:
            name = typed(character if code in _KEYPAD else latin_twin(character)).name
        elif not (name := _UNLOCKED[code] if unlocked else _NAMED[code]):
            return None
        types = third_level and (self.typing or text == "?")
        key = Key(
            "?" if text == "?" else name,
            text,
            shift=_SHIFT in modifiers,
            alt=_ALT in modifiers and not types,
        )
        self._last_text = text
        # Pyxel repeats the text of a held key, but not the other keys.
        self._repeating, self._frames_held = None if character else (code, key), 0
        return key

    def _text_alone(self, character: str) -> Key:
        """A held key's repeat, or a composed character. It types, but commands nothing."""
        repeat, self._last_text = character == self._last_text, character
        return Key("", character, repeat=repeat)
