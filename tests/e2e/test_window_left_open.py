"""A window that shares the desktop, and outlives Pyxel's clock."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from retro.hosts.desktop import renewal
from retro.hosts.desktop.requirements import require_display
from tests.e2e.desktop import retro_window, wait_for, x_server
from tests.e2e.needs import require
from tests.player import Player

# Making the file AGED adds the hours in it to the clock of the process that it names.
AGEING = """
import os, sys, pathlib, time
from retro.cli.main import main
from retro.hosts.desktop import renewal
def clock(aged=pathlib.Path(os.environ["AGED"], str(os.getpid()))):
    return time.perf_counter() + 3600 * int(aged.exists() and aged.read_text() or 0)
renewal.perf_counter, renewal._LULL_SECONDS = clock, (0.5, 3)
main(sys.argv[1:])
"""


@pytest.fixture
def env(tmp_path):
    with x_server() as environment:
        yield environment | {"RETRO_DATA_DIR": str(tmp_path / "data"), "AGED": str(tmp_path)}


def test_the_window_has_its_own_class_and_leaves_compositing_on(env):
    with retro_window(env) as window:
        listing = subprocess.run(["wmctrl", "-lx"], env=env, capture_output=True, text=True).stdout
        assert " retro-solitaire.retro-solitaire " in listing
        xprop = ["xprop", "-id", window.id]
        properties = subprocess.run(xprop, env=env, capture_output=True, text=True).stdout
        assert "WM_CLASS" in properties
        assert "BYPASS_COMPOSITOR" not in properties


def test_the_screensaver_starts_over_the_window(env):
    require(shutil.which("xset"), "the screensaver's test needs xset")
    with retro_window(env) as window:
        window.expect("Golf")
        subprocess.run(["xset", "s", "noblank", "s", "1"], env=env, check=True)
        wait_for(lambda: "Golf" not in window.text, lambda: "The screensaver didn't start.")


def test_pyxels_own_page_needs_no_display(monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    with pytest.raises(Exception, match="display"):
        require_display()
    monkeypatch.setattr(sys, "platform", "emscripten")
    require_display()


@pytest.mark.parametrize(
    ("hours", "unused_seconds", "keys", "due"),
    [
        (69, 15, "", False),
        (71, 5, "", False),
        (71, 15, "", True),
        (71, 3600, "", False),
        (75, 5, "", False),
        (75, 3600, "", True),
        (139, 3600, "F2", False),
        (141, 0, "F2", True),
    ],
)
def test_when_a_window_is_renewed(monkeypatch, hours, unused_seconds, keys, due):
    player, times = Player("golf", 1), iter((0, hours * 3600 - unused_seconds, hours * 3600))
    player.press(keys)
    monkeypatch.setattr(renewal, "perf_counter", times.__next__)
    window = renewal.Renewal(player.app)
    window.note_use()
    assert window.is_due == due


@pytest.mark.parametrize(("hours", "minimised"), [(71, False), (75, True)])
def test_an_old_window_comes_back_in_its_place_with_its_game(env, tmp_path, hours, minimised):
    with retro_window(env, program=("-c", AGEING)) as window:
        window.xdotool("windowmove", window.id, 40, 90, "windowsize", window.id, 800, 500)
        window.keys("Return space F1")
        window.expect("Deck 16")
        window.keys("d d")
        window.expect("Deck 14")
        text, place, old = window.still_text, window.geometry, window.process.pid
        if minimised:
            window.xdotool("windowminimize", "--sync", window.id, "sleep", 0.2)
        (tmp_path / str(old)).write_text(str(hours))
        if not minimised:
            window.keys("Right Left")

        def new_process():
            window.id = window.xdotool("getactivewindow")
            pid = int(window.xdotool("getwindowpid", window.id) or old)
            return pid != old and pid

        new = wait_for(new_process)
        try:
            wait_for(lambda: window.geometry == place, lambda: f"{window.geometry} is not {place}")
            window.expect("Deck 14", *text.splitlines()[3:15])
            window.keys("d")
            window.expect("Deck 13")
        finally:
            with suppress(ProcessLookupError):
                os.kill(new, signal.SIGKILL)
