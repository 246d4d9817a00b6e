"""Pyxel panics, or runs unseen for ever, where it can't open a window. So look first."""

import ctypes
import os
import socket
import sys

from retro.errors import RetroError

_WITHOUT_A_WINDOW = "Use a desktop session or xvfb-run, or play by script with --keys and --dump"
# What SDL loads for Wayland, and Debian's package for each.
_WAYLAND_LIBRARIES = {
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
    "libwayland-egl.so.1": "libwayland-egl1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libEGL.so.1": "libegl1",
}


def _library(name: str, package: str) -> ctypes.CDLL:
    try:
        return ctypes.CDLL(name)
    except OSError:
        raise RetroError(
            f"a window needs {name}, which is missing. "
            f"On Debian or Ubuntu: sudo apt install {package}"
        ) from None


def _closed(display: str) -> RetroError:
    return RetroError(f"the display {display} can't be opened. {_WITHOUT_A_WINDOW}")


def require_display() -> None:
    if sys.platform in ("win32", "darwin", "emscripten"):  # The last is `pyxel app2html`'s page.
        return
    wayland, x11 = os.environ.get("WAYLAND_DISPLAY"), os.environ.get("DISPLAY")
    if wayland:
        try:
            _require_wayland(wayland)
            return
        except RetroError:
            if not x11:
                raise
    _require_x11(x11)
    os.environ["SDL_VIDEODRIVER"] = "x11"  # What is left of a Wayland session may say otherwise.


def _require_wayland(display: str) -> None:
    """The variable outlives its session, in tmux for one, and so may the socket's file."""
    with socket.socket(socket.AF_UNIX) as connection:
        connection.settimeout(1)
        try:
            connection.connect(os.path.join(os.environ.get("XDG_RUNTIME_DIR", ""), display))
        except OSError:
            raise _closed(display) from None
    for name, package in _WAYLAND_LIBRARIES.items():
        _library(name, package)


def _require_x11(display: str | None) -> None:
    if not display:
        raise RetroError(f"there is no display (DISPLAY is not set). {_WITHOUT_A_WINDOW}")
    _library("libGL.so.1", "libgl1")
    open_display = _library("libX11.so.6", "libx11-6").XOpenDisplay
    open_display.restype = ctypes.c_void_p
    # The connection is left open: an X server resets when its last client goes.
    if not open_display(None):
        raise _closed(display)
