import re

import pytest

from retro.games import GAMES
from retro.screens.common.manual import reflowed, topics
from retro.screens.framework.outside import Download, PickFile
from retro.storage.folder import FolderStore
from retro.textmode import cp437
from tests.player import MemoryStore, Player

LOG = b"Solitude log: Normal 00001\r\nA10-Home\r\n"


def prompt(browser=False, **files):
    store = MemoryStore({name.replace("_", "."): data for name, data in files.items()})
    return Player("prompt", store=store, browser=browser)


def scores_of(name):
    return Player("golf", save_high_games=True).press(f"F1 F10 {name} ENTER").store["GOLF1.HIS"]


def test_enter_starts_golf_and_quitting_returns_to_where_it_was_started():
    player = Player("menu").press("ENTER")
    assert "Main Options" in player.text
    assert "DOS Prompt" in player.press("F10").text
    assert "Tiles 48" in player.press("D").command("solitude").text
    assert "C:\\GAMES>solitude" in player.press("F10").text
    assert "Main Options" in player.command("GOLF").text
    assert "DOS Prompt" in player.press("F10").command("exit").text
    assert player.press("F10").app.finished


def test_a_browser_is_never_left_with_nothing():
    player = Player("link", "#golf/617", browser=True)
    assert player.number("Deal") == 617
    assert "C:\\GAMES>" in player.press("F10 F10").text
    assert "C:\\GAMES>" in player.command("menu").press("F10").text
    assert not player.app.finished


@pytest.mark.parametrize(
    ("link", "shown"),
    [("solitude/hard/17", "Hard 17 "), ("#Solitude/17/", "Normal 17 "), ("", "DOS Prompt")]
    + [
        (bad, "names no game")
        for bad in ("golf/0", "golf/2147483648", "solitude/hard/30001", "golf/x", "<b>", "☃" * 999)
    ],
)
def test_links(link, shown):
    assert shown in Player("link", link, browser=True, hard=True).text


def test_type_pages_and_shows_control_characters_as_glyphs():
    text = b"\x01\x07\x1b[2J\r\n" + b"".join(b"line %d\r\n" % n for n in range(99))
    player = prompt(A_LOG=text).command("type a.log")
    assert player.lines[0].startswith("☺•←[2J")
    assert player.lines[24].strip() == "-- More --"
    assert player.press("SPACE").lines[0].strip() == "line 23"
    assert player.press("ESC").lines[24].strip() == "C:\\GAMES>"


@pytest.mark.parametrize("turn", ["", " "])
def test_a_command_typed_at_the_last_more_loses_no_letter(turn):
    player = Player("prompt", columns=40).command("help")
    assert player.lines[24].strip() == "-- More --"
    assert player.type(f"{turn}ver").lines[24].strip() == "C:\\GAMES>ver"


def test_help_names_every_game_as_a_word():
    words = prompt().command("help").text.replace(",", " ").replace(".", " ").split()
    assert {name.upper() for name in GAMES} <= set(words)


def test_type_shows_a_table_and_names_a_damaged_one():
    player = prompt(GOLF1_HIS=scores_of("Z"), GOLF2_HIS=b"junk")
    assert (
        " 1. Z-S                       35    1    1989-07-04"
        in player.command("type golf1.his").text
    )
    assert "not in this program's format" in player.command("type golf2.his").text


def test_copy_asks_before_replacing():
    player = prompt(LOGTEMP_LOG=LOG, OLD_LOG=b"old").command("copy logtemp.log mine.log")
    assert player.store["MINE.LOG"] == LOG
    assert "Overwrite OLD.LOG (Y/N)?" in player.command("copy logtemp.log old.log").text
    assert player.press("ENTER n ENTER").store["OLD.LOG"] == b"old"
    assert player.press("UP ENTER y ENTER").store["OLD.LOG"] == LOG


def test_copy_cannot_ruin_a_file_that_the_program_reads():
    player = prompt(A_LOG=LOG, GOLF1_HIS=scores_of("Z"))
    for line in ("copy a.log retro.cfg", "copy golf1.his golf2.his", "copy a.log a.log"):
        player.command(line).press("y ESC")
    assert sorted(player.store) == ["A.LOG", "GOLF1.HIS"]


def test_the_prompt_reaches_only_the_players_files(tmp_path):
    folder, secret = tmp_path / "data", tmp_path / "OUT.LOG"
    folder.mkdir()
    for path in (secret, folder / "run.py", folder / "pyproject.toml"):
        path.write_text("private")
    (folder / "A.LOG").write_bytes(LOG)
    (folder / "LINK.LOG").symlink_to(secret)
    (folder / "UP").symlink_to(tmp_path)
    player = Player("prompt", store=FolderStore(folder), browser=True)
    names = (
        "../OUT.LOG",
        "..\\OUT.LOG",
        "/OUT.LOG",
        "C:OUT.LOG",
        "UP/OUT.LOG",
        "LINK.LOG",
        "run.py",
    )
    for name in (*names, "pyproject.toml", "..", "NUL.LOG"):
        for line in (
            f"type {name}",
            f"copy {name} B.LOG",
            f"export {name}",
            f"copy A.LOG {name}",
            f"del {name}",
            f"ren {name} B.LOG",
        ):
            assert "private" not in player.command(line).command("y").press("ESC").text
    assert "Invalid directory" in player.command("cls").command(r"dir ..\*.*").text
    assert not player.app.take_requests()
    assert {p.read_text() for p in (secret, folder / "run.py")} == {"private"}
    assert {p.name for p in tmp_path.iterdir()} == {"data", "OUT.LOG"}
    assert not (folder / "B.LOG").exists()


def test_mode_changes_the_display():
    player = prompt()
    assert player.command("mode mono").video.display.label == "Green"
    assert player.command("mode co80").video.display.label == "CGA"
    assert "Invalid parameter - VGA" in player.command("mode vga").text


def test_export_and_import_ask_the_browser():
    player = prompt(browser=True, A_LOG=LOG).command("export a.log").command("import")
    first, second = player.app.take_requests()
    assert (first, type(second)) == (Download("A.LOG", LOG), PickFile)


def test_an_upload_is_checked_first_and_scores_are_merged():
    player = prompt(browser=True, GOLF1_HIS=scores_of("Y"))
    for name, data, answer in (
        ("bad.log", b"Normal 1\nA1-Home", "BAD.LOG: line 2: illegal move"),
        ("golf1.his", scores_of("Z")[:-1], "is damaged"),
        ("big.log", bytes(1_000_001), "over 1 MB"),
        ("golf1 (2).his", scores_of("Z"), "added to GOLF1.HIS"),
        ("../my game.txt", LOG, "IMPORTED.LOG"),
    ):
        player.app.upload(name, data)
        assert answer in player.press("").text
    assert sorted(player.store) == ["GOLF1.HIS", "IMPORTED.LOG"]
    assert player.command("type golf1.his").text.count("-S ") == 2


@pytest.mark.parametrize(
    ("start", "keys"),
    [("golf", keys) for keys in ("", "F1", "F2", "F3", "F3 9", "F3 A", "F7", "F8", "F1 F10 F4")]
    + [("solitude", keys) for keys in ("", "A", "ALT-G", "ALT-G A", "ALT-G C", "ALT-G L")]
    + [("menu", "")],
)
def test_help_opens_from_every_screen_and_returns_to_it(start, keys):
    player = Player(start).press(f"x {keys}")
    before = player.lines[:23]
    assert player.press("?").lines[0].endswith("Help ")
    assert re.search("All Keys|On the screen you came from", player.press("END").text)
    assert player.press("ESC").lines[:23] == before


@pytest.mark.parametrize("width", [20, 36, 56])
def test_the_manual_reflows_with_every_word_and_every_key_mark(width):
    for paragraph in (paragraph for page in topics().values() for paragraph in page):
        lines = reflowed(paragraph, width)
        plain = re.sub("^[#-] |[{}]", "", paragraph)
        assert cp437.decode(cp437.encode(plain)) == plain
        assert max(len(line.text) for line in lines) <= width
        assert " ".join(line.text for line in lines).split() == plain.split()
        marked = [line.text[start:stop] for line in lines for start, stop in line.keys]
        assert " ".join(marked).split() == " ".join(re.findall("{(.*?)}", paragraph)).split()


def test_a_damaged_file_is_announced_and_play_goes_on():
    player = Player("golf", store=MemoryStore({"RETRO.CFG": b"from 1989"})).press("F1 D")
    assert "RETRO.CFG is not in this program's format. It was moved to RETRO.BAD." in player.text
    assert "RETRO.BAD" not in player.wait(8 * 60).press("D").text
    assert player.number("Deck") == 14
