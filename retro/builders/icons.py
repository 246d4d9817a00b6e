"""The installed app's icons: a card on a CGA screen, drawn here as text."""

import struct
import zlib

_COLORS = {".": "0000AA", "W": "FFFFFF", "r": "AA0000", "k": "000000", "c": "55FFFF", "b": "00AAAA"}
_ART = """
.......WWWWWWWWWWWWW..
.......WcbcbcbcbcbcW..
.......WbcbcbcbcbcbW..
..kkkkkkkkkkkkkkcbcW..
..WWWWWWWWWWWWWkbcbW..
..WWrWWWWWWWWWWkcbcW..
..WrWrWWWWWWWWWkbcbW..
..WrrrWWWWWWWWWkcbcW..
..WrWrWWWWWWWWWkbcbW..
..WWWWWWWWWWWWWkcbcW..
..WWWrrrWrrrWWWkbcbW..
..WWrrrrrrrrrWWkcbcW..
..WWrrrrrrrrrWWkbcbW..
..WWrrrrrrrrrWWkcbcW..
..WWWrrrrrrrWWWkbcbW..
..WWWWrrrrrWWWWkcbcW..
..WWWWWrrrWWWWWkWWWW..
..WWWWWWrWWWWWWk......
..WWWWWWWWWWWWWk......
..WWWWWWWWWWWWWk......
"""
_ROWS = _ART.split()
# A launcher may cut a maskable icon down to a circle that is four fifths as wide.
FULL, MASKABLE = 0.8, 0.59


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def icon(size: int, share: float) -> bytes:
    """A square PNG. The art has whole pixels, and at most this share of the height."""
    scale = int(size * share) // len(_ROWS)
    wide = ("".join(dot * scale for dot in row).center(size, ".") for row in _ROWS)
    rows = [row for row in wide for _ in range(scale)]
    margin = ["." * size] * ((size - len(rows)) // 2)
    indexes = bytes.maketrans("".join(_COLORS).encode(), bytes(range(len(_COLORS))))
    # Each row starts with its filter, which is none.
    pixels = b"".join(b"\0" + row.encode().translate(indexes) for row in margin + rows + margin)
    return (
        b"\x89PNG\r\n\x1a\n"
        + _chunk(b"IHDR", struct.pack(">IIBBBBB", size, size, 8, 3, 0, 0, 0))
        + _chunk(b"PLTE", bytes.fromhex("".join(_COLORS.values())))
        + _chunk(b"IDAT", zlib.compress(pixels, 9))
        + _chunk(b"IEND", b"")
    )
