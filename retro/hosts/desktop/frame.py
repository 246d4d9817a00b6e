"""Keeps Pyxel's frame the size of its window, so that the picture is drawn pixel for pixel.

Pyxel doesn't tell the window's size. But it turns any mouse position that it is given from the
window's pixels into the frame's, and two such points show the frame's scale and margins.
"""

import pyxel

from retro.textmode.fit import roomy

Size = tuple[int, int]

_FAR = 1 << 20
# Pyxel shows the system's pointer only while the mouse is outside the frame.
_OUTSIDE = -_FAR
# A new size must last this long, or following it would fight the hand that drags the window.
_STEADY_FRAMES = 8
# A larger window keeps the frame that it has, enlarged by Pyxel.
_MOST_PIXELS = 5120 * 2880


def _from_window(x: int, y: int) -> Size:
    pyxel.set_btnv(pyxel.MOUSE_POS_X, x)
    pyxel.set_btnv(pyxel.MOUSE_POS_Y, y)
    return pyxel.mouse_x, pyxel.mouse_y


def _scale() -> int:
    return round(_FAR / (_from_window(_FAR, 0)[0] - _from_window(0, 0)[0]))


def _margins() -> Size:
    """From the window's top left corner to the frame's. They are negative if it is cropped."""
    scale = _scale()
    left, top = (-edge * scale for edge in _from_window(0, 0))
    # Those were rounded to the frame's pixels. Find what was dropped.
    left += sum(_from_window(left + step, 0)[0] == 0 for step in range(scale, 2 * scale - 1))
    top += sum(_from_window(0, top + step)[1] == 0 for step in range(scale, 2 * scale - 1))
    return left, top


def _window_size() -> Size:
    """To within a pixel, since opposite margins may differ by one."""
    scale, (left, top) = _scale(), _margins()
    return pyxel.width * scale + 2 * left, pyxel.height * scale + 2 * top


class Frame:
    """Takes over a window that has just opened. Its size is the default unless one is given."""

    def __init__(self, default_size: Size | None = None, size: Size | None = None) -> None:
        self.fullscreen = False
        # Where the mouse is, in the frame, once it has been seen.
        self.mouse: Size | None = None
        self.default_size = default_size or (pyxel.width * _scale(), pyxel.height * _scale())
        self._seen = size or self.default_size
        self._steady = _STEADY_FRAMES
        # A size to take, once the window has settled from leaving full screen.
        self._wanted: Size | None = None
        self._resize(self._seen)
        self._parked = _from_window(_OUTSIDE, _OUTSIDE)

    @property
    def size(self) -> Size:
        return pyxel.width, pyxel.height

    def set_fullscreen(self, on: bool) -> None:
        self.fullscreen = on
        pyxel.fullscreen(on)

    def restore(self) -> None:
        """Default Size. A maximised window refuses it."""
        self.set_fullscreen(False)
        self._wanted, self._steady = self.default_size, 0

    def read_mouse(self) -> bool:
        """Say whether it has moved. Call this first in a frame: `follow` overwrites its place."""
        moved = (at := (pyxel.mouse_x, pyxel.mouse_y)) != self._parked and at != self.mouse
        if moved:
            self.mouse = at
        return moved

    def follow(self, pointer_shows: bool) -> bool:
        """Say whether the frame has been resized, which clears it."""
        window = _window_size()
        self._steady = self._steady + 1 if window == self._seen else 0
        self._seen = window
        due = self._steady == (1 if self.fullscreen else _STEADY_FRAMES)
        resized = False
        if due and (self._wanted or roomy(*window) != self.size):
            resized, self._wanted = self._resize(self._wanted or roomy(*window)), None
            self._steady = 0  # Look again, since a window manager may refuse.
        self._parked = _from_window(*((_OUTSIDE, _OUTSIDE) if pointer_shows else _margins()))
        return resized

    def _resize(self, size: Size) -> bool:
        if size[0] * size[1] > _MOST_PIXELS:
            return False
        if self.mouse:  # The frame is about to fill the window, under a mouse that may not move.
            scale, (left, top) = _scale(), _margins()
            self.mouse = self.mouse[0] * scale + left, self.mouse[1] * scale + top
        pyxel.resize(*size)
        # Pyxel has resized the window too, keeping its old scale as far as the display has room.
        if _window_size() != size and not self.fullscreen:
            if (scale := _scale()) > 1:  # A frame that fills that window brings the scale to 1.
                pyxel.resize(size[0] * scale, size[1] * scale)
            pyxel.resize(*size)
        return True
