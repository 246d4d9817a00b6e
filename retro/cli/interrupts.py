"""Ctrl-C reaches every process in the terminal, even one that is too young to handle it."""

import ctypes
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def held_back() -> Iterator[None]:
    """Ctrl-C waits until the block ends, and a process that is started in it never gets one."""
    pressed: list[int] = []
    # A mask covers only this thread, and the signal may be given to another.
    handler = signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
    _shield(True)
    try:
        yield
    finally:
        _shield(False)
        signal.signal(signal.SIGINT, handler)
    if pressed:
        signal.raise_signal(signal.SIGINT)


def _shield(on: bool) -> None:
    """A new process inherits this, unlike a handler."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, on)
    else:
        signal.pthread_sigmask(signal.SIG_BLOCK if on else signal.SIG_UNBLOCK, {signal.SIGINT})
