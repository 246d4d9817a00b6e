"""Watching a solution or a log. It is only a picture: no win, no log and no statistics."""

from collections.abc import Sequence

from retro.engine.history import History
from retro.engine.solitude.rules import Move, Position
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.games.solitude.board import Board
from retro.screens.widgets.bars import Message, paint_message, paint_title_bar
from retro.screens.widgets.keys import paint_key_bar
from retro.screens.widgets.playback import Playback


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

    def paint(self, canvas: Canvas) -> None:
        at = self.at
        position = self._positions[at]
        self._board.paint(canvas, position, letters=True, banner="SOLVED")
        source = self._source[:14] if canvas.bounds.narrow else f"SOLITUDE   {self._source}"
        paint_title_bar(canvas, source, f"{self._title}   Tiles {position.tiles_left}")
        following = f"Next: {self._moves[at]}" if at < len(self._moves) else "That is the end."
        layout = self._board.layout
        area = layout.buttons if layout.buttons.height else layout.message
        paint_message(canvas, area, Message(f"Move {at} of {len(self._moves)}.  {following}"))
        paint_key_bar(canvas, self.live_keys())
