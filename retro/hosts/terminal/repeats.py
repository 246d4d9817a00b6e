"""Tells a held key from a tapped one by timing, where the terminal doesn't say which it is.

A held key is one press, a pause of up to a second, and then a stream. Its first repeat looks just
like a second tap, and only what follows gives it away. So a key that comes again waits a moment,
and counts only if no stream follows.
"""

from collections.abc import Callable
from math import inf

from retro.textmode.events import Key

_LONGEST_PAUSE = 1.0
# The slowest usual stream is macOS's, at 0.09 s a key. Fingers are slower than this.
_STREAM_GAP = 0.11
# No finger taps twice this quickly. Taps that a network has bunched come closer still.
_MACHINE_GAPS = (0.01, 0.06)
_MOST_BUNCHED_TAPS = 2
# A stream goes on through gaps this long, since a network delays it unevenly.
_LET_GO = 0.3


class Repeats:
    """`harmless` says whether the game would take a key's repeat, which then needn't wait."""

    def __init__(self, send: Callable[[Key], None], harmless: Callable[[Key], bool]) -> None:
        self._send, self._harmless = send, harmless
        self._last: Key | None = None
        self._last_at = -inf
        self._waiting = 0
        self._held = False

    @property
    def deadline(self) -> float:
        """When a silence will have lasted long enough to mean something."""
        if self._held:
            return self._last_at + _LET_GO
        return self._last_at + _STREAM_GAP if self._waiting else inf

    def press(self, key: Key, now: float) -> None:
        gap, repeat = now - self._last_at, key._replace(repeat=True)
        # Only `silence` ends a stream: a long gap may just be this program being busy.
        if key != self._last or not (self._held or self._waiting or gap < _LONGEST_PAUSE):
            self.flush()
            self._send(key)
        elif self._held:
            self._send(repeat)
        elif not self._waiting and self._harmless(repeat):
            self._send(key)
        elif self._waiting == _MOST_BUNCHED_TAPS or (
            self._waiting and _MACHINE_GAPS[0] < gap < _MACHINE_GAPS[1]
        ):
            self._waiting, self._held = 0, True
        else:
            self._waiting += 1
        self._last, self._last_at = key, now

    def silence(self, now: float) -> None:
        """Nothing has arrived, up to now."""
        if now >= self.deadline:
            self.flush()

    def flush(self) -> None:
        """Whatever is waiting was tapped."""
        waiting, self._waiting, self._held = self._waiting, 0, False
        for key in filter(None, [self._last] * waiting):
            self._send(key)
