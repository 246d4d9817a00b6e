import unicodedata
from itertools import combinations

import pytest

from retro.assets import AssetError
from retro.textmode import cp437, font
from retro.textmode.adapters import CGA, MDA

each_font = pytest.mark.parametrize("glyphs", [CGA.font, MDA.font], ids=["8x8", "8x14"])
SIDES = {
    "VERTICAL": ["UP", "DOWN"],
    "HORIZONTAL": ["LEFT", "RIGHT"],
    **{side: [side] for side in ("UP", "DOWN", "LEFT", "RIGHT")},
}


def test_the_codes_that_pythons_codec_takes_for_controls():
    assert cp437.encode("♥♦♣♠↑↓→←☺▼⌂") == b"\x03\x04\x05\x06\x18\x19\x1a\x1b\x01\x1f\x7f"
    assert cp437.decode(bytes(range(32))) == " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼"


def test_the_other_codes_equal_pythons_codec():
    codes = bytes(code for code in range(32, 256) if code != 0x7F)
    assert cp437.decode(codes) == codes.decode("cp437")
    assert cp437.encode(codes.decode("cp437")) == codes


def test_a_character_that_the_code_page_lacks_takes_one_cell():
    assert cp437.encode("a€\n😀b") == b"a???b"


def test_what_can_be_typed():
    assert all(map(cp437.is_typable, "aZ 9éñß§"))
    assert not any(map(cp437.is_typable, ["", "AB", "€", "\0", "\n", "\x7f"]))


@pytest.mark.parametrize(("glyphs", "height"), [(CGA.font, 8), (MDA.font, 14)], ids=["8", "14"])
def test_a_font_has_three_blanks_and_253_different_glyphs(glyphs, height):
    assert [len(glyph) for glyph in glyphs] == [height] * 256
    assert [code for code in range(256) if not any(glyphs[code])] == [0x00, 0x20, 0xFF]
    assert len(set(glyphs)) == 254


def arms(code):
    """How many lines leave each side of a box character, according to its Unicode name."""
    name = unicodedata.name(bytes([code]).decode("cp437")).removeprefix("BOX DRAWINGS ")
    lines = dict.fromkeys(["UP", "DOWN", "LEFT", "RIGHT"], 0)
    for part in name.split(" AND "):
        count = 2 if "DOUBLE" in part or name.startswith("DOUBLE") else 1
        lines |= {side: count for word in part.split() for side in SIDES.get(word, [])}
    return lines


def edges(glyph):
    return {
        "UP": glyph[0],
        "DOWN": glyph[-1],
        "LEFT": [row >> 7 for row in glyph],
        "RIGHT": [row & 1 for row in glyph],
    }


@each_font
def test_box_lines_join_across_cells(glyphs):
    across = [edges(glyphs[code])["LEFT"] for code in (0x20, 0xC4, 0xCD)]
    down = [edges(glyphs[code])["UP"] for code in (0x20, 0xB3, 0xBA)]
    assert [sum(edge) for edge in across] == [0, 1, 2]
    assert all(down[1:])
    for code in range(0xB3, 0xDB):
        for side, lines in arms(code).items():
            expected = (down if side in ("UP", "DOWN") else across)[lines]
            assert edges(glyphs[code])[side] == expected, (hex(code), side)


@each_font
def test_shades_tile_and_darken_by_quarters(glyphs):
    for code, lit in ((0xB0, 2), (0xB1, 4), (0xB2, 6), (0xDB, 8)):
        glyph = glyphs[code]
        assert {row.bit_count() for row in glyph} == {lit}
        assert glyph == glyph[2:] + glyph[:2]
        assert all(row >> 4 == row & 15 for row in glyph)


@each_font
def test_half_blocks_make_a_whole(glyphs):
    for one, other in ((0xDC, 0xDF), (0xDD, 0xDE)):
        assert {a ^ b for a, b in zip(glyphs[one], glyphs[other], strict=True)} == {0xFF}
    assert (glyphs[0xDF][0], glyphs[0xDD][0]) == (0xFF, 0xF0)


@each_font
def test_any_two_suits_differ_in_at_least_eight_pixels(glyphs):
    for one, other in combinations(range(3, 7), 2):
        difference = int.from_bytes(glyphs[one]) ^ int.from_bytes(glyphs[other])
        assert difference.bit_count() >= 8, (one, other)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("; A comment\n\n#######", "line 3 is not 8 groups"),
        ("....x... " * 8, "line 1 is not 8 groups"),
        ("........ " * 8, "has 1 rows of pixels, not 256"),
    ],
)
def test_a_mistake_in_a_font_file_is_named(monkeypatch, text, message):
    monkeypatch.setattr(font, "read_asset", lambda _name: text)
    with pytest.raises(AssetError, match=f"fonts/edited.txt:? {message}"):
        font.load_font("edited.txt", 8)
