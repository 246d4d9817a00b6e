"""Code page 437 as the screen shows it: Python's codec takes 01-1F and 7F for controls."""

import codecs
from unicodedata import category

GLYPHS = (
    "\0☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼"
    + bytes(range(0x20, 0x7F)).decode("cp437")
    + "⌂"
    + bytes(range(0x80, 0x100)).decode("cp437")
)
_CODES = codecs.charmap_build(GLYPHS)
_SHOWN = " " + GLYPHS[1:]


def encode(text: str) -> bytes:
    """One code a character, with `?` for those that the code page lacks."""
    return codecs.charmap_encode(text, "replace", _CODES)[0]


def decode(codes: bytes | bytearray) -> str:
    return codecs.charmap_decode(codes, "strict", _SHOWN)[0]


def nearest(character: str) -> str:
    """The character if the code page has it, or else its nearest spelling. A picture has none."""
    if is_typable(character):
        return character
    from anyascii import anyascii  # It is slow to import, and most names never need it.

    return anyascii(character) if category(character)[0] in "LNPZ" else ""


def is_typable(character: str) -> bool:
    return character.isprintable() and len(character) == 1 and character in GLYPHS
