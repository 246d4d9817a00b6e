"""The Solitude game on the table, kept saved, logged and counted."""

from collections.abc import Callable
from datetime import datetime
from random import Random

from retro.engine.history import History
from retro.engine.solitude.challenge import UNWINNABLE
from retro.engine.solitude.log import Log, format_log
from retro.engine.solitude.rules import LAST_GAME, Mode, Move, Position
from retro.storage.files import Files
from retro.storage.formats import stamp
from retro.storage.settings import Preferences
from retro.storage.solitude_games import RUNNING_LOG, SOLITUDE_GAME, SolitudeGame, unfinished_game
from retro.storage.solitude_records import SOLITUDE_RECORDS

# Tiles can go to and fro for ever. Past this many moves the detours are forgotten, so that
# neither the save nor the log grows without bound.
_LONGEST_HISTORY = 2000


class Session:
    game: SolitudeGame
    history: History[Position, Move]

    def __init__(
        self,
        files: Files,
        preferences: Preferences,
        chance: Random,
        now: Callable[[], datetime],
        number: int | None,
        mode: Mode | None,
    ) -> None:
        """Resume the saved game, unless another is asked for."""
        self._files, self._preferences, self._chance, self._now = files, preferences, chance, now
        # The log that the last win left.
        self.kept_log: str | None = None
        # The unfinished game that this one took the place of. Undo brings it back.
        self.replaced: SolitudeGame | None = None
        saved = unfinished_game(self._files)
        if saved is None:
            self.resumed = False
        elif number is None:
            self.resumed = bool(saved.line) or mode in (None, saved.mode)
        else:
            self.resumed = (saved.mode, saved.number) == (mode or self.next_mode, number)
        if saved:
            self.game, self.history = saved, saved.history()
        if not self.resumed:
            mode = mode or self.next_mode
            self._begin(SolitudeGame(0, mode, number or self.random_number(mode)))
            self.replaced = saved if saved and saved.line else None

    @property
    def position(self) -> Position:
        return self.history.position

    @property
    def next_mode(self) -> Mode:
        return Mode.HARD if self._preferences.current.hard else Mode.NORMAL

    def random_number(self, mode: Mode) -> int:
        while (number := self._chance.randint(1, LAST_GAME)) in UNWINNABLE[mode]:
            pass
        return number

    def start(self, number: int, mode: Mode) -> None:
        if (self.game.number, self.game.mode) == (number, mode):
            self.restart()
            return
        if self.game.line:
            self.replaced = None if self.position.won else self.game
        self._begin(SolitudeGame(0, mode, number))

    def restart(self) -> None:
        """An unfinished game keeps its moves for Redo, so a slip loses nothing, and stays aided."""
        game, self.replaced = self.game, None
        if self.position.won:
            self._begin(SolitudeGame(0, game.mode, game.number))
        else:
            self._begin(game._replace(undone=len(game.line)))

    def play(self, move: Move) -> None:
        self.history.play(move)
        if self.history.made > _LONGEST_HISTORY:
            self.history = self.history.without_loops()
        self._moved()

    def undo(self) -> bool:
        if self.replaced and not self.history.made:
            self.game, self.history, self.replaced = self.replaced, self.replaced.history(), None
            self._save()
            return True
        if undone := not self.position.won and self.history.undo():
            self._save()
        return undone

    def redo(self) -> bool:
        if redone := self.history.redo():
            self._moved()
        return redone

    def mark_aided(self) -> None:
        if not self.game.aided and not self.position.won:
            self.game = self.game._replace(aided=True)
            self._save()

    def _begin(self, game: SolitudeGame) -> None:
        logged = self._preferences.current.log
        self.game = game._replace(stamp=stamp(self._now(), self._chance.random()), logged=logged)
        self.history, self.kept_log = self.game.history(), None
        self._save()

    def _moved(self) -> None:
        """The records go before the save, because they count an event only once."""
        game, self.replaced = self.game, None
        if self.history.made == 1:
            self._files.update(SOLITUDE_RECORDS, lambda records: records.with_start(game))
        if self.position.won:
            self._files.update(SOLITUDE_RECORDS, lambda records: records.with_win(game))
            log = self._log()
            if game.logged and self._files.write_text(log.file_name, format_log(log)):
                self.kept_log = log.file_name
        self._save()

    def _log(self) -> Log:
        return Log(self.game.mode, self.game.number, tuple(self.history.moves), self.position.won)

    def _save(self) -> None:
        self.game = self.game._replace(line=tuple(self.history.line), undone=self.history.undone)
        saved: SolitudeGame | None = self.game
        self._files.replace(SOLITUDE_GAME, saved)
        if self.game.logged:
            self._files.write_text(RUNNING_LOG, format_log(self._log()), flush=False)
