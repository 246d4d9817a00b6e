"""Hint, Show Solution and the lamp. Play goes on while the solver thinks."""

from typing import Literal

from retro.engine.solitude.challenge import UNWINNABLE
from retro.engine.solitude.rules import MONTHS, STACK_NAMES, Flip, Move, Position, Transfer
from retro.engine.solitude.solver import Solution
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.games.solitude.adviser import Adviser
from retro.screens.games.solitude.layout import Layout
from retro.screens.games.solitude.replay import Replay
from retro.screens.games.solitude.session import SolitudeSession
from retro.screens.games.solitude.table import paint_flip
from retro.screens.widgets.bars import Message, paint_lamp


def describe(position: Position, move: Move) -> str:
    name, months = STACK_NAMES[move.stack], position.stacks[move.stack]
    if isinstance(move, Flip):
        return f"flip stack {name}"
    if isinstance(move, Transfer):
        behind, target = len(months) - 1 - move.slot, position.stacks[move.to]
        others = "tile" if behind == 1 else f"{behind} tiles"
        run = MONTHS[months[move.slot]] + f" and the {others} after it" * bool(behind)
        onto = f"on {MONTHS[target[-1]]} in" if target else "in the empty"
        return f"put stack {name}'s {run} {onto} stack {STACK_NAMES[move.to]}"
    return f"send {MONTHS[months[-1]]} home from stack {name}"


class Assistance:
    def __init__(self, app: App, session: SolitudeSession) -> None:
        self._app, self._session = app, session
        self._adviser = Adviser()
        self.oracle = self._adviser.oracle
        # A request lapses when the position that it was made in does.
        self._request: tuple[Literal["hint", "solution"], int, Position] | None = None
        self._verdict: Solution | None = None

    @property
    def hinted(self) -> Move | None:
        wanted = self._request and self._request[0] == "hint"
        return self._verdict.moves[0] if wanted and self._verdict and self._verdict.moves else None

    def ask_for_hint(self) -> None:
        self._request = ("hint", self._session.game.id, self._session.position)

    def ask_for_solution(self) -> None:
        self._request = ("solution", self._session.game.id, self._session.position)

    def update(self) -> None:
        session = self._session
        if self._request and self._request[1:] != (session.game.id, session.position):
            self._request = None
        if session.position.won or not (self._request or self._app.settings.solitude_lamp):
            self.oracle.give_up()
            self._verdict = None
            return
        session.mark_aided()
        self._verdict = verdict = self._adviser.verdict(session.history)
        if self._request and self._request[0] == "solution" and verdict and verdict.winnable:
            self._request = None
            title = session.game.title
            self._app.push(
                Replay(self._app, "Solution", title, session.position, verdict.moves, watching=True)
            )

    def message(self) -> Message | None:
        if not self._request or self._session.position.won:
            return None
        if self._verdict is None:
            return Message("Thinking... You can play on meanwhile.")
        if move := self.hinted:
            words = describe(self._session.position, move)
            return Message(
                f"Hint: {words}." if self._app.bounds.narrow else f"Hint: {move}, {words}.", "hint"
            )
        if self._verdict.winnable is None:
            return Message("This position is too deep to settle here. It may still be winnable.")
        if self._session.game.number in UNWINNABLE[self._session.game.mode]:
            return Message("This game can't be won.", "notice")
        return Message("No win is possible from here. Undo some moves, or Restart.", "notice")

    def paint(self, canvas: Canvas, layout: Layout) -> None:
        if self._app.settings.solitude_lamp:
            verdict = self._verdict
            unsure = "Unsettled" if verdict else "Thinking..."
            paint_lamp(canvas, layout.lamp, verdict.winnable if verdict else None, unsure)
        move, position = self.hinted, self._session.position
        if isinstance(move, Flip):
            paint_flip(canvas, layout, move.stack, "hint")
            canvas.fill(layout.flip(move.stack).inset(1).moved(0, 3).row(0), "board key", "▲")
        elif move:
            tiles = len(position.stacks[move.stack]) - move.slot
            first = layout.tile(move.stack, move.slot)
            canvas.fill(
                first.moved(layout.edge, first.height).sized(layout.pitch * tiles - layout.edge),
                "board key",
                "▲",
            )
            canvas.text(layout.landing(position, move).inset(layout.edge, 1), " ☼ ", "hint")
