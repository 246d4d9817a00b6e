"""What a DOS user's fingers type works, or gets the true reason."""

import os
from datetime import datetime

import pytest

from retro.screens.common.manual import topics
from retro.screens.dos.commands import COMMANDS
from retro.screens.framework.outside import PickFile
from retro.storage.folder import FolderStore
from retro.textmode.cells import FORTY_COLUMNS
from retro.transfer.wildcards import matches, renamed
from tests.player import MemoryStore, Player
from tests.screens.test_dos import LOG, prompt, scores_of


def answer(player, line):
    """The lines that a command prints, over all its pages."""
    printed = []
    console = player.command("cls").app.top._console
    player.command(line)
    while console.has_more:
        printed += console.lines
        console.lines.clear()
        player.press("SPACE")
    return "\n".join([*printed, *console.lines][1:]).strip("\n")


@pytest.mark.parametrize("bounds", [{}, {"bounds": FORTY_COLUMNS}])
def test_dir_is_that_of_dos_3_3_in_either_width(bounds):
    store = MemoryStore({"GOLFSTAT.SAV": bytes(1565), "A.SAV": b"", "RUN.PY": b""})
    store.modified = {
        "GOLFSTAT.SAV": datetime(2026, 12, 25, 16, 31),
        "A.SAV": datetime(1989, 7, 4, 0, 5),
    }
    assert answer(Player("prompt", store=store, **bounds), "dir *.sav").split("\n") == [
        " Volume in drive C is RETRO",
        r" Directory of  C:\GAMES",
        "",
        "A        SAV        0   7-04-89  12:05a",
        "GOLFSTAT SAV     1565  12-25-26   4:31p",
        "        2 File(s)    360931 bytes free",
    ]


@pytest.mark.parametrize(
    "line",
    ["dir c:", "dir .", "dir.", "dir *.*", "DIR/P", r"dir c:\games", r"dir \games\*", "dir|more"],
)
def test_every_spelling_of_this_folder_lists_it_all(line):
    player = prompt(A_LOG=LOG)
    assert answer(player, line) == answer(player, "dir")


def test_dir_w_has_the_programs_and_documents_five_across():
    assert answer(prompt(A_LOG=LOG), "dir/w").split("\n")[3:5] == [
        "GOLF     EXE    SOLITUDE EXE    PYRAMID  EXE    OSMOSIS  EXE    ACCORDIO EXE",
        "POKER    EXE    FREECELL EXE    KLONDIKE EXE    GOLF     DOC    README   DOC",
    ]


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        *[
            (line, "Main Options")
            for line in ("golf.exe", "gstart", "GSTART.BAT", r"c:\games\golf")
        ],
        ("solitude.exe", "Tiles 48"),
    ],
)
def test_the_programs_run(line, shown):
    assert shown in prompt().command(line).text


def test_the_two_documents_are_the_whole_manual_between_them():
    player = prompt()
    golf, readme = (answer(player, f"type {name}.doc").split("\n") for name in ("golf", "readme"))
    assert ("SETUP" in golf, "SETUP" in readme) == (True, False)
    assert [topic for topic in topics() if (golf + readme).count(topic.upper()) != 1] == []
    assert "{" not in "".join(golf + readme)
    assert f" {sum(len(line.encode()) + 2 for line in golf)} " in answer(player, "dir golf.doc")


@pytest.mark.parametrize(
    ("name", "pattern", "found"),
    [
        ("GOLF1.HIS", "GOLF????.*", True),
        ("GOLF1.HIS", "GOLF1", True),
        ("GOLF1.HIS", ".HIS", True),
        ("GOLF1.HIS", "*.", False),
        ("GOLF1.HIS", "GOLF", False),
        ("HAR00017.LOG", "*17.L?G", True),
        ("A.LOG", "[A].*", False),
    ],
)
def test_wildcards_find(name, pattern, found):
    assert matches(name, pattern) == found


@pytest.mark.parametrize(
    ("pattern", "name"),
    [("*.BAK", "GOLF1.BAK"), ("OLD.*", "OLD.HIS"), ("MINE?.*", "MINE1.HIS"), ("W*", "WOLF1.HIS")],
)
def test_wildcards_rename(pattern, name):
    assert renamed("GOLF1.HIS", pattern) == name


def test_copy_takes_wildcards_and_asks_once():
    player = prompt(GOLF1_HIS=b"one", GOLF3_HIS=b"three", A_LOG=LOG)
    assert answer(player, "copy *.his *.bak") == "GOLF1.BAK\nGOLF3.BAK\n        2 File(s) copied"
    assert (player.store["GOLF1.BAK"], player.store["GOLF3.BAK"]) == (b"one", b"three")
    assert "Overwrite 2 files (Y/N)?" in player.command("copy *.his *.bak").text


def test_an_accent_that_has_no_capital_on_the_screen_is_still_shown():
    player = prompt(GOLF3_HIS=b"three")
    assert "MARíA.HIS" in player.command("copy golf3.his maría.his").text
    assert "MARíA    HIS" in answer(player, "dir mar*")
    assert (
        "Delete MARíA.HIS, with saved games or scores (Y/N)?"
        in player.command("del maría.his").text
    )


@pytest.mark.parametrize("verb", ["copy", "ren"])
def test_a_bak_becomes_only_the_kind_of_file_that_it_holds(verb):
    player = prompt(SCORES_BAK=scores_of("Z"), GAME_BAK=LOG)
    for names in ("scores.bak a.log", "scores.bak a.sav", "scores.bak golf2.his", "game.bak a.his"):
        player.command(f"{verb} {names}")
    assert sorted(player.store) == ["GAME.BAK", "SCORES.BAK"]
    assert "Z-S" in answer(player, "type scores.bak")
    player.command(f"{verb} scores.bak golf1.his").command(f"{verb} game.bak a.log")
    assert {"GOLF1.HIS", "A.LOG"} <= player.store.keys()
    assert ("GAME.BAK" in player.store) == (verb == "copy")


def test_del_asks_and_the_last_deletion_comes_back_after_a_restart_with_its_dates(tmp_path):
    for name in ("A.LOG", "b.log", "C.BAK"):
        (tmp_path / name).write_bytes(LOG + name.encode())
        os.utime(tmp_path / name, (600_000_000, 600_000_000))
    player = Player("prompt", store=FolderStore(tmp_path))
    logs = answer(player, "dir *.log").split("\n")[:-1]
    assert "0 File(s) deleted" in player.command("del c.bak").command("n").text
    player.command("del c.bak").command("y")
    assert "Delete 2 files (Y/N)?" in player.command("erase *.log").text
    assert "11 File(s)" in answer(player.command("y"), "dir")
    player = Player("prompt", store=FolderStore(tmp_path))
    assert answer(player, "undelete") == "A.LOG is back\nB.LOG is back"
    assert answer(player, "dir *.log").split("\n")[:-1] == logs
    assert answer(player, "undelete") == "No deleted file is waiting"
    assert not list(tmp_path.glob("C.*"))


def test_undelete_replaces_nothing_and_deleted_settings_stop_applying():
    player = prompt().command("mode amber").command("del retro.cfg").command("y")
    assert player.app.display.label == "CGA"
    player.command("mode green")
    assert "RETRO.CFG is back as RETRO.BAK" in answer(player, "undelete")
    assert player.app.display.label == "Green"
    assert player.command("copy retro.bak retro.cfg").command("y").app.display.label == "Amber"


def test_type_describes_a_binary_file_in_words():
    player = Player("menu").press("G F1 D Q D").command("mode mono")
    player.store["X.BAD"] = bytes(range(200))
    assert "It holds your settings, 1 of them changed" in answer(player, "type retro.cfg")
    assert "It holds 1 Golf game." in answer(player, "type golfplay.sav")
    assert "It has 200 bytes." in answer(player, "type x.bad")


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_explains_itself(name):
    player = prompt()
    words = answer(player, f"help {name}")
    assert words.startswith(COMMANDS[name].usage)
    assert answer(player, f"{name}/?") == words
    assert words.split()[0] in answer(player, "help")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("date", "Current date is Tue  7-04-1989"),
        ("time", "Current time is 12:30:00."),
        ("date 1-1-90", "can't be set here"),
        ("cd", r"C:\GAMES"),
        ("cd..", "Invalid directory"),
        ("a:", "Invalid drive specification"),
        ("copy a.log a:", "Invalid drive specification"),
        ("dri", "Bad command or file name\nType HELP"),
        ("golf.doc", "GOLF.DOC is not a program"),
        ("type", "Required parameter missing\nType it as TYPE file"),
        ("ver 1", "Too many parameters - 1"),
        ("dir /x", "Invalid switch - /X"),
        ("dir > a.log", "can't be sent to a file"),
        ("type c", "File not found - C"),
        ("ren a a", "A.LOG has that name already"),
        ("export *.zip", "Invalid file name - *.ZIP"),
        ("import /f", "Only a browser asks for a folder"),
        ("import a", "File not found - A.ZIP"),
        ("import ?.l*", "Left out: B.LOG"),
        ("type golf.exe", "This is a program"),
        ("del golf.exe", "Access denied"),
        ("del *.his", "File not found"),
        ("copy a.log", "cannot be copied onto itself"),
        ("copy *.log all.log", "A.LOG and B.LOG can't both become ALL.LOG"),
        ("ren a.log b.log", "Duplicate file name - B.LOG"),
        ("echo Hello there", "Hello there"),
    ],
)
def test_the_answer_is_the_true_one_and_no_file_changes(line, words):
    player = prompt(A_LOG=LOG, B_LOG=b"b")
    assert words in answer(player, line)
    assert player.store == {"A.LOG": LOG, "B.LOG": b"b"}


def test_too_many_files_at_once_are_refused():
    player = prompt(**{f"{number}_LOG": LOG for number in range(501)})
    assert "That is 501 files" in answer(player, "del *.*")


@pytest.mark.parametrize("name", ["a.log", "a", "a.*", "?.l*", ".log", r"c:\games\a", '"a"'])
@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("dir {}", "A        LOG"),
        ("type {}", "A10-Home"),
        ("copy {} b", "B.LOG\n        1 File(s) copied"),
        ("ren {} .bak", "A.LOG is now A.BAK"),
        ("del {}", "Delete A.LOG (Y/N)?"),
    ],
)
def test_every_command_reads_a_name_in_the_same_way(line, words, name):
    player = prompt(A_LOG=LOG, OTHER_BAK=LOG)
    assert words in answer(player, line.format(name)) + player.text


@pytest.mark.parametrize("name", ["a.log", "a", "a*.log"])
def test_undelete_brings_back_only_what_is_named_and_the_rest_waits(name):
    player = prompt(A_LOG=LOG, B_LOG=LOG).command("del *.log").command("y")
    assert answer(player, "undelete c") == "File not found - C\nThe last DEL took A.LOG, B.LOG"
    assert answer(player, f"undelete {name}") == "A.LOG is back"
    assert answer(player, "undelete") == "B.LOG is back"


@pytest.mark.parametrize("name", ["mine", "retro"])
def test_import_takes_the_name_that_export_was_given(name):
    player, packed = prompt(A_LOG=LOG).command("mode amber"), f"{name.upper()}.ZIP"
    assert f"{packed} has 2 files" in answer(player, f"export {name}")
    del player.store["A.LOG"]
    assert answer(player, f"import {name}") == "1 file added: A.LOG"
    (download,) = prompt(browser=True, A_LOG=LOG).command(f"export {name}").app.take_requests()
    assert download.name == packed


def test_import_takes_every_zip_that_fits_and_names_a_damaged_one():
    zips = {f"{name}_ZIP": prompt(**{f"{name}_LOG": LOG}).command("export").store for name in "AB"}
    player = prompt(C_ZIP=b"junk", **{name: store["RETRO.ZIP"] for name, store in zips.items()})
    assert answer(player, "import *.zip").split("\n") == [
        "2 files added: A.LOG, B.LOG",
        "Left out: C.ZIP is damaged or incomplete, or is not a zip",
    ]


@pytest.mark.parametrize("name", ["*.zip", "*.*", "retro"])
def test_a_browser_asks_for_a_zip_that_is_named(name):
    player = prompt(browser=True).command("mode amber")
    assert player.command(f"import {name}").app.take_requests() == [PickFile()]


@pytest.mark.parametrize("change", ["buttons", "turn"])
def test_a_page_keeps_its_top_and_loses_no_line_when_the_room_shrinks(change):
    text = [f"line {number} {'x' * 35} end{number}" for number in range(40)]
    player = prompt(browser=True, A_LOG="\n".join(text).encode()).command("type a")
    if change == "buttons":  # As the page does after each key of a phone's keyboard.
        player.app.tapping = True
        player.app.update()
    else:
        player.app.resize(FORTY_COLUMNS)
    seen = player.press("").text
    assert seen.startswith("line 0 ")
    while "-- More --" in player.text:
        seen += player.press("SPACE").text
    assert [n for n in range(40) if not {str(n), f"end{n}"} <= set(seen.split())] == []


def test_dir_lists_a_backup_and_no_command_deletes_it():
    player = prompt(A_LOG=LOG).command("export mine")
    assert "MINE     ZIP" in answer(player, "dir *.zip")
    for command in ("del mine.zip", "type mine.zip", "ren mine.zip a.bak"):
        assert "MINE.ZIP is a backup, for IMPORT and EXPORT only." in answer(player, command)
    assert "MINE.ZIP" in player.command("del *.*").command("y").store


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("del*.log", "Delete A.LOG (Y/N)?"),
        (r"type.\a.log", "A10-Home"),
        ('type "a.log "', "A10-Home"),
        ('type c:"a.log"', "A10-Home"),
        ("export readme.doc", "README.DOC is part of the program"),
        ("export b*", "To add to BACK.ZIP, give its name with no wildcard."),
        ("export nothing.*", "File not found - NOTHING.*"),
    ],
)
def test_a_file_that_dir_lists_is_found_by_the_other_commands(line, words):
    player = prompt(A_LOG=LOG).command("export back")
    assert words in answer(player, line) + player.text


def test_import_takes_files_by_a_wildcard_if_no_zip_fits_and_export_explains_a_spare():
    store = Player("golf", 1).press("D F10").store
    player = Player("prompt", store=store)
    assert answer(player, "import golfplay.*") == answer(player, "import golfplay.sav")
    assert "GOLFLAST.SAV is made again from your other" in answer(player, "export golflast.sav")
