"""A real Wayland session. Weston runs in an X window, where it can be seen and typed at."""

import shutil
import subprocess
import sys

import pytest

from tests.e2e.desktop import SMALLEST, Window, retro_window, running, wait_for, x_server
from tests.e2e.needs import require

WESTON = "weston --backend=x11-backend.so --shell=kiosk-shell.so --use-pixman --no-config"


@pytest.fixture
def env(tmp_path):
    require(shutil.which("weston"), "the Wayland tests need weston")
    with x_server() as environment:
        yield environment | dict.fromkeys(("RETRO_DATA_DIR", "XDG_RUNTIME_DIR"), str(tmp_path))


def test_it_plays_on_wayland_and_on_x11_once_that_session_has_died(env, tmp_path):
    session = env | {"WAYLAND_DISPLAY": "ours", "XDG_SESSION_TYPE": "wayland"}
    only_wayland = {name: value for name, value in session.items() if name != "DISPLAY"}
    weston = [*WESTON.split(), "--socket=ours", "--width=720", "--height=400"]
    golf = [sys.executable, "-m", "retro", "golf", "--deal", "2", *SMALLEST]
    with running(weston, env=env, stderr=subprocess.DEVNULL):
        wait_for((tmp_path / "ours").exists)
        with running(golf, env=only_wayland, stderr=subprocess.PIPE, text=True) as process:
            window = Window(env, process, "Weston Compositor - screen0")
            window.expect("Deck 16")
            window.keys("d")
            window.expect("Deck 15")
            # Weston's pointer starts in the corner, and follows only how far X's has moved.
            window.xdotool("mousemove", "--window", window.id, 0, 0)
            window.click(8, 19)
            window.expect("Deck 14")
    assert (tmp_path / "ours").exists()  # It was killed, and has left its socket behind.
    with retro_window(session | {"SDL_VIDEODRIVER": "wayland"}, "golf") as window:
        window.expect("Deck 14")
