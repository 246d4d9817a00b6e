"""retro export, retro import and retro stats"""

import json
import zipfile

import pytest

from retro.storage.folder import FolderStore
from tests.cli.shell import assert_refused, retro
from tests.storage.books import cleared, filled, solitude_game
from tests.storage.examples import GOLF1, finished_hole, row


def files_of(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix != ".LCK"}


@pytest.fixture
def laptop(tmp_path):
    store = FolderStore(tmp_path / "laptop")
    filled([finished_hole(1), cleared(2), cleared(3), finished_hole(4, practice=True)], store=store)
    filled([solitude_game(5)], "solitude", store)
    store.write("GOLF1.HIS", GOLF1.encode([row(f"R{n}", n) for n in range(15)]))
    return store.folder


def stats(folder, *words):
    return list(map(json.loads, retro(folder, "stats", *words, "--json").stdout.splitlines()))


def test_stats_has_a_line_for_each_game_that_has_been_played(laptop, tmp_path):
    before = files_of(laptop)
    golf = {"played": 3, "won": 2, "streak": 2, "longest_streak": 2, "practice": 1}
    solitude = {"played": 1, "won": 1, "streak": 1, "longest_streak": 1, "practice": 0}
    assert stats(laptop) == [
        {"game": "golf", **golf, "days": 0, "strokes_over": 35 - 6},
        {"game": "solitude", **solitude, "days": 0},
    ]
    assert (stats(laptop, "Solitude"), stats(laptop, "pyramid")) == (stats(laptop)[1:], [])
    assert retro(laptop, "stats").stdout.splitlines()[1].split() == [
        "Golf",
        "3",
        "2",
        "2",
        "2",
        "1",
        "0",
    ]
    assert files_of(laptop) == before
    assert_refused(retro(laptop, "stats", "chess"), 2, "chess")


@pytest.mark.parametrize("packed", [True, False])
def test_a_zip_or_a_folder_is_joined_once_and_replaces_only_if_told_to(laptop, tmp_path, packed):
    desk, source = tmp_path / "desk", tmp_path / "all.zip" if packed else laptop
    filled([finished_hole(9)], store=FolderStore(desk))
    FolderStore(desk).write("GOLF1.HIS", mine := GOLF1.encode([row("Me", 30)]))
    assert "has 3 files" in retro(laptop, "export", tmp_path / "all.zip").stdout
    done = retro(desk, "import", source)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Golf: 4 games added to History, 4 holes added to the statistics" in done.stdout
    assert "--replace" in done.stdout
    assert (desk / "GOLF1.HIS").read_bytes() == mine
    assert "15 rows added" in retro(desk, "import", source, "--replace").stdout
    assert (desk / "GOLF1.BAK").read_bytes() == mine
    assert retro(desk, "import", source).stdout == "Nothing new to add\n"
    assert [line["played"] for line in stats(desk)] == [4, 1]


def test_a_bad_zip_or_folder_gets_one_line_and_changes_nothing(laptop, tmp_path):
    retro(laptop, "export", tmp_path / "good.zip")
    (tmp_path / "cut.zip").write_bytes((tmp_path / "good.zip").read_bytes()[:-40])
    (tmp_path / "huge.zip").write_bytes(bytes(8_000_001))
    (tmp_path / "empty").mkdir()
    for name, member in (("photos.zip", "a.jpg"), ("junk.zip", "GOLFPLAY.SAV")):
        with zipfile.ZipFile(tmp_path / name, "w") as archive:
            archive.writestr(member, b"junk")
    before = files_of(laptop)
    for name, cause in {
        "cut.zip": "damaged or incomplete",
        "huge.zip": "is over 8 MB",
        "missing.zip": "missing.zip: ",
        "empty": "none of this program's files",
        "photos.zip": "none of this program's files",
        "junk.zip": "GOLFPLAY.SAV: it is not in this program's format",
    }.items():
        assert_refused(retro(laptop, "import", tmp_path / name), 1, cause)
    assert files_of(laptop) == before


def test_an_export_that_cannot_be_made_says_why(laptop, tmp_path):
    (tmp_path / "new").mkdir()
    assert_refused(retro(tmp_path / "new", "export", tmp_path / "a.zip"), 1, "nothing to export")
    assert_refused(retro(laptop, "export", tmp_path / "no" / "a.zip"), 1, "can't write")
    assert_refused(retro(laptop, "export", laptop / "golfplay.sav"), 1, "End its name in .zip")
    assert not (tmp_path / "a.zip").exists()
