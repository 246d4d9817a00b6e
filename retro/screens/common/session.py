"""Which game is on the table. Each change to it goes into the book at once.

The book is the truth: after each save the session takes back whatever the book has made of the
game, since another window may have come first.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Generic

from retro.engine.history import History, M, P
from retro.screens.framework.app import App
from retro.storage.book.book import Book, G
from retro.storage.book.saved_games import CLOCK_SLACK, SavedGame, milliseconds
from retro.storage.formats import fingerprint

# Some games let moves go round for ever. After every so many the detours are forgotten, so that
# neither the book nor a log grows without bound. Looking for them is too slow for every move.
_LONGEST_HISTORY = 2000


class Session(Generic[G, P, M]):
    game: G | None = None
    history: History[P, M] | None = None

    def __init__(self, app: App, book: Book[G]) -> None:
        self.app, self.book = app, book
        self._saved: SavedGame | None = None
        # The `table_state` that `history` is the replay of.
        self._replayed: object = None
        book.repair()

    def replay(self, game: G) -> History[P, M]:
        """Play the game's moves through the rules. Raises ValueError if one is illegal."""
        raise NotImplementedError

    def table_state(self, game: G) -> object:
        """A value that is equal for two copies of a game if they look the same on the table."""
        raise NotImplementedError

    def after_move(self, game: G, history: History[P, M], step: int) -> G:
        """A new revision of the game. `step` counts the new moves, and is 0 for undo and redo."""
        raise NotImplementedError

    def played_at(self, game: G, time: int) -> G:
        raise NotImplementedError

    def playable(self, game: G | None) -> G | None:
        """The game, unless its moves are refused by the rules."""
        with suppress(ValueError):
            return game if game and (game is self.game or self.replay(game)) else None
        return None

    def games(self, saved_games: Iterable[SavedGame]) -> Iterator[G]:
        """These games, without any that is damaged."""
        return filter(None, map(self.playable, map(self.book.read, saved_games)))

    def in_book(self, id: int) -> G | None:
        return self.book.read(self.book.find(id))

    def now(self) -> int:
        """In milliseconds, and later than anything in the book, which sorts by these times."""
        clock = milliseconds(self.app.outside.now())
        latest = max((saved.played for saved in self.book.recent.saved_games[:1]), default=0)
        return latest + 1 if clock <= latest < clock + CLOCK_SLACK else clock

    def new_id(self) -> int:
        """Tells a game from every other on any device, even from one played with the same seed."""
        outside = self.app.outside
        moment = outside.now()
        return milliseconds(moment) % 2**31 << 31 | fingerprint(moment, outside.chance.random())

    def follow(self) -> bool:
        """Take up what other windows have done. Says whether the table has changed."""
        before = self.game
        saved = self.book.find(before.id) if before else None
        if not before or saved == self._saved:
            return False
        if game := self.playable(self.book.read(saved)):
            self.show(game)
        return game is not None and self.table_state(game) != self.table_state(before)

    def take(self, game: G) -> None:
        """Put a game on the table, and save it. The one that was there waits in the book."""
        game = self.played_at(game, self.now())
        # No key waits for a single move to reach the disk, but an ending does reach it.
        self.book.save(game, flush=not game.playing)
        self.show(self.in_book(game.id) or game)

    def amend(self, game: G) -> None:
        """Save a change that is not play, such as a signature. The game needn't be on the table."""
        self.book.amend(game)
        self.follow()

    def show(self, game: G) -> None:
        if (state := self.table_state(game)) != self._replayed:
            self.history, self._replayed = self.replay(game), state
        self.game, self._saved = game, self.book.find(game.id)

    def play(self, *moves: M) -> None:
        """Raises IllegalMoveError."""
        assert self.history
        before = self.history.made
        for move in moves:
            self.history.play(move)
        if self.history.made // _LONGEST_HISTORY > before // _LONGEST_HISTORY:
            self.history = self.history.without_loops()
        self._moved(len(moves))

    def undo(self, moves: int = 1) -> bool:
        assert self.history
        if undone := all(self.history.undo() for _ in range(moves)):
            self._moved()
        return undone

    def redo(self, moves: int = 1) -> bool:
        assert self.history
        if redone := all(self.history.redo() for _ in range(moves)):
            self._moved()
        return redone

    def _moved(self, step: int = 0) -> None:
        assert self.game and self.history
        game = self.after_move(self.game, self.history, step)
        self._replayed = self.table_state(game)
        self.take(game)
