"""EXPORT *.* and the IMPORT of a zip."""

import io
import subprocess
import sys
import tracemalloc
import zipfile
from datetime import date
from random import Random

import pytest

from retro.storage.files import Files
from retro.storage.high_scores import HighScore
from retro.storage.kept_looks import KEPT_LOOKS, MOST_KEPT, KeptLook, keep_look, kept_in
from retro.storage.store import DamagedError
from retro.textmode.geometry import Rect
from retro.transfer.catalog import BOOKS
from retro.transfer.zips import MAX_ZIP_BYTES, MOST_MEMBERS, unpack
from tests.player import FailingStore, MemoryStore, Player
from tests.storage.examples import HIGH_SCORE_FILES, book_in

LOG = b"Solitude log: Normal 00001\r\nA10-Home\r\n"
OTHER_LOG = b"Solitude log: Hard 00003\r\nA10-Home\r\n"


def prompt(files=(), **options):
    return Player("prompt", store=MemoryStore(files), browser=True, **options)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def exported(player, pattern="*.*"):
    (download,) = player.command(f"export {pattern}").app.take_requests()
    assert download.name == "RETRO.ZIP"
    return download.data


def upload(player, data, name="retro.zip"):
    player.command("cls").app.upload(name, data)
    return player.press("").text


def table(*scores):
    rows = (HighScore("Ada", "S", n, 1, date(1989, 7, 4), n) for n in scores)
    return HIGH_SCORE_FILES[1].encode(tuple(rows))


def looks(codes):
    files = Files(MemoryStore())
    for name, code in codes.items():
        keep_look(files, KeptLook(name, code))
    return files.store["LOOKS.SAV"]


def looks_of(player):
    return dict(kept_in(KEPT_LOOKS.decode(player.store["LOOKS.SAV"])))


def told_by(store):
    """Which of a book's files has a game is the book's own affair."""
    book = book_in(MemoryStore(store))
    others = {name: data for name, data in store.items() if name not in BOOKS}
    return others, book.saved_games(), book.statistics()


def settings(display):
    return prompt().command(f"mode {display}").store["RETRO.CFG"]


@pytest.fixture(scope="module")
def veteran():
    """The files of a player whose older games have moved to GOLFARCH.SAV."""
    store = Player("golf", seed=2).press("F1 F10 " * 45 + "F1 D").store
    assert "GOLFARCH.SAV" in store
    return store | {
        "GOLF1.HIS": table(3, 5),
        "LOOKS.SAV": looks({"Dusk": "AAA"}),
        "A.LOG": LOG,
        "RETRO.CFG": settings("amber"),
        "GOLF1.BAK": table(9),
        "RETRO.BAD": b"from 1989",
    }


def test_a_pattern_chooses_the_files_of_the_zip():
    player = prompt({"HAR00003.LOG": OTHER_LOG, "A.LOG": LOG, "B.HIS": table(), "RUN.PY": b""})
    for pattern, names in (
        ("*.*", ["A.LOG", "B.HIS", "HAR00003.LOG"]),
        ("har*", ["HAR00003.LOG"]),
        ("?.log", ["A.LOG"]),
    ):
        archive = zipfile.ZipFile(io.BytesIO(exported(player, pattern)))
        assert {n: archive.read(n) for n in archive.namelist()} == {
            n: player.store[n] for n in names
        }
    assert "File not found - *.SAV" in player.command("export *.sav").text
    assert not player.app.take_requests()


def test_a_file_that_cannot_be_read_is_named_and_the_rest_are_exported():
    player = prompt({"A.LOG": LOG, "BIG.BAD": bytes(1_000_001)})
    assert [member[:2] for member in unpack(exported(player))] == [("A.LOG", LOG)]
    assert "Can't read BIG.BAD" in player.text


def test_everything_moves_to_a_new_browser_and_a_second_import_adds_nothing(veteran):
    data, player = exported(prompt(veteran)), prompt()
    said = upload(player, data)
    for words in ("46 games added to History", "2 rows added", "1 look added", "4 files added"):
        assert words in said
    assert told_by(player.store) == told_by(veteran)
    before = dict(player.store)
    assert player.video.display.label == "Amber"
    assert "Nothing new to add" in upload(player, data, "renamed by mail")
    assert player.store == before


def test_a_zip_that_windows_or_a_mac_made_again(veteran):
    files = {"retro/": b"", "retro/.DS_Store": b"x", "Thumbs.db": b"x", "retro/RETRO.LCK": b""}
    for name in sorted(veteran, reverse=True):
        files[f"retro{'/' if 'GOLF' in name else chr(92)}{name.lower()}"] = veteran[name]
        files[f"__MACOSX/retro/._{name}"] = b"\0\5\26\7"
    data = zipped(files | {"Rene__.log": LOG}).replace(b"Rene__", "Rene\u0301".encode())
    player = prompt()
    assert "Left out" not in upload(player, data)
    assert told_by(player.store) == told_by(veteran | {"RENÉ.LOG": LOG})
    assert book_in(player.store).statistics().counted.played == 45


@pytest.mark.parametrize("width", [40, 80])
def test_one_question_covers_all_that_would_be_replaced(width):
    mine = {"GOLF1.HIS": table(40), "A.LOG": LOG, "RETRO.CFG": settings("white")}
    theirs = {"GOLF1.HIS": table(*range(15)), "A.LOG": OTHER_LOG, "RETRO.CFG": settings("amber")}
    data = zipped(theirs | {"NEW.LOG": LOG})
    player = prompt(mine, bounds=Rect(0, 0, width, 25), touch_screen=True)
    said = " ".join(upload(player, data).split())
    for words in ("1 file added: NEW.LOG", "pushes 1 of", "your A.LOG", "your RETRO.CFG", "(Y/N)"):
        assert words in said
    assert player.command("n").store == mine | {"NEW.LOG": LOG}
    upload(player.command("cls"), data)
    assert player.command("y").text.count("(Y/N)") == 1
    spares = {f"{name.partition('.')[0]}.BAK": old for name, old in mine.items()}
    assert player.store == theirs | spares | {"NEW.LOG": LOG}
    assert player.video.display.label == "Amber"


def test_spare_copies_with_one_name_are_both_kept():
    player = prompt({"GOLF1.BAK": table(1)})
    for _ in range(2):
        assert "(Y/N)" not in upload(player, zipped({"GOLF1.BAK": table(2)}))
        assert player.store == {"GOLF1.BAK": table(1), "GOLF1-2.BAK": table(2)}


def test_looks_with_one_name_are_both_kept():
    long = "Sixteen letters!"
    player = prompt({"LOOKS.SAV": looks({"Dusk": "A", "Same": "B", long: "C"})})
    theirs = looks({"dusk": "D", "Same": "B", long: "E", "New": "F"})
    for said in ("3 looks added", "Nothing new"):
        assert said in upload(player, theirs, "looks (1).sav")
        assert looks_of(player) == {
            "Dusk": "A",
            "Same": "B",
            long: "C",
            "dusk 2": "D",
            "Sixteen letter 2": "E",
            "New": "F",
        }


def test_a_full_shelf_of_looks_loses_none_of_the_players():
    mine = {f"Mine {n}": "A" for n in range(MOST_KEPT - 1)}
    player = prompt({"LOOKS.SAV": looks(mine)})
    assert "The rest are left out" in upload(player, looks({"A": "B", "B": "C"}), "looks.sav")
    assert looks_of(player) == mine | {"A": "B"}


def test_a_bad_member_or_a_full_disk_is_named_and_the_rest_goes_on():
    player = Player("prompt", store=FailingStore(), browser=True)
    player.store.writes_left = 1
    files = {
        "GOLF1.HIS": table(1)[:-1],
        "BAD.LOG": b"Normal 1\nA1-Home",
        "A.LOG": LOG,
        "B.LOG": LOG,
    }
    said = upload(player, zipped(files))
    for words in ("GOLF1.HIS: it is damaged", "BAD.LOG: line 2", "Can't write B.LOG: No space"):
        assert words in said
    assert player.store == {"A.LOG": LOG}


def with_directory_field(data, offset, value):
    at = data.index(b"PK\x01\x02") + offset
    return data[:at] + value + data[at + len(value) :]


GOOD = {"A.LOG": LOG, "B.LOG": OTHER_LOG}
REFUSED = {
    "is damaged or incomplete": lambda: zipped(GOOD)[:-30],
    "is damaged or": lambda: zipped(GOOD, zipfile.ZIP_STORED).replace(b"Hard", b"Herd"),
    "is not a zip": lambda: b"",
    "is over 8 MB": lambda: zipped(GOOD).ljust(MAX_ZIP_BYTES + 1),
    "holds C.LOG, which is over 1 MB": lambda: zipped(GOOD | {"C.LOG": bytes(1_000_001)}),
    "would unpack to over 8 MB": lambda: zipped({f"{n}.BAK": bytes(10**6) for n in range(9)}),
    "has over 10,000 files": lambda: zipped({f"{n}": b"" for n in range(MOST_MEMBERS + 1)}),
    "has a password": lambda: with_directory_field(zipped(GOOD), 8, b"\1"),
    "unusual way": lambda: with_directory_field(zipped(GOOD), 10, b"\x09"),
    "none of this program's files": lambda: zipped({"photo.jpg": b"x"}),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_zip_is_refused_whole_with_its_cause(cause):
    player = prompt()
    assert cause in upload(player, REFUSED[cause]())
    assert not player.store


def test_a_member_that_understates_its_size_is_not_inflated():
    data = with_directory_field(zipped({"A.LOG": bytes(30_000_000)}), 24, b"\x64\0\0\0")
    tracemalloc.start()
    try:
        with pytest.raises(DamagedError):
            unpack(data)
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()


def test_damage_anywhere_is_refused_or_leaves_the_contents_true():
    whole, chance, refused = zipped(GOOD), Random(1), 0
    for _ in range(3000):
        data = bytearray(whole)
        data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            assert {member.data for member in unpack(bytes(data))} <= set(GOOD.values())
        except DamagedError:
            refused += 1
    assert refused > 1000


def test_the_start_does_not_import_zipfile():
    check = "import sys; sys.modules['zipfile'] = None; import retro.hosts.web.host"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


def test_a_browser_where_a_hole_was_only_dealt_takes_the_statistics_whole():
    old = Player("golf").press("F1 D F10 " * 45)
    assert "GOLFARCH.SAV" in old.store
    new = prompt(Player("golf", seed=2).press("F1").store)
    upload(new, exported(prompt(old.store)))
    book = book_in(new.store)
    assert (book.statistics().counted.played, len(book.saved_games())) == (45, 46)
