"""Starts the program afresh, in the same place and on the same game, before Pyxel's clock fails.

That clock counts milliseconds in a 32-bit float. At 75 hours its steps are longer than a frame, and
at 149 adding a frame to it changes nothing, so Pyxel waits for ever. Only a new process resets it.
"""

import json
import os
from time import perf_counter
from typing import NamedTuple

import pyxel

from retro.games import GAMES
from retro.hosts.desktop.frame import Frame, Size
from retro.screens.common.opening import open_game
from retro.screens.framework.app import App
from retro.screens.framework.open_request import OpenRequest
from retro.screens.start.address import Address

_VARIABLE = "RETRO_RENEWED"
# From the first age a window is renewed just after it has been used, from the second while it is
# unattended too, and at the third even if that closes a dialog.
_DUE_SECONDS, _SLOW_SECONDS, _OVERDUE_SECONDS = 70 * 3600, 74 * 3600, 140 * 3600
# A window that has just been used has the keyboard already, so the new one takes it from nobody.
_LULL_SECONDS = (10, 20)


class Handover(NamedTuple):
    """What the new process is told. Pyxel itself passes on the window's place."""

    game: str
    game_id: int | None
    default_size: Size
    size: Size
    fullscreen: bool

    def reopen(self, app: App) -> None:
        if self.game:
            open_game(app, GAMES[self.game], OpenRequest(game_id=self.game_id))


def handed_over() -> Handover | None:
    if text := os.environ.pop(_VARIABLE, ""):
        game, game_id, default_size, size, fullscreen = json.loads(text)
        return Handover(game, game_id, tuple(default_size), tuple(size), fullscreen)
    return None


class Renewal:
    """Make one as Pyxel starts."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._opened = self._used = perf_counter()

    def note_use(self) -> None:
        self._used = perf_counter()

    @property
    def is_due(self) -> bool:
        now = perf_counter()
        age, unused = now - self._opened, now - self._used
        if age >= _OVERDUE_SECONDS:
            return True
        # An unattended window must not wait for long, or one night's sleep could pass hour 149.
        is_time = age >= _SLOW_SECONDS or (age >= _DUE_SECONDS and unused <= _LULL_SECONDS[1])
        return is_time and unused >= _LULL_SECONDS[0] and self._loses_nothing

    @property
    def _loses_nothing(self) -> bool:
        """A dialog, a guided deal and a game that couldn't be saved would not come back."""
        app = self._app
        session = getattr(app.top, "session", None)
        on_a_saved_game = session is not None and session.book.files is app.files
        return (on_a_saved_game or len(app.screens) == 1) and not app.files.failures

    def renew(self, frame: Frame) -> None:
        """Never returns. The work that is left for the program's exit is done first."""
        place = Address(self._app).place()
        game, size = (
            place.link.partition("/")[0],
            frame.default_size if frame.fullscreen else frame.size,
        )
        handover = Handover(game, place.game_id, frame.default_size, size, frame.fullscreen)
        os.environ[_VARIABLE] = json.dumps(handover)
        pyxel.reset()
