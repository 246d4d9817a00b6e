"""Keeps Pyxel's own shortcuts and its handling of Ctrl-C out of the player's way.

Pyxel looks for Alt with R, Enter or a digit before the program sees the keys, and has no switch
for that. Alt is therefore declared up after every frame. That is too late when Alt and the key
arrive within one frame, so Shift is declared down as well: with Shift, the shortcuts only save
the image banks, of which there are none, and the palette.
"""

import atexit
import os
import signal
from collections.abc import Callable
from contextlib import suppress

import pyxel

_INTERRUPTED = 130
# The real keys behind the two that are lied about.
_SIDES = {
    pyxel.KEY_SHIFT: (pyxel.KEY_LSHIFT, pyxel.KEY_RSHIFT),
    pyxel.KEY_ALT: (pyxel.KEY_LALT, pyxel.KEY_RALT),
}


def disarm() -> None:
    """Call before the first frame, and in each one after reading its keys."""
    if pyxel.btn(pyxel.KEY_ALT) and pyxel.KEY_0 in pyxel.input_keys:
        with suppress(OSError):
            os.remove(os.path.join(os.path.dirname(__file__), "pyxel-palette.png"))
    if len(pyxel.images):
        pyxel.images[:] = []
    pyxel.set_btn(pyxel.KEY_ALT, False)
    pyxel.set_btn(pyxel.KEY_SHIFT, True)


def is_down(key: int) -> bool:
    """`btn` alone is also true of a key that went down and up within this frame."""
    return any(pyxel.btn(side) and not pyxel.btnr(side) for side in _SIDES.get(key, (key,)))


def went_up(key: int) -> bool:
    return any(map(pyxel.btnr, _SIDES.get(key, (key,))))


def at_exit(last_work: Callable[[], None]) -> None:
    """Pyxel takes SIGINT for the close button, and exits with 0. Make that 130."""

    def interrupted(*_: object) -> None:
        last_work()
        os._exit(_INTERRUPTED)

    signal.signal(signal.SIGINT, interrupted)
    atexit.register(last_work)
