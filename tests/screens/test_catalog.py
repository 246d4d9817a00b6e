import pytest

from retro.errors import RetroError
from retro.storage.folder import FolderStore
from retro.storage.names import is_player_file, player_files
from retro.transfer.catalog import FORMATS, check, format_of
from tests.storage.examples import SAMPLES, envelope, sample

OURS = [*FORMATS, "LOGTEMP.LOG", "HAR00017.LOG", "GOLFSTAT-12.BAD", "MY_BEST.BAK", "CONTEST.LOG"]
PROGRAM = ["RUN.PY", "PYPROJECT.TOML", "README.MD", ".GITIGNORE", "RETRO.LCK", ".RETRO-00.TMP"]
PATHS = ["../A.LOG", "..\\A.LOG", "/A.LOG", "C:A.LOG", "SUB/A.LOG", "A.LOG/..", "A.LOG:X"]
ODD = ["", ".LOG", "A", "A.LOG\n", "*.LOG", "-A.LOG", "..LOG", "A" * 61 + ".LOG", "NUL .LOG"]
MAILED = ["FROM ZOË.LOG", "HAR00017 (1).LOG", "HARD-17-FROM-A-FRIEND.LOG", "A.B.LOG"]
DEVICES = ["CON.LOG", "NUL.SAV", "AUX.CFG", "PRN.HIS", "COM1.LOG", "LPT9.BAK"]


def test_the_players_files_and_copies_of_them_can_be_reached():
    assert [name for name in OURS + MAILED if not is_player_file(name)] == []


def test_nothing_else_can_be_reached():
    assert [name for name in PROGRAM + PATHS + ODD + DEVICES if is_player_file(name)] == []


def test_a_listing_has_only_the_players_files(tmp_path):
    for name in ("run.py", "RETRO.LCK", "nor00001.log", "GOLF1.HIS"):
        (tmp_path / name).write_bytes(b"12345")
    (tmp_path / "FOLDER.LOG").mkdir()
    store = FolderStore(tmp_path)
    assert player_files(store) == ["GOLF1.HIS", "NOR00001.LOG"]
    assert (store.describe("NOR00001.LOG").size, store.describe("GOLF2.HIS")) == (5, None)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sound_file_is_fit_for_its_name_and_a_cut_one_is_not(name):
    check(name, sample(name))
    with pytest.raises(RetroError, match=name):
        check(name, sample(name)[:-3])


def test_a_copy_is_known_by_its_content():
    check("KEEP.BAK", sample("GOLF9.HIS"))
    assert format_of(sample("GOLF9.HIS")).name == "GOLF9.HIS"
    assert format_of(sample("NOR00001.LOG")) is None


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("GOLF1.HIS", sample("GOLF9.HIS"), "can't be GOLF1.HIS: it holds the wrong data"),
        ("RETRO.CFG", sample("GOLF.SAV"), "can't be RETRO.CFG: it is not in this program's"),
        ("RETRO.CFG", envelope(b"RSOLCFG\x1a", b"", version=2), "from a newer version"),
        ("MINE.LOG", b"Hard 1\nFlip A", "MINE.LOG: line 2: illegal move"),
        ("MINE.LOG", b"Hard 1".ljust(1_000_001), "MINE.LOG is over 1 MB"),
        ("MINE.SAV", b"junk", "MINE.SAV is damaged, or is not one of"),
    ],
    ids=["other length", "other format", "newer", "illegal", "large", "junk"],
)
def test_unfit_bytes_are_refused_with_the_file_and_the_cause(name, data, message):
    with pytest.raises(RetroError, match=message):
        check(name, data)
