"""Hint, Show Solution and the lamp. Play goes on while the solver thinks."""

from retro.engine.slices import Sliced
from retro.engine.solitude.rules import MONTHS, STACK_NAMES, Flip, Move, Position, Transfer
from retro.engine.solitude.solver import PLAY_LIMIT, search
from retro.engine.solution import Solution
from retro.prose import counted
from retro.screens.common.hints import Hints, Request
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Action, Canvas
from retro.screens.framework.oracle import Oracle
from retro.screens.games.solitude.board import paint_flip
from retro.screens.games.solitude.layout import Layout
from retro.screens.games.solitude.replay import Replay
from retro.screens.games.solitude.session import SolitudeSession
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


def _solve(position: Position) -> Sliced[Solution[Move]]:
    winnable, moves, _ = yield from search(position, PLAY_LIMIT)
    return Solution(winnable, len(moves), moves, proven=False)


def _moves_back_to_a_win(positions: tuple[Position, ...]) -> Sliced[int]:
    """The first position can be won and the last can't, so halving finds where that changed.

    One that is too deep to settle is passed over, so the answer is always a certain win.
    """
    winnable, lost = 0, len(positions) - 1
    while lost - winnable > 1:
        middle = (winnable + lost) // 2
        if (yield from _solve(positions[middle])).winnable:
            winnable = middle
        else:
            lost = middle
    return len(positions) - 1 - winnable


class Assistance:
    """`go_back` takes the offer to undo `moves_back` moves."""

    def __init__(self, app: App, session: SolitudeSession, go_back: Action) -> None:
        self._app, self._session, self._go_back = app, session, go_back
        self._hints, self._way_back = Hints(_solve), Oracle(_moves_back_to_a_win)
        self.oracles = (self._hints.oracle, self._way_back)
        self._verdict: Solution[Move] | None = None
        self._lost: Position | None = None
        # How far back the last position that could be won is, while that is on offer.
        self.moves_back: int | None = None

    @property
    def _request(self) -> Request | None:
        return self._hints.requested(self._session.position)

    @property
    def hinted(self) -> Move | None:
        moves = self._verdict.moves if self._verdict and self._request == "hint" else ()
        return moves[0] if moves else None

    def warning(self, kind: str) -> str:
        """What "A hint" or "The solution" would cost, if anything."""
        game = self._session.game
        if game.aided or game.finished:
            return ""
        return f"{kind} marks {game.title} as aided for good."

    def ask_for(self, request: Request) -> None:
        self._hints.request(request, self._session.position)

    def update(self) -> None:
        session = self._session
        played = tuple(session.history.positions[: session.history.made + 1])
        self._update_verdict(played)
        lost = self._request and self._verdict and self._verdict.winnable is False
        if lost and not session.unwinnable:
            self.moves_back = self._way_back.ask(played)
        else:
            self.moves_back = None
            self._way_back.give_up()

    def _update_verdict(self, played: tuple[Position, ...]) -> None:
        session = self._session
        if session.position.won or not (self._request or self._app.settings.solitude_lamp):
            self._hints.drop()
            self._verdict = None
            return
        session.mark_aided()
        if self._lost in played:  # Whatever follows a lost position is lost too.
            self._hints.oracle.give_up()
            self._verdict = Solution(False, 0, (), proven=True)
            return
        self._verdict = verdict = self._hints.ask(session.position)
        if verdict and verdict.winnable is False:
            self._lost = session.position
        elif verdict and verdict.winnable and self._request == "solution":
            self._hints.drop()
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
        offer = f"{how} back {counted(self.moves_back, 'move')}"
        # In forty columns it must fit beside the homes.
        offer += "." if self._app.bounds.narrow else ", to where you can."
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
