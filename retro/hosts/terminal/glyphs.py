"""The character that a terminal is sent for each CP437 code. None is a control character."""

from contextlib import suppress

from anyascii import anyascii

from retro.textmode import cp437

# These can be emoji, which some terminals draw two cells wide.
MAY_BE_WIDE = frozenset("☺♥♦♣♠♂♀↕‼↔")
_STAND_INS = {
    **dict(zip("♥♦♣♠☺☻•◘○◙♪♫☼►◄↕‼▬↨↑↓→←∟↔▲▼⌂", "hdcs@@*#o#dd*><|!=|^v><L-^v^", strict=True)),
    **dict(zip("│║─═░▒▓█▄▀▌▐■·∙°√≡≈«»", '||-=.:%#_"||#..ov=~<>', strict=True)),
}
_CORNERS = range(0xB3, 0xDB)


def _stand_in(code: int, glyph: str) -> str:
    if glyph in _STAND_INS:
        return _STAND_INS[glyph]
    if code in _CORNERS:
        return "+"
    return anyascii(glyph)[:1] or "?"


def glyphs_in(encoding: str) -> str:
    """All 256, with ASCII for those that the encoding lacks."""

    def sendable(code: int, glyph: str) -> str:
        with suppress(UnicodeError):
            # An East Asian encoding gives two bytes to whatever takes two cells.
            if len(glyph.encode(encoding)) == 1 or encoding == "utf-8":
                return glyph
        return _stand_in(code, glyph)

    return "".join(map(sendable, range(256), cp437.decode(bytes(range(256)))))
