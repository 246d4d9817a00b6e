from itertools import product

import pytest
from hypothesis import given, settings

from retro.storage.look import Look
from retro.storage.look_codes import CodeError, code_for, look_from
from tests.looks import any_look

ALPHABET = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"
FACTORY = Look((15, 4, 12, 8, 15, 15), (15, 7, 7, 15), (-1,) * 4, False, "pips", "weave", -1, 0)
# These keep their meaning for ever.
PINNED = {
    "29UE-KZS2-222H-LJA3-WNHJ": FACTORY,
    "29JV-L6HY-3BBL-FB2E-UC22": Look(
        (14, 1, 11, 9, 1, 1), (0x70, 0x70, 15, 7), (15, 14, -1, 10), True, "large", "invader", 5, 3
    ),
    "29UE-KZS2-222H-JJA2-T56W-PLYE-TR9E-ZN8K-UDBX-"
    "BPGQ-UZEF-MQQV-VMGX-XRZ2-W9KG-9T97-R6MJ": FACTORY._replace(
        face_style="classic", back_design="painted", painted_back=bytes(range(200, 230))
    ),
}
PLAIN, _, PAINTED = PINNED


def spelled(hexadecimal):
    """A code made as docs/looks.md says, with none of the program's own code."""
    body, crc = bytes.fromhex(hexadecimal), 0xFFFF
    for byte in body:
        crc ^= byte << 8
        for _ in range(8):
            crc = (crc << 1 ^ 0x1021 * (crc >> 15)) & 0xFFFF
    bits = "".join(f"{byte:08b}" for byte in body + crc.to_bytes(2))
    return "".join(
        ALPHABET[int(bits[at : at + 5].ljust(5, "0"), 2)] for at in range(0, len(bits), 5)
    )


@pytest.mark.parametrize("code", PINNED)
def test_a_code_keeps_its_meaning(code):
    assert (look_from(code), code_for(PINNED[code])) == (PINNED[code], code)


def test_the_numbers_of_the_back_designs_never_change():
    designs = [look_from(spelled(f"01F4C8FF000000F941{n:02X}")).back_design for n in range(1, 15)]
    assert " ".join(designs) == (
        "weave tartan argyle flag checkers bricks waves night maze medallion stripes invader"
        " sunset hearts"
    )


@settings(max_examples=200)
@given(any_look())
def test_every_look_survives_its_code(look):
    code = code_for(look)
    assert look_from(code) == look
    assert look.painted_back or len(code) <= 24


@pytest.mark.parametrize(
    "typed",
    [
        PLAIN.lower(),
        PLAIN.replace("-", ""),
        f" {PLAIN.replace('-', '  ')}\n",
        PLAIN.replace("-", "–"),
        f"https://example.org/look/index.html#look/{PLAIN.replace('-', '%20')}",
    ],
)
def test_a_code_is_read_however_it_was_typed(typed):
    assert look_from(typed) == FACTORY


def slips(code):
    """Every text with one character wrong, left out or doubled, or with two swapped."""
    letters = code.replace("-", "")
    for at, wrong in product(range(len(letters)), ALPHABET + "01IO"):
        yield letters[:at] + wrong + letters[at + 1 :]
    for at in range(len(letters)):
        yield letters[:at] + letters[at + 1 :]
        yield letters[: at + 1] + letters[at:]
        yield letters[:at] + letters[at : at + 2][::-1] + letters[at + 2 :]


def is_refused(text):
    try:
        look_from(text)
    except CodeError:
        return True
    return False


@settings(max_examples=15)
@given(any_look())
def test_any_one_slip_is_refused(look):
    code = code_for(look)
    assert {slip for slip in slips(code) if not is_refused(slip)} == {code.replace("-", "")}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "20 or 68 letters and digits, not 0"),
        (PAINTED[:40], "20 or 68 letters and digits, not 32"),
        ("O" + PLAIN[1:], "codes have no O"),
        (PLAIN[:5] + "\x1b" + PLAIN[5:], "codes have no such character"),
        ("3" + PLAIN[1:], "a letter or digit is wrong"),
        (spelled("02" + "00" * 14), "newer version"),
        (spelled("01F4C8FF000000F941FF"), "newer version"),
        (spelled("01F4C8FF000000F94100"), "not made by this program"),
        (spelled("01F4C8FF000000F9FF01"), "not made by this program"),
        (spelled("01"), "not made by this program"),
    ],
)
def test_a_refusal_says_why(text, cause):
    with pytest.raises(CodeError, match=cause):
        look_from(text)
