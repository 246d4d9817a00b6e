"""Pyxel panics, or runs unseen for ever, where it can't open a window. So look first."""

import ctypes
import os
import sys

from retro.errors import RetroError

_WITHOUT_A_WINDOW = "Use a desktop session or xvfb-run, or play by script with --keys and --dump"


def _library(name: str, package: str) -> ctypes.CDLL:
    try:
        return ctypes.CDLL(name)
    except OSError:
        raise RetroError(
            f"a window needs {name}, which is missing. "
            f"On Debian or Ubuntu: sudo apt install {package}"
        ) from None


def require_display() -> None:
    if sys.platform in ("win32", "darwin") or os.environ.get("WAYLAND_DISPLAY"):
        return
    display = os.environ.get("DISPLAY")
    if not display:
        raise RetroError(f"there is no display (DISPLAY is not set). {_WITHOUT_A_WINDOW}")
    _library("libGL.so.1", "libgl1")
    open_display = _library("libX11.so.6", "libx11-6").XOpenDisplay
    open_display.restype = ctypes.c_void_p
    # The connection is left open: an X server resets when its last client goes.
    if not open_display(None):
        raise RetroError(f"the display {display} can't be opened. {_WITHOUT_A_WINDOW}")
