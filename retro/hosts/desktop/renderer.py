"""The machine's picture on Pyxel's screen."""

import ctypes
import os
import tempfile
from collections.abc import Sequence
from pathlib import Path

import pyxel

from retro.hosts.desktop.hushing import hushed
from retro.textmode.memory import FRAMES_PER_SECOND
from retro.textmode.video import Video

TITLE = "Retro Solitaire"


class Renderer:
    """Starts Pyxel, which can be done only once in a process.

    With no `scale`, Pyxel enlarges `size` as far as three quarters of the display allow.
    """

    def __init__(self, size: Sequence[int], scale: int | None = 1, headless: bool = False) -> None:
        # With no sound card, Pyxel says so on standard output and ALSA on standard error.
        with hushed(1), hushed(2):
            pyxel.init(
                size[0],
                size[1],
                title=TITLE,
                fps=FRAMES_PER_SECOND,
                quit_key=pyxel.KEY_NONE,
                display_scale=scale,
                capture_sec=0,  # Pyxel's screen recorder would hold 150 MB.
                headless=headless,
            )
        pyxel.integer_scale(True)
        self._palette: list[int] = []

    def show(self, video: Video) -> None:
        """Video redraws only the cells that changed, so this is one copy and only then needed."""
        if len(video.picture) != pyxel.width * pyxel.height:
            raise ValueError("the picture is not the size of Pyxel's frame")
        if video.palette is not self._palette:
            pyxel.colors[:] = self._palette = video.palette
        pixels = (ctypes.c_char * len(video.picture)).from_buffer(video.picture)
        ctypes.memmove(pyxel.screen.data_ptr(), pixels, len(video.picture))


def screenshot(video: Video) -> bytes:
    """The picture as a PNG. This needs no display."""
    here = os.getcwd()
    Renderer(video.view[:2], headless=True).show(video)
    os.chdir(here)  # Pyxel changes directory as it starts.
    with tempfile.TemporaryDirectory() as folder:
        picture = Path(folder, "screen.png")
        pyxel.screen.save(str(picture), 1)
        return picture.read_bytes()
