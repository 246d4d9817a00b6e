import ctypes
import json
import os
import subprocess
import sys
from importlib.util import find_spec

import pytest
from PIL import Image

from retro.cli.main import main
from retro.screens.cardgame.play import Play
from tests.cli.shell import RETRO, assert_refused, environment, retro
from tests.player import Player


def test_dump_prints_25_lines_of_utf8_whatever_the_locale(tmp_path):
    keys = "RIGHT UP D F10 F3"
    done = retro(tmp_path, "golf", "--deal", 2, "--keys", keys, "--dump", PYTHONIOENCODING="ascii")
    assert done.stdout.splitlines() == Player("golf", 2, effects=True).press(keys).lines
    assert (done.returncode, done.stderr) == (0, "")


def test_a_key_that_quits_ends_the_script_on_the_screen_it_left(tmp_path):
    assert "Main Options" in retro(tmp_path, "golf", "--keys", "F10 F1", "--dump").stdout
    assert not (tmp_path / "GOLFPLAY.SAV").exists()


@pytest.mark.skipif(
    sys.platform == "win32" and not find_spec("pyxel"), reason="Pyxel doesn't load under Wine"
)
def test_a_screenshot_is_720_by_400_at_the_path_given(tmp_path):
    flags = ("--keys", "F3 A F6", "--display", "amber", "--dump", "--screenshot", "c.v2")
    done = retro(tmp_path, "golf", *flags, SDL_AUDIODRIVER="none-such")
    assert (len(done.stdout.splitlines()), done.stderr) == (25, "")
    picture = Image.open(tmp_path / "c.v2")
    assert (picture.format, picture.size) == ("PNG", (720, 400))
    assert (0xD2, 0x82, 0x00) in {rgb for _, rgb in picture.convert("RGB").getcolors()}
    assert_refused(retro(tmp_path, "--screenshot", "no/such.png"), 1, "no/such.png")


def test_a_seed_repeats_a_run_and_flags_are_not_saved(tmp_path):
    def first_line(folder, seed):
        flags = ("--seed", seed, "--data-dir", folder, "--display", "green")
        return retro(tmp_path, *flags, "--keys", "ENTER F3 2 F10 F1", "--dump").stdout[:80]

    assert first_line("a", 7) == first_line("b", 7) != first_line("c", 8)
    assert " CGA " in retro(tmp_path / "a", "golf", "--keys", "F3", "--dump").stdout
    assert "Hard 17" in retro(tmp_path, "solitude", "--game", 17, "--hard", "--dump").stdout
    assert "Normal 17" in retro(tmp_path, "solitude", "--game", 17, "--dump").stdout


def test_a_start_opens_on_a_chosen_deal_only_if_it_was_left_in_play(tmp_path):
    retro(tmp_path, "golf", "--deal", 5, "--keys", "D")
    assert "Deal 5 " in retro(tmp_path, "golf", "--keys", "", "--dump").stdout
    retro(tmp_path, "golf", "--keys", "F2 N F10 F1 U F10")
    retro(tmp_path, "golf", "--keys", "F1 H F10")
    assert "Main Options" in retro(tmp_path, "golf", "--dump").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("golf --deal 0", "1 to 2147483647"),
        ("golf --deal 2147483648", "1 to 2147483647"),
        ("solitude --game 30001", "1 to 30000"),
        ("golf --display ega", "ega"),
        ("golf --scale 0", "--scale"),
        ("golf --keys F11", "'F11' is not a key"),
        ("golf --keys CLICK:80,0", "off the screen"),
        ("golf --keys ALT-", "is not a key"),
        ("chess", "chess"),
        ("deal golf", "N"),
        ("solve golf", "RANGE"),
        ("solve golf 9-3", "backwards"),
        ("solve golf 1 --board x", "not allowed"),
        ("solve solitude 1-30001", "30000"),
        ("solve solitude 1 --jobs 0", "--jobs"),
        ("scores --holes 10", "1 to 9"),
    ],
)
def test_bad_arguments_exit_with_2_and_one_line(arguments, cause, tmp_path, capsys):
    assert main(["--data-dir", str(tmp_path), *arguments.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert not os.listdir(tmp_path)


linux_only = pytest.mark.skipif(sys.platform != "linux", reason="others always have a display")


@linux_only
def test_without_a_display_one_line_says_what_to_do(tmp_path):
    assert_refused(retro(tmp_path, "golf"), 1, "DISPLAY is not set")
    assert_refused(retro(tmp_path, "golf", DISPLAY="nonsense"), 1, "can't be opened")
    assert_refused(retro(tmp_path, "golf", WAYLAND_DISPLAY=str(tmp_path / "gone")), 1, "gone can't")


@linux_only
def test_without_the_gl_library_one_line_says_how_to_get_it(tmp_path, monkeypatch, capsys):
    def missing(name):
        raise OSError(name)

    monkeypatch.setattr(ctypes, "CDLL", missing)
    monkeypatch.setenv("DISPLAY", "nonsense")
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    assert main(["golf", "--data-dir", str(tmp_path)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "apt install libgl1" in line


def test_a_bug_leaves_the_game_saved_and_says_where_the_traceback_is(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(Play, "_undo", lambda _: 1 / 0)
    assert main(["golf", "--keys", "F1 D D U", "--data-dir", str(tmp_path)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert line.endswith(str(tmp_path / "CRASH.TXT"))
    assert "ZeroDivisionError" in (tmp_path / "CRASH.TXT").read_text()
    assert "Deck 14" in retro(tmp_path, "golf", "--dump").stdout


def test_copies_that_run_at_once_keep_each_others_scores(tmp_path):
    retro(tmp_path, "golf", "--keys", "F3 3 1 5 6")
    copies = []
    for course, name in enumerate("abc", 1):
        # Copies would share a random game, so each plays three courses of its own.
        signed = f"{'F10 F1 ' * 8} F10 {name} ENTER"
        keys = f"{signed} F2 C {course} 1 ENTER {signed} F2 C {course} 2 ENTER {signed}"
        command = [*RETRO, "golf", "--course", str(course), "--keys", keys]
        copies.append(subprocess.Popen(command, env=environment(tmp_path)))
    assert [copy.wait(120) for copy in copies] == [0, 0, 0]
    rows = retro(tmp_path, "scores", "--json").stdout.splitlines()
    assert sorted(json.loads(row)["name"] for row in rows) == [*"aaabbbccc"]


def test_a_course_is_dumped_in_forty_columns(tmp_path):
    lines = retro(tmp_path, "golf", "--course", 7, "--columns", 40, "--dump").stdout.splitlines()
    assert [len(line) for line in lines] == [40] * 25
    assert lines[0].split() == ["Hole", "1/9", "Course", "7"]
