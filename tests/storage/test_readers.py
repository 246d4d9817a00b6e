"""Whatever the bytes, a reader gives a value or one of our own errors."""

import struct
import tracemalloc
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from retro.errors import RetroError
from retro.storage.formats import Fields
from retro.storage.store import DamagedError
from retro.transfer import catalog
from retro.transfer.catalog import FORMATS
from tests.storage.examples import BINARY, envelope, fields, numbers, sample

ODD_VALUES = [b"", b"\xff", b"\x80" * 8, numbers(1, 2, 3), -1, 0, 2, 10, 2**31 - 1, -(2**31)]


def sealed(name, body):
    """The body under a sound checksum, so that it reaches the format's own parser."""
    return envelope(sample(name)[:8], body)


def with_fields(name, changes):
    return sealed(name, fields(Fields.parse(sample(name)[14:-4]) | changes))


def read_or_refuse(name, data):
    """What is accepted must also survive being saved again."""
    file = FORMATS[name]
    try:
        value = file.decode(data)
    except RetroError:
        return
    saved = file.encode(value)
    assert file.encode(file.decode(saved)) == saved


@st.composite
def mutations(draw, data):
    data = bytearray(data)
    for _ in range(draw(st.integers(1, 3))):
        at, noise = draw(st.integers(0, len(data))), draw(st.binary(max_size=4))
        data[at : at + draw(st.sampled_from([len(noise), len(noise), 0, 32]))] = noise
    return bytes(data)


@pytest.mark.parametrize("name", BINARY)
@given(data=st.data())
def test_arbitrary_and_mutated_bytes(name, data):
    noise = data.draw(st.binary())
    body = data.draw(mutations(sample(name)[14:-4]))
    for content in (noise, sealed(name, noise), sealed(name, body), sample(name)[:14] + body):
        read_or_refuse(name, content)
        for imported_as in (name, "COPY.BAK", "COPY.LOG"):
            with suppress(RetroError):
                catalog.check(imported_as, content)


@pytest.mark.parametrize("name", BINARY)
def test_every_byte_and_every_cut_under_a_repaired_checksum(name):
    body = sample(name)[14:-4]
    for at in range(len(body)):
        for rest in (b"", b"\x00" + body[at + 1 :], b"\xff" + body[at + 1 :]):
            read_or_refuse(name, sealed(name, body[:at] + rest))


@pytest.mark.parametrize("name", [name for name in BINARY if not name.endswith(".HIS")])
def test_odd_values_in_every_field(name):
    for field in Fields.parse(sample(name)[14:-4]):
        for value in ODD_VALUES:
            read_or_refuse(name, with_fields(name, {field: value}))


@pytest.mark.parametrize("name", BINARY)
def test_a_huge_declared_length_allocates_nothing(name):
    tracemalloc.start()
    try:
        with pytest.raises(DamagedError):
            FORMATS[name].decode(sealed(name, b"\x05moves\xff\xff\xff\x7f"))
        assert tracemalloc.get_traced_memory()[1] < 500_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("name", "field", "value"),
    [
        ("GOLF.SAV", "deal", 0),
        ("GOLF.SAV", "holes", 10),
        ("GOLF.SAV", "holes", 1),  # The sample is on its second hole.
        ("GOLF.SAV", "moves", b"\x08"),
        ("GOLF.SAV", "moves", bytes(17)),
        ("GOLF.SAV", "undone", 5),
        ("GOLF.SAV", "practice", 2),
        ("GOLF.SAV", "results", numbers(44, 0)),
        ("GOLF.SAV", "results", numbers(1, 0, 1)),
        ("GOLF.SAV", "stage", 2),  # A name is asked for only when the game is over.
        ("GOLFSTAT.SAV", "ordinary.holes", -1),
        ("GOLFSTAT.SAV", "practice.standard", numbers(1, 2)),
        ("GOLFSTAT.SAV", "past_games", numbers(5, 0, 0)),
        ("GOLFSTAT.SAV", "past_games", numbers(44, 1, 0)),
        ("SOLITUDE.SAV", "game", 30_001),
        ("SOLITUDE.SAV", "moves", b"Flip A,Flip A"),
        ("SOLITUDE.SAV", "moves", b"Z9-Home"),
        ("SOLITUDE.SAV", "undone", 4),
        ("SOLISTAT.SAV", "hard.won", b"\x01"),
        ("SOLISTAT.SAV", "hard.won", bytes(3750) + b"\x02"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_nonsense_under_a_sound_checksum_is_damage(name, field, value):
    with pytest.raises(DamagedError, match="holds the wrong data"):
        FORMATS[name].decode(with_fields(name, {field: value}))


def his_row(scoring=b"S", score=5, holes=9, month=6):
    return b"Ann".ljust(20) + scoring + struct.pack("<hBHBBI", score, holes, 1989, month, 1, 0)


@pytest.mark.parametrize(
    "body",
    [his_row(b"X"), his_row(score=388), his_row(holes=8), his_row(month=13), his_row() * 16],
    ids=["scoring", "score", "another length's table", "date", "sixteen rows"],
)
def test_a_nonsensical_table_is_damage(body):
    assert FORMATS["GOLF9.HIS"].decode(sealed("GOLF9.HIS", his_row()))[0].name == "Ann"
    with pytest.raises(DamagedError, match="holds the wrong data"):
        FORMATS["GOLF9.HIS"].decode(sealed("GOLF9.HIS", body))
