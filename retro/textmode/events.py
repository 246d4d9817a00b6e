"""What a host reports: keys and clicks."""

from typing import NamedTuple, TypeAlias

NAMED_KEYS = frozenset(
    {f"F{number}" for number in range(1, 11)}
    | {"LEFT", "RIGHT", "UP", "DOWN", "HOME", "END", "PGUP", "PGDN"}
    | {"ENTER", "ESC", "SPACE", "TAB", "BACKSPACE", "DELETE"}
)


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

    @property
    def chords(self) -> tuple[str, ...]:
        """The names that a binding can answer to, the most exact first."""
        if self.alt:
            return (f"ALT-{self.name}",)
        return (f"SHIFT-{self.name}", self.name) if self.shift else (self.name,)


class Click(NamedTuple):
    column: int
    row: int
    right: bool = False


Event: TypeAlias = Key | Click


def typed(character: str) -> Key:
    """The key that types this character."""
    return Key("SPACE" if character == " " else character.upper(), character)
