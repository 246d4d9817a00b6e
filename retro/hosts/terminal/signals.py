"""Signals are only noted here. The frame loop acts on them, so none can cut a save in two."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_ENDINGS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")


class Signals:
    def __init__(self) -> None:
        # The number of the signal that asks the program to end.
        self.ending = 0
        self.suspending = False
        # It has been stopped, and the shell may have used the terminal meanwhile.
        self.continued = False
        self.resized = False

    def _note(self, number: int, _frame: object) -> None:
        name = signal.Signals(number).name
        if name in _ENDINGS:
            self.ending = self.ending or number
        self.suspending |= name == "SIGTSTP"
        self.continued |= name == "SIGCONT"
        self.resized |= name == "SIGWINCH"

    @contextmanager
    def noted(self) -> Iterator[None]:
        names = (*_ENDINGS, "SIGTSTP", "SIGCONT", "SIGWINCH")
        numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
        before = {number: signal.signal(number, self._note) for number in numbers}
        if sys.platform != "win32":
            # Python doesn't try a change of the terminal's modes again if these interrupt it.
            signal.siginterrupt(signal.SIGCONT, False)
            signal.siginterrupt(signal.SIGWINCH, False)
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)

    def stop_until_continued(self) -> None:
        """With no shell to come back from, as under `ssh -t`, the system lets it run on."""
        if sys.platform != "win32":
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.killpg(0, signal.SIGTSTP)  # The whole job, as Ctrl-Z does: it may have a launcher.
            signal.signal(signal.SIGTSTP, self._note)
