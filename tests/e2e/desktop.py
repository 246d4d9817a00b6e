"""A real window on a private X server, read back from its pixels."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import cache

from PIL import Image, ImageChops, ImageGrab

from retro.textmode import cp437
from retro.textmode.adapters import CGA
from retro.textmode.cells import EIGHTY_COLUMNS
from retro.textmode.fit import View, fit
from tests.e2e.needs import require

PATIENCE_SECONDS = 20
_OPENBOX = os.path.join(os.path.dirname(__file__), "openbox.xml")
BEZEL_RGB = (0x20, 0x22, 0x24)
SMALLEST = ("--scale", "1", "--monitor", "flat")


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
        env["LP_NUM_THREADS"] = "0"  # Software GL's own threads only compete with other tests.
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


def cga_fit(picture):
    """Only a tube has the grey bezel in its corner."""
    tube = picture.convert("RGB").getpixel((0, 0)) == BEZEL_RGB
    return fit(View(*picture.size, tube), CGA, EIGHTY_COLUMNS)


def read_cga_text(picture):
    """The 25 lines that a picture shows, at any size and on either monitor."""
    text = cga_fit(picture).text
    dots = picture.convert("L").crop((text.x, text.y, text.right, text.bottom))
    pixels = dots.resize((640, 200), Image.Resampling.BOX).tobytes()
    corners = [row * 8 * 640 + column * 8 for row in range(25) for column in range(80)]
    cells = [b"".join(pixels[at : at + 8] for at in range(c, c + 8 * 640, 640)) for c in corners]
    text = cp437.decode(bytes(map(_nearest_code, cells)))
    return "\n".join(text[at : at + 80] for at in range(0, 2000, 80))


@cache
def _nearest_code(cell):
    """Ink may be the lighter or the darker of a cell's colours. Plain text wins a tie."""
    if max(cell) - min(cell) < 30:
        return 32
    middle = (max(cell) + min(cell)) / 2
    shape = int("".join("01"[dot > middle] for dot in cell), 2)

    def unlikeness(code):
        wrong = (shape ^ int.from_bytes(CGA.font[code])).bit_count()
        return min(wrong, 64 - wrong), not 32 <= code < 127

    return min(range(256), key=unlikeness)


class Window:
    def __init__(self, env, process, title="Retro Solitaire"):
        self.env, self.process, self._title = env, process, title
        self.id = wait_for(self._find)
        wait_for(lambda: self.xdotool("getwindowfocus") == self.id)
        wait_for(lambda: len(self.picture.getcolors(1 << 16)) > 2)
        self.tube = cga_fit(self.picture).view.tube

    def _find(self):
        assert self.process.poll() is None, self.process.stderr.read()
        active = self.xdotool("getactivewindow")
        return active and self.xdotool("getwindowname", active) == self._title and active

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

    @property
    def still_text(self):
        """Once no card is in flight and the snow has melted."""

        def is_still():
            earlier = self.picture
            time.sleep(0.3)
            return self.picture == earlier

        wait_for(is_still)
        return self.text

    def expect(self, *texts):
        def all_there():
            screen = self.text
            return all(text in screen for text in texts)

        wait_for(all_there, lambda: f"for {texts} in\n{self.text}")

    def expect_picture(self, expected):
        def difference():
            return ImageChops.difference(self.picture, expected).getbbox()

        wait_for(
            lambda: self.geometry[2:] == expected.size and not difference(),
            lambda: f"{self.geometry} differs in {difference()}\n{self.text}",
        )

    def keys(self, words):
        """At 50 keys a second."""
        self.xdotool("key", "--delay", 20, *words.split())

    def point(self, x, y, *then):
        """Move the mouse to a place in cells and fractions of one."""
        cells = fit(View(*self.geometry[2:], self.tube), CGA, EIGHTY_COLUMNS)
        left, top = cells.text.x + x * cells.cell_width, cells.text.y + y * cells.cell_height
        self.xdotool("mousemove", "--window", self.id, int(left), int(top), *then)

    def slide(self, columns, rows, *then):
        """As a real mouse moves. While a button is down, SDL doesn't hear of `point`'s jump."""
        cells = fit(View(*self.geometry[2:], self.tube), CGA, EIGHTY_COLUMNS)
        across, down = int(columns * cells.cell_width), int(rows * cells.cell_height)
        self.xdotool("mousemove_relative", "--", across, down, *then)

    def click(self, column, row, right=False):
        self.point(column + 0.5, row + 0.5, "click", 3 if right else 1)

    def close(self):
        """As the title bar's button does."""
        subprocess.run(["wmctrl", "-i", "-c", self.id], env=self.env, check=True)
        assert self.process.wait(PATIENCE_SECONDS) == 0


@contextmanager
def retro_window(env, *arguments, cwd=None, flags=SMALLEST, program=("-m", "retro")):
    """By default the smallest window, which software GL draws quickest."""
    command = [sys.executable, *program, *map(str, (*arguments, *flags))]
    with running(command, env=env, cwd=cwd, stderr=subprocess.PIPE, text=True) as process:
        yield Window(env, process)
