"""The solver at the table. It keeps to a winning line once found, so hints never go in circles."""

from retro.engine.history import History
from retro.engine.solitude.rules import Move, Position
from retro.engine.solitude.solver import PLAY_LIMIT, Solution, search
from retro.screens.framework.oracle import Oracle


class Adviser:
    def __init__(self) -> None:
        self.oracle: Oracle[Position, Solution] = Oracle(lambda at: search(at, PLAY_LIMIT))
        self._wins_from: dict[Position, tuple[Move, ...]] = {}
        self._lost: Position | None = None

    def verdict(self, history: History[Position, Move]) -> Solution | None:
        """None while it is still thinking."""
        position = history.position
        # Whatever follows a lost position is lost too.
        if self._lost in history.positions[: history.made + 1]:
            self.oracle.give_up()
            return Solution(False, (), 0)
        if position not in self._wins_from:
            solution = self.oracle.ask(position)
            if not solution or not solution.winnable:
                if solution and solution.winnable is False:
                    self._lost = position
                return solution
            self._remember(position, solution.moves)
        self.oracle.give_up()
        return Solution(True, self._wins_from[position], 0)

    def _remember(self, position: Position, moves: tuple[Move, ...]) -> None:
        self._wins_from = {position: moves}
        for made, move in enumerate(moves, 1):
            position = position.play(move)
            self._wins_from[position] = moves[made:]
