"""A look as letters and digits that can be read aloud or mailed. See docs/looks.md."""

import re
from base64 import b32decode, b32encode
from binascii import crc_hqx
from collections.abc import Sequence

from retro.engine.pasted import bare_link, pasted_lines
from retro.errors import RetroError
from retro.storage.look import Look
from retro.storage.settings import (
    AUTOMATIC,
    BACK_DESIGNS,
    FACE_STYLES,
    MONO_ATTRIBUTES,
    PAINTED,
    PAINTING_BYTES,
    CardColors,
    MonoCardColors,
    SuitInks,
)

# What comes after the # of a link to a look, before its code.
LINK = "look/"

_VERSION = 1
# Base 32 without 0, 1, I and O, which are taken for one another.
_ALPHABET = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"
_STANDARD = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
_GROUP = 4
_PLAIN_LENGTH, _PAINTED_LENGTH = 20, 68
_PLAIN_BYTES = 10
# The bits of each number after the version: twelve colours; whether each ink, and the table, is
# automatic; Four-Color Suits; the face style; four monochrome attributes; the back design.
_WIDTHS = (*[4] * 12, *[1] * 5, 1, 2, *[2] * 4, 8)


class CodeError(RetroError):
    """The text is not the code of a look. The message is a sentence."""


def _pack(numbers: Sequence[int]) -> bytes:
    packed = _VERSION
    for number, width in zip(numbers, _WIDTHS, strict=True):
        packed = packed << width | number
    return packed.to_bytes(_PLAIN_BYTES)


def _unpack(body: bytes) -> list[int]:
    packed, numbers = int.from_bytes(body[:_PLAIN_BYTES]), []
    for width in reversed(_WIDTHS):
        packed, number = divmod(packed, 1 << width)
        numbers.append(number)
    return numbers[::-1]


def _spelled(body: bytes) -> str:
    # A 16-bit CRC catches every change within 16 bits: any one character, or two that are swapped.
    standard = b32encode(body + crc_hqx(body, 0xFFFF).to_bytes(2)).decode().rstrip("=")
    return standard.translate(str.maketrans(_STANDARD, _ALPHABET))


def code_for(look: Look) -> str:
    optional = (*look.suit_inks, look.table_color)
    numbers = (
        *look.card_colors,
        *(0 if color == AUTOMATIC else color for color in optional),
        look.overscan_color,
        *(color == AUTOMATIC for color in optional),
        look.four_color_suits,
        FACE_STYLES.index(look.face_style),
        *map(MONO_ATTRIBUTES.index, look.mono_card_colors),
        BACK_DESIGNS.index(look.back_design),
    )
    letters = _spelled(_pack(numbers) + look.painted_back)
    return "-".join(letters[at : at + _GROUP] for at in range(0, len(letters), _GROUP))


def _checked_body(letters: str) -> bytes:
    if stray := next((letter for letter in letters if letter not in _ALPHABET), None):
        shown = stray if stray.isascii() and stray.isprintable() else "such character"
        raise CodeError(f"That code is mistyped: codes have no {shown}.")
    # Whole bytes only: the bits that are left over are checked by spelling the body again.
    padded = letters.translate(str.maketrans(_ALPHABET, _STANDARD)) + "A" * (-len(letters) % 8)
    body = b32decode(padded)[: len(letters) * 5 // 8][:-2]
    if body and _spelled(body) == letters:
        return body
    if len(letters) in (_PLAIN_LENGTH, _PAINTED_LENGTH):
        raise CodeError("That code is mistyped: a letter or digit is wrong.")
    raise CodeError(
        f"A code has {_PLAIN_LENGTH} or {_PAINTED_LENGTH} letters and digits, not {len(letters)}."
    )


def look_from(text: str) -> Look:
    """Reads a code or a link, in any letter case, with any dashes and spaces. Raises CodeError."""
    # What a browser has escaped is a space, a bracket or something invisible, and never the code.
    text = re.sub(r"%[0-9A-F]{2}", "", " ".join(pasted_lines(text.upper().replace("%2F", "/"))))
    code = bare_link(re.sub(r"[\s\u2010-\u2015-]", "", text).rpartition(LINK.upper())[2])
    body = _checked_body(code)
    numbers, painting = _unpack(body), body[_PLAIN_BYTES:]
    colors, automatic, (four_colors, style, *mono, back) = (
        numbers[:12],
        numbers[12:17],
        numbers[17:],
    )
    if body[0] > _VERSION or back >= len(BACK_DESIGNS) or style >= len(FACE_STYLES):
        raise CodeError("That code is from a newer version of this program.")
    length = _PLAIN_BYTES + (PAINTING_BYTES if BACK_DESIGNS[back] == PAINTED else 0)
    if body[0] != _VERSION or len(body) != length or max(mono) >= len(MONO_ATTRIBUTES):
        raise CodeError("That code was not made by this program.")
    *inks, table = (
        AUTOMATIC if left else color for color, left in zip(colors[6:11], automatic, strict=True)
    )
    return Look(
        CardColors(*colors[:6]),
        MonoCardColors(*(MONO_ATTRIBUTES[place] for place in mono)),
        SuitInks(*inks),
        bool(four_colors),
        FACE_STYLES[style],
        BACK_DESIGNS[back],
        table,
        colors[11],
        painting,
    )
