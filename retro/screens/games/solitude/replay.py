"""Watching a solution or a log. It is only a picture: no win, no log and no statistics."""

from collections.abc import Callable, Sequence

from retro.challenges import rival_in
from retro.engine.history import History, shared_start
from retro.engine.solitude.rules import Move, Position, deal
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.games.solitude.board import Board
from retro.screens.widgets.bars import Message, paint_message, paint_title_bar
from retro.screens.widgets.keys import paint_key_bar
from retro.screens.widgets.playback import Playback
from retro.storage.book.solitude_games import SolitudeRecord


class Replay(Playback):
    help_topic = "Log Files"

    def __init__(
        self,
        app: App,
        source: str,
        title: str,
        start: Position,
        moves: Sequence[Move],
        watching: bool = False,
    ) -> None:
        super().__init__(app, len(moves))
        self._source, self._title, self._moves = source[:40], title, moves
        self._positions = History(start, moves).positions
        self._board = Board(app)
        if watching:
            self.watch()

    def bindings(self) -> list[Binding]:
        return [*self.playback_keys(), self.leave_key(), self.help_key()._replace(button="")]

    def show_move(self, number: int) -> None:
        self._board.show_moves(self._positions[number], self._moves[number : number + 1])

    def _remark(self) -> str:
        return ""

    def paint(self, canvas: Canvas) -> None:
        at = self.at
        position = self._positions[at]
        self._board.paint(canvas, position, letters=True, banner="SOLVED")
        source = self._source[:14] if canvas.bounds.narrow else f"SOLITUDE   {self._source}"
        paint_title_bar(canvas, source, f"{self._title}   Tiles {position.tiles_left}")
        following = f"Next: {self._moves[at]}" if at < len(self._moves) else "That is the end."
        layout = self._board.layout
        area = layout.buttons if layout.buttons.height else layout.message
        words = f"Move {at} of {len(self._moves)}.  {following}{self._remark()}"
        paint_message(canvas, area, Message(words))
        paint_key_bar(canvas, self.live_keys())


class SolitudeReview(Replay):
    """A game that was won, and any friend's that it answered."""

    def __init__(
        self, app: App, game: SolitudeRecord, try_again: Callable[[Sequence[Move]], None]
    ) -> None:
        super().__init__(app, "History", game.title, deal(game.number, game.mode), game.moves)
        self._own, self._try_again = game.moves, try_again
        self._rival = rival_in(game.challenge)
        self._parted = shared_start(game.moves, self._rival.hands[0].moves) if self._rival else None

    def bindings(self) -> list[Binding]:
        keys = [
            key._replace(button="") if key.label in ("Home", "End") else key
            for key in super().bindings()
        ]
        if self.at < self.length:
            keys.insert(
                -2, Binding("T", lambda: self._try_again(self._moves[: self.at]), "T", "Try")
            )
        if self._rival:
            keys.insert(
                -2,
                Binding("V", self._switch, "V", "Theirs" if self._moves is self._own else "Yours"),
            )
        return keys

    def _switch(self) -> None:
        assert self._rival and self._parted is not None
        is_own = self._moves is not self._own
        self._source = "History" if is_own else self._rival.who
        self._moves = self._own if is_own else self._rival.hands[0].moves
        self._positions, self.length = (
            History(self._positions[0], self._moves).positions,
            len(self._moves),
        )
        self.go_to(self._parted)

    def _remark(self) -> str:
        return (
            ". Your games differ here." if self.at == self._parted and self.at < self.length else ""
        )
