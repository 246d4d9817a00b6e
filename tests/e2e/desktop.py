"""A real window on a private X server, read back from its pixels."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

from PIL import ImageGrab

from retro.textmode import cp437
from retro.textmode.adapters import CGA
from tests.e2e.needs import require

PATIENCE_SECONDS = 20
_OPENBOX = os.path.join(os.path.dirname(__file__), "openbox.xml")
# Blank wins where codes look alike, and ink may be the lighter or the darker of a cell's colours.
_GLYPHS = {glyph: code for code, glyph in reversed(list(enumerate(CGA.font)))}


def wait_for(condition, describe=lambda: ""):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting\n{describe()}"
        time.sleep(0.05)
    return result


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def x_server(size="1600x1000"):
    """Yields the environment for a program on a new server that has a window manager."""
    for tool in ("Xvfb", "xdotool", "openbox", "wmctrl", "setxkbmap"):
        require(shutil.which(tool), f"the window tests need {tool}")
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        f"{size}x24",
        "-noreset",
        "-nolisten",
        "tcp",
    ]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        display = f":{int(server.stdout.readline())}"
        env = os.environ | {"DISPLAY": display, "SDL_AUDIODRIVER": "dummy"}
        env.pop("WAYLAND_DISPLAY", None)
        with running(["openbox", "--config-file", _OPENBOX], env=env, stdout=subprocess.DEVNULL):
            wait_for(
                lambda: (
                    not subprocess.run(["wmctrl", "-m"], env=env, capture_output=True).returncode
                )
            )
            yield env
        server.terminate()
        server.wait()


def read_cga_text(picture):
    """The 25 lines that a 720x400 picture shows."""
    pixels = picture.convert("L").tobytes()
    codes = bytearray()
    for row in range(25):
        for column in range(80):
            corner = row * 16 * 720 + 40 + column * 8
            cell = b"".join(pixels[corner + y * 1440 :][:8] for y in range(8))
            shapes = (
                int("".join("01"[pixel == ink] for pixel in cell), 2).to_bytes(8)
                for ink in set(cell)
            )
            found = [_GLYPHS[shape] for shape in shapes if shape in _GLYPHS]
            codes.append(32 if len(set(cell)) == 1 else max(found, key=_plainness, default=63))
    text = cp437.decode(codes)
    return "\n".join(text[at : at + 80] for at in range(0, 2000, 80))


def _plainness(code):
    return 32 <= code < 127


class Window:
    def __init__(self, env, process):
        self.env, self.process = env, process
        self.id = wait_for(self._find)
        wait_for(lambda: self.xdotool("getwindowfocus") == self.id)
        wait_for(lambda: self.picture.getbbox())

    def _find(self):
        assert self.process.poll() is None, self.process.stderr.read()
        active = self.xdotool("getactivewindow")
        return active and self.xdotool("getwindowname", active) == "Retro Solitaire" and active

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout.strip()

    @property
    def geometry(self):
        listing = self.xdotool("getwindowgeometry", "--shell", self.id)
        facts = dict(line.split("=") for line in listing.split())
        return tuple(int(facts[name]) for name in ("X", "Y", "WIDTH", "HEIGHT"))

    @property
    def picture(self):
        x, y, width, height = self.geometry
        return ImageGrab.grab((x, y, x + width, y + height), xdisplay=self.env["DISPLAY"])

    @property
    def text(self):
        return read_cga_text(self.picture)

    def expect(self, *texts):
        def all_there():
            screen = self.text
            return all(text in screen for text in texts)

        wait_for(all_there, lambda: f"for {texts} in\n{self.text}")

    def keys(self, words):
        """At 50 keys a second."""
        self.xdotool("key", "--delay", 20, *words.split())

    def click(self, column, row, right=False):
        x, y = 40 + column * 8 + 4, row * 16 + 8
        self.xdotool("mousemove", "--window", self.id, x, y, "click", 3 if right else 1)

    def close(self):
        """As the title bar's button does."""
        subprocess.run(["wmctrl", "-i", "-c", self.id], env=self.env, check=True)
        assert self.process.wait(PATIENCE_SECONDS) == 0


@contextmanager
def retro_window(env, *arguments, cwd=None, scale=1):
    command = [sys.executable, "-m", "retro", *map(str, arguments), "--scale", str(scale)]
    with running(command, env=env, cwd=cwd, stderr=subprocess.PIPE, text=True) as process:
        yield Window(env, process)
