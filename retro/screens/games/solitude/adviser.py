"""The solver at the table. It keeps to a winning line once found, so hints never go in circles."""

from retro.engine.history import History
from retro.engine.slices import Sliced
from retro.engine.solitude.rules import Move, Position
from retro.engine.solitude.solver import PLAY_LIMIT, Solution, search
from retro.screens.framework.oracle import Oracle


def _moves_back_to_a_win(positions: tuple[Position, ...]) -> Sliced[int]:
    """The first position can be won and the last can't, so halving finds where that changed.

    One that is too deep to settle is passed over, so the answer is always a certain win.
    """
    winnable, lost = 0, len(positions) - 1
    while lost - winnable > 1:
        middle = (winnable + lost) // 2
        solution = yield from search(positions[middle], PLAY_LIMIT)
        if solution.winnable:
            winnable = middle
        else:
            lost = middle
    return len(positions) - 1 - winnable


class Adviser:
    def __init__(self) -> None:
        self._solver: Oracle[Position, Solution] = Oracle(lambda at: search(at, PLAY_LIMIT))
        self._way_back = Oracle(_moves_back_to_a_win)
        self.oracles = (self._solver, self._way_back)
        self._wins_from: dict[Position, tuple[Move, ...]] = {}
        self._lost: Position | None = None

    def verdict(self, history: History[Position, Move]) -> Solution | None:
        """None while it is still thinking."""
        position = history.position
        # Whatever follows a lost position is lost too.
        if self._lost in history.positions[: history.made + 1]:
            self._solver.give_up()
            return Solution(False, (), 0)
        if position not in self._wins_from:
            solution = self._solver.ask(position)
            if not solution or not solution.winnable:
                if solution and solution.winnable is False:
                    self._lost = position
                return solution
            self._remember(position, solution.moves)
        self._solver.give_up()
        return Solution(True, self._wins_from[position], 0)

    def moves_back(self, history: History[Position, Move]) -> int | None:
        """From a lost position to the last that could be won. None while it is still thinking."""
        return self._way_back.ask(tuple(history.positions[: history.made + 1]))

    def stop_looking_back(self) -> None:
        self._way_back.give_up()

    def stop_solving(self) -> None:
        self._solver.give_up()

    def _remember(self, position: Position, moves: tuple[Move, ...]) -> None:
        self._wins_from = {position: moves}
        for made, move in enumerate(moves, 1):
            position = position.play(move)
            self._wins_from[position] = moves[made:]
