"""Select: asks for a game's number, and lets the player change the mode."""

from collections.abc import Callable
from functools import partial

from retro.engine.solitude.challenge import UNWINNABLE
from retro.engine.solitude.rules import LAST_GAME, Mode
from retro.screens.framework.app import App
from retro.screens.framework.layer import Binding
from retro.screens.widgets.dialogs import Alert, AskNumber
from retro.storage.settings import Settings


class Select(AskNumber):
    def __init__(self, app: App, mode: Mode, start: Callable[[int, Mode], None]) -> None:
        super().__init__(app, "", "Game", LAST_GAME, self._selected)
        self._start, self._difficulty = start, mode
        self._set_mode(mode)

    def _set_mode(self, mode: Mode) -> None:
        self._mode, self.title = mode, f"Select a {mode.label} Game"

    def bindings(self) -> list[Binding]:
        other = Mode.NORMAL if self._mode is Mode.HARD else Mode.HARD
        switch = Binding(("TAB", "UP", "DOWN"), partial(self._set_mode, other), "Tab", other.label)
        return [switch, *super().bindings()]

    def _selected(self, number: int) -> None:
        if number in UNWINNABLE[self._mode]:
            words = (
                f"{self._mode.label} {number} can't be won: a search of every line has shown it."
            )
            play = ("Play It Anyway", partial(self._play, number))
            self.app.push(Alert(self.app, "A Warning", words, play))
            self.app.guards.against_doubled("ENTER")
        else:
            self._play(number)

    def _play(self, number: int) -> None:
        if self._mode is not self._difficulty:
            self.app.preferences.change(Settings.hard, self._mode is Mode.HARD)
        self._start(number, self._mode)
