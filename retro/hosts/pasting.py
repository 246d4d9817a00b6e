"""Pasted text as keys, for the window and the page."""

from retro.textmode.events import Key

# Longer than any line that a screen takes.
MOST_PASTED = 256


def pasted_keys(text: str) -> list[Key]:
    """Its first line is typed. It commands nothing, and waits for the player's Enter."""
    line = text.strip()[:MOST_PASTED].partition("\n")[0]
    return [Key("", character) for character in line if character.isprintable()]
