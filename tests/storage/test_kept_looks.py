import pytest

from retro.storage.kept_looks import (
    KEPT_LOOKS,
    KeptLook,
    add_painting,
    delete_look,
    keep_look,
    kept_in,
    paintings_in,
)
from retro.storage.store import DamagedError
from tests.storage.examples import envelope, fields, files_in, sample

CODE = "29JV-L6HY-3BBL-FB2E-UC22"


def written(values):
    return envelope(b"RSOLLKS\x1a", fields(values))


def test_the_sample_opens():
    first, second = kept_in(KEPT_LOOKS.decode(sample("LOOKS.SAV")))
    assert (first, second.name) == (("Night owl", CODE), "Zoë ♥")


def test_two_copies_keep_each_others_looks(tmp_path):
    one, two = files_in(tmp_path), files_in(tmp_path)
    keep_look(one, KeptLook("cat", CODE))
    keep_look(two, KeptLook("Bee", CODE))
    keep_look(one, KeptLook("ant", CODE))
    delete_look(two, "CAT")
    assert [look.name for look in kept_in(one.load(KEPT_LOOKS))] == ["ant", "Bee"]


def test_what_a_newer_version_wrote_is_kept(tmp_path):
    (tmp_path / "LOOKS.SAV").write_bytes(written({"looks": b"2222-FUTURE Z\n", "other": b"?"}))
    keep_look(files_in(tmp_path), KeptLook("A b", CODE))
    expected = {"looks": f"{CODE} A b\n2222-FUTURE Z\n".encode(), "other": b"?"}
    assert (tmp_path / "LOOKS.SAV").read_bytes() == written(expected)


def test_two_copies_keep_each_others_paintings_once_each_and_the_latest_first(tmp_path):
    one, two = files_in(tmp_path), files_in(tmp_path)
    for files, cell in ((one, b"a\x07"), (two, b"b\x07"), (two, b"c\x07"), (one, b"b\x07")):
        add_painting(files, cell * 15)
    expected = b"b\x07" * 15 + b"c\x07" * 15 + b"a\x07" * 15
    assert (tmp_path / "LOOKS.SAV").read_bytes() == written({"paintings": expected})


def test_a_full_gallery_lets_its_oldest_painting_go(tmp_path):
    paintings = [number.to_bytes(30) for number in range(501)]
    (tmp_path / "LOOKS.SAV").write_bytes(written({"paintings": b"".join(paintings[1:])}))
    add_painting(files_in(tmp_path), paintings[0])
    assert paintings_in(files_in(tmp_path).load(KEPT_LOOKS)) == paintings[:500]


def test_part_of_a_painting_is_damage():
    with pytest.raises(DamagedError):
        KEPT_LOOKS.decode(written({"paintings": bytes(31)}))


@pytest.mark.parametrize(
    "line", [b"2222", b"2222 \x1b[2J", b"\x1b Ann", b"2222 " + b"x" * 17, b"\xff"]
)
def test_a_name_or_code_that_cant_be_shown_is_damage(line):
    with pytest.raises(DamagedError):
        KEPT_LOOKS.decode(written({"looks": line}))
