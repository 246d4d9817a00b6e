"""Default Size. Pyxel can't set its window's size, so this asks the SDL inside it."""

import ctypes
import sys
from contextlib import suppress

import pyxel

from retro.textmode.raster import HEIGHT, WIDTH

_MOST_WINDOW_IDS = 8


class WindowSize:
    """Remembers the size that the window has now."""

    def __init__(self) -> None:
        self._window: ctypes.c_void_p | None = None
        self._width, self._height = ctypes.c_int(), ctypes.c_int()
        # A build of Pyxel may keep SDL's functions to itself.
        with suppress(OSError, AttributeError, KeyError):
            self._sdl = sdl = ctypes.CDLL(sys.modules["pyxel.pyxel_binding"].__file__)
            sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
            for address in filter(None, map(sdl.SDL_GetWindowFromID, range(_MOST_WINDOW_IDS))):
                self._window = window = ctypes.c_void_p(address)
                sdl.SDL_GetWindowSize(window, ctypes.byref(self._width), ctypes.byref(self._height))

    def restore(self) -> None:
        pyxel.fullscreen(False)
        if self._window:
            self._sdl.SDL_RestoreWindow(self._window)
            self._sdl.SDL_SetWindowSize(self._window, self._width, self._height)
        else:
            pyxel.resize(WIDTH, HEIGHT)  # At least the window takes the picture's shape again.
