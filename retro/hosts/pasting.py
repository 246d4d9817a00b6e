"""Pasted text as keys."""

from retro.engine.pasted import pasted_lines
from retro.textmode.events import Key

# Longer than any line that a screen takes.
MOST_PASTED = 256


def pasted_keys(text: str, joined: bool) -> list[Key]:
    """Its first line is typed, or all of them `joined`. It commands nothing, not even Enter."""
    text = text.strip()[:MOST_PASTED]
    line = " ".join(pasted_lines(text)) if joined else text.partition("\n")[0]
    return [Key("", character) for character in line if character.isprintable()]
