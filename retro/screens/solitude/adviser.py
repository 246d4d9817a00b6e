"""The solver at the table. It keeps to a winning line once found, so hints never go in circles."""

from retro.engine.solitude.rules import Move, Position
from retro.engine.solitude.solver import PLAY_LIMIT, Solution, search
from retro.screens.oracle import Oracle


class Adviser:
    def __init__(self) -> None:
        self.oracle: Oracle[Position, Solution] = Oracle(lambda at: search(at, PLAY_LIMIT))
        self._wins_from: dict[Position, tuple[Move, ...]] = {}

    def verdict(self, position: Position) -> Solution | None:
        """None while it is still thinking."""
        if position not in self._wins_from:
            solution = self.oracle.ask(position)
            if not solution or not solution.winnable:
                return solution
            self._remember(position, solution.moves)
        self.oracle.give_up()
        return Solution(True, self._wins_from[position], 0)

    def _remember(self, position: Position, moves: tuple[Move, ...]) -> None:
        self._wins_from = {position: moves}
        for made, move in enumerate(moves, 1):
            position = position.play(move)
            self._wins_from[position] = moves[made:]
