"""The Solitude game on the table. Each change to it goes into the book, and into its log."""

from retro.engine import solitude
from retro.engine.history import History
from retro.engine.solitude.challenge import UNWINNABLE
from retro.engine.solitude.rules import LAST_GAME, Mode, Move, Position
from retro.screens.common.seat import Seat
from retro.storage.solitude_book import SolitudeBook
from retro.storage.solitude_games import RUNNING_LOG, SolitudeGame, number_in_book

# Tiles can go to and fro for ever. Past this many moves the detours are forgotten, so that
# neither the book nor the log grows without bound.
_LONGEST_HISTORY = 2000


class Session:
    game: SolitudeGame
    history: History[Position, Move]

    def __init__(self, seat: Seat, number: int | None, mode: Mode | None) -> None:
        """Resume the game played last, unless another is asked for."""
        self._seat = seat
        self.book = SolitudeBook(seat.files)
        # The log that the last win left.
        self.kept_log: str | None = None
        # What `history` is the replay of.
        self._replayed: object = None
        last = next(self.book.latest(), None)
        last = last if last and not last.finished else None
        if last and number is None and (last.line or mode in (None, last.mode)):
            self._show(last)
        else:
            mode = mode or self.next_mode
            self._open(number or self.random_number(mode), mode, last)

    @property
    def position(self) -> Position:
        return self.history.position

    @property
    def next_mode(self) -> Mode:
        return Mode.HARD if self._seat.preferences.current.hard else Mode.NORMAL

    @property
    def left(self) -> SolitudeGame | None:
        """The game that Undo brings back, while this one is not begun."""
        if self.game.left is None or self.game.line:
            return None
        game = self.book.read(self.book.page_of(self.game.left))
        return game if game and not game.finished else None

    def random_number(self, mode: Mode) -> int:
        while (number := self._seat.chance.randint(1, LAST_GAME)) in UNWINNABLE[mode]:
            pass
        return number

    def follow(self) -> bool:
        """Take up what other windows have done. Says whether the table has changed."""
        before, page = self.game, self.book.page_of(self.game.id)
        if page != before.page() and (game := self.book.playable(page)):
            self._show(game)
        return self.game.position_key != before.position_key

    def start(self, number: int, mode: Mode) -> None:
        """That game if it is waiting in the book, or else a new one."""
        self._open(number, mode, self.game)

    def take(self, game: SolitudeGame) -> None:
        self.kept_log = None
        self._save(game)

    def restart(self) -> None:
        """An unfinished game keeps its moves for Redo, so a slip loses nothing."""
        game = self.game
        if game.finished:
            self.start(game.number, game.mode)
        else:
            self._seat.chance.random()  # As a new game does, so that a seed keeps its meaning.
            self.history = game._replace(undone=len(game.line)).history()
            self._moved()
            self.follow_log_option()

    def follow_log_option(self) -> None:
        """It can change only before the first move, or the log would lack some."""
        logged = self._seat.preferences.current.log
        if not self.history.made and logged != self.game.logged:
            self._save(self.game._replace(logged=logged, revision=self.game.revision + 1))

    def play(self, *moves: Move) -> None:
        for move in moves:
            self.history.play(move)
        if self.history.made > _LONGEST_HISTORY:
            self.history = self.history.without_loops()
        self._moved()

    def undo(self) -> bool:
        if left := self.left and self.book.playable(self.left.page()):
            self.take(left)
            return True
        if undone := not self.position.won and self.history.undo():
            self._moved()
        return undone

    def redo(self) -> bool:
        if redone := self.history.redo():
            self._moved()
        return redone

    def mark_aided(self) -> None:
        if not self.game.aided and not self.position.won:
            self._save(self.game._replace(aided=True))

    def _open(self, number: int, mode: Mode, leaving: SolitudeGame | None) -> None:
        # Through a row of games that were only looked at, Undo still leads back to a begun one.
        left = None if leaving is None else leaving.id if leaving.line else leaving.left
        if waiting := next(self.book.waiting(number_in_book(mode, number)), None):
            if not waiting.line:
                waiting = waiting._replace(left=left, revision=waiting.revision + 1)
            self.take(waiting)
            self.follow_log_option()
        else:
            logged = self._seat.preferences.current.log
            self.take(SolitudeGame(self._seat.new_id(), 0, mode, number, logged=logged, left=left))

    def _moved(self) -> None:
        history = self.history
        self.game = game = self.game._replace(
            line=tuple(history.line), undone=history.undone, revision=self.game.revision + 1
        )
        self._replayed = game.position_key
        if game.finished and game.logged:  # First, since a won game is never saved again.
            log = self._log()
            if self._seat.files.write_text(log.file_name, solitude.format_log(log)):
                self.kept_log = log.file_name
        self._save(game)

    def _log(self) -> "solitude.Log":
        return solitude.Log(self.game.mode, self.game.number, self.game.moves, self.game.finished)

    def _save(self, game: SolitudeGame) -> None:
        self._show(self.book.save(game._replace(played=self._seat.time()), flush=game.finished))
        if self.game.logged:
            self._seat.files.write_text(RUNNING_LOG, solitude.format_log(self._log()), flush=False)

    def _show(self, game: SolitudeGame) -> None:
        if game.position_key != self._replayed:
            self.history, self._replayed = game.history(), game.position_key
        self.game = game
