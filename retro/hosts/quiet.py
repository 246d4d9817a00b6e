"""The first moment at which a pause goes unnoticed."""

import gc
from collections.abc import Callable

_QUIET_FRAMES = 30


class QuietMoment:
    """Once the picture has been still for half a second, it loads what the start left out."""

    def __init__(self, other_work: Callable[[], None] = lambda: None) -> None:
        self._other_work, self._frames = other_work, 0

    def frame(self, still: bool) -> None:
        if self._frames < _QUIET_FRAMES:
            self._frames = self._frames + 1 if still else 0
            if self._frames == _QUIET_FRAMES:
                self._other_work()
                import retro.screens.start.preload  # noqa: F401

                gc.freeze()  # Collections then skip all that is loaded, and fit within a frame.
