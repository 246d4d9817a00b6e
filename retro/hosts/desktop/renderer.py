"""The machine's picture on Pyxel's screen."""

import ctypes
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pyxel

from retro.textmode.memory import FRAMES_PER_SECOND
from retro.textmode.raster import HEIGHT, WIDTH
from retro.textmode.video import Video

TITLE = "Retro Solitaire"


@contextmanager
def _hushed(stream: int) -> Iterator[None]:
    with open(os.devnull, "wb") as nowhere, open(os.dup(stream), "wb") as original:
        os.dup2(nowhere.fileno(), stream)
        try:
            yield
        finally:
            os.dup2(original.fileno(), stream)


class Renderer:
    """Starts Pyxel, which can be done only once in a process."""

    def __init__(self, scale: int | None = None, headless: bool = False) -> None:
        # With no sound card, Pyxel says so on standard output and ALSA on standard error.
        with _hushed(1), _hushed(2):
            pyxel.init(
                WIDTH,
                HEIGHT,
                title=TITLE,
                fps=FRAMES_PER_SECOND,
                quit_key=pyxel.KEY_NONE,
                display_scale=scale,
                capture_sec=0,  # Pyxel's screen recorder would hold 150 MB.
                headless=headless,
            )
        pyxel.integer_scale(True)
        self._palette: tuple[int, ...] = ()

    def show(self, video: Video) -> None:
        """Video redraws only the cells that changed, so this is one copy and only then needed."""
        if video.display.palette is not self._palette:
            self._palette = video.display.palette
            pyxel.colors[:] = list(self._palette)
        pixels = (ctypes.c_char * len(video.picture)).from_buffer(video.picture)
        ctypes.memmove(pyxel.screen.data_ptr(), pixels, len(video.picture))


def screenshot(video: Video) -> bytes:
    """The picture as a PNG. This needs no display."""
    import tempfile

    here = os.getcwd()
    Renderer(headless=True).show(video)
    os.chdir(here)  # Pyxel changes directory as it starts.
    with tempfile.TemporaryDirectory() as folder:
        picture = Path(folder, "screen.png")
        pyxel.screen.save(str(picture), 1)
        return picture.read_bytes()
