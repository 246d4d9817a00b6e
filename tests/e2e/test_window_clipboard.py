"""The clipboard of a real window, with xclip as the friend's mail program."""

import re
import shutil
import subprocess
from contextlib import contextmanager

import pytest

from tests.e2e.desktop import PATIENCE_SECONDS, retro_window, running, wait_for, x_server
from tests.e2e.needs import require
from tests.screens.look_scenes import CODE

XCLIP = ["xclip", "-selection", "clipboard"]


@pytest.fixture
def env(tmp_path):
    require(shutil.which("xclip"), "the clipboard tests need xclip")
    with x_server() as environment:
        yield environment | {"RETRO_DATA_DIR": str(tmp_path)}


def on_clipboard(env):
    result = subprocess.run([*XCLIP, "-o"], env=env, capture_output=True, timeout=PATIENCE_SECONDS)
    return result.stdout.decode()


@contextmanager
def copied(env, text):
    """With -quiet, xclip stays in the foreground, where it can be ended."""
    with running(
        [*XCLIP, "-quiet"], env=env, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as owner:
        owner.stdin.write(text.encode())
        owner.stdin.close()
        wait_for(lambda: on_clipboard(env) == text)
        yield


def test_a_friends_link_is_pasted_and_its_code_is_copied(env):
    with retro_window(env, "golf", "--deal", 2) as window:
        with copied(env, f"https://example.org/#look/{CODE}\n"):
            window.keys("F10 y F3 a c ctrl+v")
            window.expect("The cards show the look in that code.")
        window.keys("Return c Tab")
        window.expect("Copied.")
        assert on_clipboard(env) == CODE


def test_a_daily_result_is_copied_from_its_card_and_from_today(env):
    with retro_window(env) as window:
        window.keys("7 d F10 y")
        window.expect("Play Again", "Copy")
        window.keys("c")
        window.expect("Copied.")
        assert re.fullmatch(r"(?s)Daily Pyramid.*#pyramid/day/\d{8}\s.*", on_clipboard(env))
        window.keys("F10")
        window.expect("Card Studio")
        window.keys("y")
        window.expect("Copy")
        window.keys("c")
        wait_for(lambda: "#pyramid" not in on_clipboard(env))
        assert "Pyramid" in on_clipboard(env)


def test_each_paste_key_types_at_the_prompt_and_none_commands_the_menu(env):
    with retro_window(env) as window, copied(env, "golf\ndir\n"):
        window.keys("ctrl+v")
        window.expect("no challenge in it")
        window.keys("Return d")
        window.expect("Type HELP")
        window.keys("ctrl+v 1 shift+Insert 2 super+v 3")
        window.expect(">golf1golf2golf3 ")
