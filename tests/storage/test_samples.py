"""Files that a release wrote. They must open for good, so they are never written again."""

import struct
import zlib
from datetime import date
from pathlib import Path

import pytest

from retro.engine.solitude import Flip, Mode, SendHome, Transfer, parse_log
from retro.games import GAMES
from retro.storage.book.card_games import Variant
from retro.storage.book.results import CHOSEN
from retro.storage.formats import Fields
from retro.storage.settings import ALL_SETTINGS, Preferences, Settings, factory_settings
from retro.transfer.catalog import FORMATS
from tests.player import MemoryStore
from tests.storage.examples import BINARY, SAMPLES, book_in, files_in, sample

DOC = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")


def opened(name):
    return FORMATS[name].decode(sample(name))


def test_every_format_has_a_sample_and_is_documented():
    magics = {file.magic for file in FORMATS.values()}
    assert {sample(name)[:8] for name in BINARY} == magics
    assert all(f"`{magic[:7].decode()}`" in DOC for magic in magics)


def test_settings(tmp_path):
    (tmp_path / "RETRO.CFG").write_bytes(sample("RETRO.CFG"))
    stored = Preferences(files_in(tmp_path), factory_settings(), {}).current
    on = "snow_removal save_high_games advanced_scoring queens_on_kings card_lamp"
    on += " four_color_suits hard log markings solitude_lamp"
    off = "sliding_screens card_movement display_shuffling card_sound solitude_sound"
    expected = {
        "display": "amber",
        "card_speed": 35,
        "holes": 9,
        "player_name": "Zoë",
        "card_colors": (14, 1, 11, 0, 7, 7),
        "mono_card_colors": (0x70, 0x0F, 0x07, 0x07),
        **dict.fromkeys(on.split(), True),
        **dict.fromkeys(off.split(), False),
    }
    assert {name: getattr(stored, name) for name in expected} == expected


def test_high_scores():
    assert opened("GOLF9.HIS") == (
        ("Zoë ♥", "A", -12, 9, date(1989, 6, 1), 7),
        ("Twenty letters long!", "S", 300, 9, date(2026, 12, 25), 2**31 - 1),
    )


def test_the_books_of_version_2():
    names = ("GOLFBOOK.SAV", "GOLFPAST.SAV", "SOLIBOOK.SAV", "SOLIPAST.SAV")
    store = MemoryStore({name: sample(name) for name in names})
    golf_book, solitude_book = book_in(store), book_in(store, "solitude")
    waiting, signed, archived = map(golf_book.read, golf_book.saved_games())
    assert (waiting.id, waiting.played // 1000, waiting.length) == (3, 615_558_600, 3)
    assert waiting.variant == Variant(("advanced", "queens"), "A")
    assert [(*hole[:3], hole.ended, hole.best) for hole in waiting.hands] == [
        (1, ("D", "4"), 0, True, 9),
        (2, ("D", "2", "D"), 1, False, None),
    ]
    assert (waiting.total, waiting.practice) == (34, True)
    assert (signed.offer.name, archived.hand.tags & CHOSEN) == ("SIGNED", CHOSEN)
    counted, practice, *_ = golf_book.statistics()
    assert (counted.played, practice.played) == (1, 1)
    waiting, shelved = map(solitude_book.read, solitude_book.saved_games())
    assert (waiting.title, waiting.undone, waiting.logged, waiting.aided) == (
        "Normal 1",
        1,
        True,
        True,
    )
    assert waiting.line == (Transfer(3, 8, 2), Flip(4), SendHome(0, 9))
    assert (shelved.title, solitude_book.numbers(Mode.NORMAL).aided) == ("Hard 17", {1})


def third_release():
    return MemoryStore({n: sample(n) for n, path in SAMPLES.items() if path.parent.name == "v3"})


def test_the_books_of_version_3():
    """Version 1's samples were upgraded, and then played on."""
    book = book_in(third_release())
    resumed, chosen, _ = map(book.read, book.saved_games())
    assert [(hole.deal, hole.ended) for hole in resumed.hands][1:] == [(2, True)]
    assert (chosen.hand[:3], chosen.variant) == (
        (1, ("D", "4", "D"), 1),
        Variant(("advanced",), "A"),
    )
    assert book.overview()[:2] == (2, 1)
    book = book_in(third_release(), "solitude")
    assert [book.read(saved).title for saved in book.saved_games()] == ["Normal 1"]


@pytest.mark.parametrize(
    ("name", "score"), [("pyramid", 0), ("osmosis", 75), ("accordion", 10), ("poker", 0)]
)
def test_the_other_games_of_version_3(name, score):
    """Each was ended before its first move and signed, and then deal 1 was chosen."""
    book = book_in(third_release(), name)
    chosen, signed = map(book.read, book.saved_games())
    assert (chosen.hand.deal, chosen.practice, book.overview().played) == (1, True, 1)
    assert (signed.total, signed.offer.name) == (score, "SIGNED")
    (row,) = opened(GAMES[name].score_tables[0].file.name)
    assert row[:5] == ("Ann", "S", score, 1, date(1989, 7, 4))


def test_the_spare_files_of_version_4():
    """Forty holes were given up and two were cleared, and then the main files were lost."""
    book = book_in(MemoryStore({n: sample(n) for n, p in SAMPLES.items() if p.parent.name == "v4"}))
    book.repair()
    assert [book.read(saved).total for saved in book.saved_games()] == [0] * 2 + [35] * 40
    assert (len(opened("GOLFDUP1.SAV").rows), len(opened("JOINED.SAV")["checksums"])) == (
        41 * 41,
        8,
    )


def test_log():
    data = sample("NOR00001.LOG")
    assert data.count(b"\r\n") == 76
    log = parse_log(data)
    assert (log.mode, log.game, len(log.moves), log.won) == (Mode.NORMAL, 1, 74, True)


@pytest.mark.parametrize("name", BINARY)
def test_what_is_read_can_be_written_and_read_again(name):
    file = FORMATS[name]
    assert file.decode(file.encode(opened(name))) == opened(name)


def test_a_table_built_from_the_docs_is_the_one_that_we_write():
    data = b"RSOLHIS\x1a" + struct.pack("<HI", 1, 64)
    data += b"Zo\x89 \x03".ljust(20) + b"A" + struct.pack("<hBHBBI", -12, 9, 1989, 6, 1, 7)
    data += b"Twenty letters long!S" + struct.pack("<hBHBBI", 300, 9, 2026, 12, 25, 2**31 - 1)
    data += struct.pack("<I", zlib.crc32(data))
    assert data == sample("GOLF9.HIS") == FORMATS["GOLF9.HIS"].encode(opened("GOLF9.HIS"))


def test_the_docs_worked_example_is_what_we_write(tmp_path):
    dump = DOC.split("```hex\n")[1].split("```")[0]
    documented = bytes.fromhex("".join(line.split("#")[0] for line in dump.splitlines()))
    preferences = Preferences(files_in(tmp_path), factory_settings(), {})
    preferences.change(Settings.display, "amber")
    preferences.change(Settings.holes, 9)
    assert (tmp_path / "RETRO.CFG").read_bytes() == documented


def test_the_docs_name_every_field():
    written = [FORMATS[name].encode(opened(name)) for name in BINARY if ".HIS" not in name]
    stored = {name for data in written for name in Fields.parse(data[14:-4])}
    for name in stored | {setting.name for setting in ALL_SETTINGS}:
        assert f"{name.rpartition('.')[2]}`" in DOC, name


def test_the_files_of_freecell_and_klondike():
    for name, table, variant, score in (
        ("freecell", "FREECELL.HIS", Variant(("bakers",), "B"), 927),
        ("klondike", "KLONDIKE.HIS", Variant(("three",), "3"), 882),
    ):
        file = f"{name[:4].upper()}PLAY.SAV"
        book = book_in(MemoryStore({file: sample(file)}), name)
        (game,) = map(book.read, book.saved_games())
        assert (game.variant, game.hand.score, game.hand.won) == (variant, score, True)
        assert opened(table)[0][:3] == ("Zoe", variant.method, score)
