"""retro export, retro import and retro stats"""

import json
import shutil
import zipfile
from pathlib import Path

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


def played_in(zip_path, folder):
    folder.mkdir()
    retro(folder, "import", zip_path)
    return [line["played"] for line in stats(folder)]


def test_an_export_keeps_all_that_the_backup_had_and_names_what_it_cannot_read(laptop, tmp_path):
    backup = tmp_path / "backup.zip"
    (laptop / "A.LOG").write_bytes(b"Hard 3")
    retro(laptop, "export", backup)
    for name in ("GOLFPLAY.SAV", "GOLFLAST.SAV", "GOLF1.HIS", "A.LOG"):
        (laptop / name).write_bytes(b"")
    filled([solitude_game(6)], "solitude", FolderStore(laptop))
    before, done = files_of(laptop), retro(laptop, "export", backup)
    assert done.returncode == 1
    assert "GOLFPLAY.SAV: it is damaged" in done.stderr and "GOLF1.HIS" in done.stderr
    assert files_of(laptop) == before
    assert played_in(backup, tmp_path / "new") == [3, 2]
    assert len(GOLF1.decode((tmp_path / "new" / "GOLF1.HIS").read_bytes())) == 15
    assert (tmp_path / "new" / "A.LOG").read_bytes() == b"Hard 3"


def test_an_export_has_the_games_of_a_damaged_file_from_their_spare_copy(laptop, tmp_path):
    (laptop / "GOLFPLAY.SAV").write_bytes(b"")
    assert retro(laptop, "export", tmp_path / "a.zip").returncode == 1
    assert played_in(tmp_path / "a.zip", tmp_path / "new") == [3, 1]


def test_an_export_leaves_a_file_that_is_not_a_backup_alone(laptop, tmp_path):
    retro(laptop, "export", tmp_path / "mixed.zip")
    (tmp_path / "cut.zip").write_bytes((tmp_path / "mixed.zip").read_bytes()[:-40])
    (tmp_path / "thesis.txt").write_text("Chapter 1")
    for name, member in (("mixed.zip", "a.jpg"), ("logs.zip", "SERVER.LOG")):
        with zipfile.ZipFile(tmp_path / name, "a") as archive:
            archive.writestr(member, b"theirs")
    for name in ("mixed.zip", "logs.zip", "cut.zip", "thesis.txt"):
        before = (tmp_path / name).read_bytes()
        assert_refused(retro(laptop, "export", tmp_path / name), 1, "left alone")
        assert (tmp_path / name).read_bytes() == before


def test_an_import_takes_no_strangers_files_and_counts_no_macs_entries(laptop, tmp_path):
    (laptop / "thesis.bak").write_text("Chapter 1")
    (laptop / "sectors.bad").write_text("17")
    (laptop / "MINE.BAK").write_bytes((laptop / "GOLF1.HIS").read_bytes())
    played_in(laptop, tmp_path / "new")
    assert [name for name in files_of(tmp_path / "new") if ".BA" in name] == ["MINE.BAK"]
    with zipfile.ZipFile(tmp_path / "mac.zip", "w") as archive:
        archive.write(laptop / "GOLFPLAY.SAV", "retro/GOLFPLAY.SAV")
        archive.writestr("__MACOSX/retro/GOLF1.BAK", b"fork")
        for number in range(10_001):
            archive.writestr(f"__MACOSX/retro/._{number}.LOG", b"")
    assert played_in(tmp_path / "mac.zip", tmp_path / "mac") == [3]
    assert "GOLF1.BAK" not in files_of(tmp_path / "mac")


def test_the_commands_that_only_read_see_a_conflict_copy_and_a_spare(laptop):
    (laptop / "GOLF1.HIS").rename(laptop / "GOLF1 (1).HIS")
    (laptop / "GOLFPLAY.SAV").rename(laptop / "GOLFPLAY.sync-conflict-20270101-120000-ABC.SAV")
    for name in ("GOLFLAST.SAV", "SOLIPLAY.SAV"):
        (laptop / name).unlink()
    before = files_of(laptop)
    assert [line["played"] for line in stats(laptop)] == [3, 1]
    assert len(retro(laptop, "scores", "--json").stdout.splitlines()) == 15
    assert len(retro(laptop, "history", "--json").stdout.splitlines()) == 5
    assert files_of(laptop) == before


def test_an_import_waits_to_be_told_whose_old_totals_they_are(tmp_path):
    played = Path(__file__).parents[1] / "storage" / "played"
    for flag, holes in (("--same-device", 86), ("--other-device", 86 + 15)):
        folder = shutil.copytree(played / "v1-much-later", tmp_path / flag)
        assert flag in retro(folder, "import", played / "v1" / "GOLFSTAT.SAV").stdout
        assert stats(folder)[0]["played"] == 86
        retro(folder, "import", played / "v1" / "GOLFSTAT.SAV", flag)
        assert stats(folder)[0]["played"] == holes


def test_a_script_whose_play_is_not_saved_says_so_and_fails(tmp_path):
    (tmp_path / "GOLFPLAY.SAV").mkdir()
    done = retro(tmp_path, "golf", "--keys", "F1 D")
    assert done.returncode == 1
    assert "Changes to GOLFPLAY.SAV are not saved" in done.stderr
