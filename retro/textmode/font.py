"""Reads the text art in fonts/."""

from functools import cache

from retro.assets import AssetError, read_asset

_GLYPHS_PER_BAND = 8
_BITS = str.maketrans({"#": "1", ".": "0", " ": None})


@cache
def load_font(name: str, height: int) -> tuple[bytes, ...]:
    """256 glyphs, each a byte a scanline with its leftmost pixel in the top bit."""
    rows = []
    for number, line in enumerate(read_asset(f"fonts/{name}").split("\n"), 1):
        if line.strip() and not line.startswith(";"):
            bits = line.translate(_BITS)
            if len(bits) != 8 * _GLYPHS_PER_BAND or bits.strip("01"):
                raise AssetError(f"fonts/{name}: line {number} is not 8 groups of 8 '#' or '.'")
            rows.append(int(bits, 2).to_bytes(_GLYPHS_PER_BAND))
    expected = 256 // _GLYPHS_PER_BAND * height
    if len(rows) != expected:
        raise AssetError(f"fonts/{name} has {len(rows)} rows of pixels, not {expected}")
    bands = (b"".join(rows[top : top + height]) for top in range(0, expected, height))
    return tuple(band[i::_GLYPHS_PER_BAND] for band in bands for i in range(_GLYPHS_PER_BAND))
