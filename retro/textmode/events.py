"""What a host reports: keys, clicks, a gamepad's buttons and the wheel."""

from math import hypot
from typing import Literal, NamedTuple, NewType, TypeAlias, get_args

NamedKey: TypeAlias = Literal[
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10",
    "LEFT", "RIGHT", "UP", "DOWN", "HOME", "END", "PGUP", "PGDN",
    "ENTER", "ESC", "SPACE", "TAB", "BACKSPACE", "DELETE",
]  # fmt: skip
Character: TypeAlias = Literal[
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S",
    "T", "U", "V", "W", "X", "Y", "Z", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "?",
]  # fmt: skip
KeyName: TypeAlias = NamedKey | Character
# The names of Ctrl-Z and Ctrl-Y, which answer wherever a screen can undo or redo.
Shortcut: TypeAlias = Literal["UNDO", "REDO"]
_Modified = NewType("_Modified", str)
# What a binding answers to: a key, or what `alt` or `shift` makes of one.
Chord: TypeAlias = KeyName | Shortcut | _Modified

WITH_CTRL: dict[str, Shortcut] = {"Z": "UNDO", "Y": "REDO"}
NAMED_KEYS: tuple[NamedKey, ...] = get_args(NamedKey)
_CHARACTERS: dict[str, Character] = {name: name for name in get_args(Character)}


def alt(name: KeyName) -> Chord:
    return _Modified(f"ALT-{name}")


def shift(name: KeyName) -> Chord:
    return _Modified(f"SHIFT-{name}")


def key_for(character: str | int) -> Character:
    """The key of a letter in either case, or of a digit."""
    return _CHARACTERS[str(character).upper()]


class Key(NamedTuple):
    """`name` is what the key commands: a named key, or a character in upper case.

    `text` is what it types, which can differ: AZERTY's 1 types `&`.
    `repeat` marks the automatic repeats of a held key.
    """

    name: str
    text: str = ""
    shift: bool = False
    alt: bool = False
    repeat: bool = False
    from_pad: bool = False

    @property
    def chords(self) -> tuple[str, ...]:
        """The names that a binding can answer to, the most exact first."""
        if self.alt:
            return (f"ALT-{self.name}",)
        return (f"SHIFT-{self.name}", self.name) if self.shift else (self.name,)


class Point(NamedTuple):
    """Just where a pointer is, in cells and fractions of one.

    A finger has a reach of about 3 mm, given in cells across and down. A mouse has none.
    """

    x: float
    y: float
    reach_x: float = 0
    reach_y: float = 0


class Click(NamedTuple):
    column: int
    row: int
    right: bool = False
    point: Point | None = None

    @property
    def is_tap(self) -> bool:
        return self.point is not None and self.point.reach_x > 0

    def is_near(self, other: "Click") -> bool:
        """Whether the two could be the halves of a double click. A finger wanders."""
        if self.right != other.right:
            return False
        here, there = self.point, other.point
        if self[:2] == other[:2] or not (here and there):
            return self[:2] == other[:2]
        across, down = (2 * here.reach_x, 2 * here.reach_y) if self.is_tap else (0.5, 0.5)
        return hypot((here.x - there.x) / across, (here.y - there.y) / down) <= 1


class Drag(NamedTuple):
    """A pointer that went down at `start` is now at `end`, and has been let go if `done`."""

    start: Click
    end: Click
    done: bool = False


PadButton: TypeAlias = Literal[
    "UP", "DOWN", "LEFT", "RIGHT", "A", "B", "X", "Y", "L", "R", "START"
]  # fmt: skip


class Pad(NamedTuple):
    """A gamepad's button. L and R are its shoulders."""

    button: PadButton
    repeat: bool = False


class Wheel(NamedTuple):
    """One notch of a mouse's wheel."""

    down: bool


# What a screen is given. A gamepad and the wheel reach it as keys.
Event: TypeAlias = Key | Click | Drag
Input: TypeAlias = Event | Pad | Wheel


def typed(character: str) -> Key:
    """The key that types this character."""
    return Key("SPACE" if character == " " else character.upper(), character)
