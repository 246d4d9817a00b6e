"""Hint, Show Solution and the lamp. Play goes on while the solver thinks."""

from typing import Literal

from retro.engine.solitude.rules import MONTHS, STACK_NAMES, Flip, Move, Position, Transfer
from retro.engine.solitude.solver import Solution
from retro.prose import counted
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Action, Canvas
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
        run = MONTHS[months[move.slot]]
        if behind:
            run += f" and the {others} after it"
        onto = f"on {MONTHS[target[-1]]} in" if target else "in the empty"
        return f"put stack {name}'s {run} {onto} stack {STACK_NAMES[move.to]}"
    return f"send {MONTHS[months[-1]]} home from stack {name}"


class Assistance:
    """`go_back` takes the offer to undo `moves_back` moves."""

    def __init__(self, app: App, session: SolitudeSession, go_back: Action) -> None:
        self._app, self._session, self._go_back = app, session, go_back
        self._adviser = Adviser()
        self.oracles = self._adviser.oracles
        # A request lapses when the position that it was made in does.
        self._request: tuple[Literal["hint", "solution"], int, Position] | None = None
        self._verdict: Solution | None = None
        # How far back the last position that could be won is, while that is on offer.
        self.moves_back: int | None = None

    @property
    def hinted(self) -> Move | None:
        wanted = self._request and self._request[0] == "hint"
        return self._verdict.moves[0] if wanted and self._verdict and self._verdict.moves else None

    def warning(self, kind: str) -> str:
        """What "A hint" or "The solution" would cost, if anything."""
        game = self._session.game
        if game.aided or game.finished:
            return ""
        return f"{kind} marks {game.title} as aided for good."

    def ask_for_hint(self) -> None:
        self._request = ("hint", self._session.game.id, self._session.position)

    def ask_for_solution(self) -> None:
        self._request = ("solution", self._session.game.id, self._session.position)

    def update(self) -> None:
        self._update_verdict()
        lost = self._request and self._verdict and self._verdict.winnable is False
        if lost and not self._session.unwinnable:
            self.moves_back = self._adviser.moves_back(self._session.history)
        else:
            self.moves_back = None
            self._adviser.stop_looking_back()

    def _update_verdict(self) -> None:
        session = self._session
        if self._request and self._request[1:] != (session.game.id, session.position):
            self._request = None
        if session.position.won or not (self._request or self._app.settings.solitude_lamp):
            self._adviser.stop_solving()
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
        if self._session.unwinnable:
            return Message("This game can't be won.", "notice")
        if not self.moves_back:
            return Message(
                "You can't win from here. Looking back for your last chance...", "notice"
            )
        how = "Tap here to go" if self._app.tapping else "Backspace goes"
        offer = f"{how} back {counted(self.moves_back, 'move')}, to where you can."
        return Message(f"You can't win from here. {offer}", "notice", self._go_back)

    def paint(self, canvas: Canvas, layout: Layout) -> None:
        if self._app.settings.solitude_lamp:
            verdict = self._verdict
            unsure = "Unsettled" if verdict else "Thinking..."
            paint_lamp(canvas, layout.lamp, verdict.winnable if verdict else None, unsure)
        move, position = self.hinted, self._session.position
        if isinstance(move, Flip):
            paint_flip(canvas, layout, move.stack, "hint")
            if layout.edge:
                canvas.fill(layout.flip(move.stack).inset(1).moved(0, 3).row(0), "board key", "▲")
        elif move:
            tiles = len(position.stacks[move.stack]) - move.slot
            first = layout.tile(move.stack, move.slot)
            run = first.after(layout.edge).sized(layout.pitch * tiles - layout.edge, first.height)
            row, arrow = layout.arrows(run)
            canvas.fill(row, "board key", arrow)
            canvas.text(layout.landing(position, move).inset(layout.edge, 1), " ☼ ", "hint")
