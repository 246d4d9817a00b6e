"""Watching a solution or a log. It is only a picture: no win, no log and no statistics."""

from collections.abc import Sequence

from retro.engine.history import History
from retro.engine.solitude.rules import Move, Position
from retro.screens.app import App
from retro.screens.canvas import Canvas
from retro.screens.screen import Binding, Screen
from retro.screens.solitude.table import MESSAGE_ROW, Table
from retro.screens.widgets.bars import Message, paint_message, paint_title_bar
from retro.screens.widgets.keys import paint_key_bar
from retro.screens.widgets.playback import Playback


class Replay(Screen):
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
        super().__init__(app)
        self._source, self._title, self._moves = source[:40], title, moves
        self._positions = History(start, moves).positions
        self._table = Table(app)
        self._playback = Playback(app, len(moves), self._show_step)
        if watching:
            self._playback.watch()

    @property
    def busy(self) -> bool:
        return bool(self._playback.direction)

    def bindings(self) -> list[Binding]:
        return [*self._playback.bindings(), self.leave_key(), self.help_key()]

    def tick(self) -> None:
        self._playback.tick()

    def _show_step(self) -> None:
        at = self._playback.at - 1
        self._table.show_move(self._positions[at], self._moves[at])

    def paint(self, canvas: Canvas) -> None:
        at = self._playback.at
        position = self._positions[at]
        self._table.paint(canvas, position, letters=True, banner="SOLVED")
        paint_title_bar(
            canvas, f"SOLITUDE   {self._source}", f"{self._title}   Tiles {position.tiles_left}"
        )
        following = f"Next: {self._moves[at]}" if at < len(self._moves) else "That is the end."
        paint_message(
            canvas, MESSAGE_ROW, Message(f"Move {at} of {len(self._moves)}.  {following}")
        )
        paint_key_bar(canvas, self.bindings())
