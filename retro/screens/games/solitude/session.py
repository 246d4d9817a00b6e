"""The Solitude game on the table. Each change to it goes into the book, and into its log."""

from collections.abc import Sequence
from datetime import date

from retro.challenges import read_challenge
from retro.engine import solitude
from retro.engine.history import History
from retro.engine.solitude.challenge import UNWINNABLE
from retro.engine.solitude.daily import solitude_of
from retro.engine.solitude.rules import LAST_GAME, Mode, Move, Position, deal
from retro.games import GAMES
from retro.screens.common.session import Session
from retro.screens.framework.app import App
from retro.screens.framework.open_request import OpenRequest
from retro.storage.book.results import DAILY, HELPED, MET_BEFORE
from retro.storage.book.solitude_book import SolitudeBook
from retro.storage.book.solitude_games import RUNNING_LOG, SolitudeRecord
from retro.storage.files import Files


def _log_text(game: SolitudeRecord) -> tuple[str, str]:
    """The name that the log has once the game is won, and what is in it."""
    log = solitude.Log(game.mode, game.number, game.moves, game.finished)
    return log.file_name, solitude.format_log(log)


class SolitudeSession(Session[SolitudeRecord, Position, Move]):
    # There is always a game on Solitude's table.
    game: SolitudeRecord
    history: History[Position, Move]
    book: SolitudeBook

    def __init__(self, app: App, request: OpenRequest, files: Files) -> None:
        """Resume the game played last, unless another is asked for."""
        super().__init__(app, SolitudeBook(files, GAMES["solitude"].stem))
        # The log that the last win left.
        self.kept_log: str | None = None
        self._chosen_day: date | None = None
        last = next(self.games(self.book.recent.saved_games), None)
        last = last if last and not last.finished else None
        if request.game_id and (wanted := self.playable(self.in_book(request.game_id))):
            self.show(wanted)
        elif request.challenge:
            rival = read_challenge(request.challenge)
            self._open(rival.hands[0].deal, Mode(rival.options[0]), last)
            self.take(self.game._replace(challenge=rival.code, revision=self.game.revision + 1))
        elif day := request.day(app.today):
            self.open_day(day, last)
        elif last and not request.number and (last.line or request.mode in (None, last.mode.value)):
            self.show(last)
        else:
            mode = Mode(request.mode) if request.mode else self.next_mode
            self._open(request.number or self.random_number(mode), mode, last)

    def replay(self, game: SolitudeRecord) -> History[Position, Move]:
        return History(deal(game.number, game.mode), game.line, game.undone)

    def table_state(self, game: SolitudeRecord) -> object:
        return game.mode, game.number, game.line, game.undone

    def played_at(self, game: SolitudeRecord, time: int) -> SolitudeRecord:
        return game._replace(played=time, began=game.began or (time if game.line else 0))

    def after_move(
        self, game: SolitudeRecord, history: History[Position, Move], step: int
    ) -> SolitudeRecord:
        line, revision = tuple(history.line), game.revision + 1
        game = game._replace(line=line, undone=history.undone, revision=revision)
        return self._with_past_help(game) if game.finished else game

    @property
    def position(self) -> Position:
        return self.history.position

    @property
    def unwinnable(self) -> bool:
        """Whether this is one of the few games that are lost from the deal."""
        return self.game.number in UNWINNABLE[self.game.mode]

    @property
    def day(self) -> date | None:
        """Whose daily game is on the table. It may have been won before that day came."""
        day, game = self._chosen_day, self.game
        return (
            day if day and (game.mode, game.number) == (Mode.HARD, solitude_of(day)) else game.day
        )

    @property
    def next_mode(self) -> Mode:
        return Mode.HARD if self.app.settings.hard else Mode.NORMAL

    @property
    def left(self) -> SolitudeRecord | None:
        """The game that Undo brings back, while this one is not begun."""
        game = self.in_book(self.game.left) if self.game.left and not self.game.line else None
        return game if game and not game.finished else None

    def random_number(self, mode: Mode) -> int:
        while (number := self.app.outside.chance.randint(1, LAST_GAME)) in UNWINNABLE[mode]:
            pass
        return number

    def start(self, number: int, mode: Mode) -> None:
        """That game if it is waiting in the book, or else a new one."""
        self._open(number, mode, self.game)

    def try_again(self, game: SolitudeRecord, moves: Sequence[Move]) -> None:
        """A new game from part of the way through that one. It is aided, as its moves are given."""
        self.take(SolitudeRecord(self.new_id(), 0, game.mode, game.number, tags=HELPED))
        self.play(*moves)

    def open_day(self, day: date, leaving: SolitudeRecord | None) -> None:
        """A day that is done shows its win."""
        self._chosen_day = day
        result = self.book.results_on(day).get(day)
        if result and (won := self.playable(self.in_book(result.game))):
            self.kept_log = None
            self.show(won)
        else:
            self._open(solitude_of(day), Mode.HARD, leaving, DAILY)

    def take(self, game: SolitudeRecord) -> None:
        self.kept_log = None
        if game.finished and game.logged:  # First, since a won game is never saved again.
            name, text = _log_text(game)
            self.kept_log = name if self.book.files.write_text(name, text) else None
        super().take(game)
        if self.game.logged:
            self.book.files.write_text(RUNNING_LOG, _log_text(self.game)[1], flush=False)

    def restart(self) -> None:
        """An unfinished game keeps its moves for Redo, so a slip loses nothing."""
        if self.game.finished:
            self._open(self.game.number, self.game.mode, self.game, DAILY if self.day else 0)
        else:
            super().undo(self.history.made)
            self.follow_log_option()

    def follow_log_option(self) -> None:
        """It can change only before the first move, or the log would lack some."""
        logged = self.app.settings.log
        if not self.history.made and logged != self.game.logged:
            self.take(self.game._replace(logged=logged, revision=self.game.revision + 1))

    def undo(self, moves: int = 1) -> bool:
        if left := self.playable(self.left):
            self.take(left)
            return True
        return not self.position.won and super().undo(moves)

    def mark_aided(self) -> None:
        if not self.game.aided and not self.position.won:
            self.take(self.game._replace(tags=self.game.tags | HELPED))

    def _with_past_help(self, game: SolitudeRecord) -> SolitudeRecord:
        if game.aided or not self.book.was_aided(game.mode, game.number):
            return game
        return game._replace(tags=game.tags | MET_BEFORE)

    def _open(self, number: int, mode: Mode, leaving: SolitudeRecord | None, tags: int = 0) -> None:
        # Through a row of games that were only looked at, Undo still leads back to a begun one.
        left = 0 if leaving is None else leaving.id if leaving.line else leaving.left
        same = (game for game in self.book.waiting() if (game.mode, game.number) == (mode, number))
        if waiting := next(filter(self.playable, same), None):
            if not waiting.line:
                waiting = waiting._replace(left=left, revision=waiting.revision + 1)
            self.take(waiting._replace(tags=waiting.tags | tags))
            self.follow_log_option()
        else:
            logged = self.app.settings.log
            game = SolitudeRecord(
                self.new_id(), 0, mode, number, tags=tags, logged=logged, left=left
            )
            self.take(self._with_past_help(game))
