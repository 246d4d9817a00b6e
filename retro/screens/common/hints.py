"""A solver at the table, for every game. Play goes on while it thinks."""

from collections.abc import Callable
from typing import Generic, Literal, TypeAlias

from retro.engine.history import M, P
from retro.engine.slices import Sliced
from retro.engine.solution import Solution
from retro.screens.framework.oracle import Oracle

Request: TypeAlias = Literal["hint", "caddie", "solution"]


class Hints(Generic[P, M]):
    """What the player has asked for, which lapses once the position changes, and the answer.

    One that `keeps_to_its_line` remembers the rest of the last line that it found. That makes the
    next hint instant, and stops hints from going in circles or losing a win that was once found.
    """

    def __init__(
        self, search: Callable[[P], Sliced[Solution[M]]], keeps_to_its_line: bool = True
    ) -> None:
        self._search, self._keeps_to_its_line = search, keeps_to_its_line
        self.oracle = Oracle(self._search_and_remember)
        self._request: tuple[Request, P] | None = None
        self._line: dict[P, Solution[M]] = {}

    def request(self, request: Request, position: P) -> None:
        self._request = request, position

    def requested(self, position: P) -> Request | None:
        if self._request and self._request[1] != position:
            self._request = None
        return self._request[0] if self._request else None

    def drop(self) -> None:
        self._request = None
        self.oracle.give_up()

    def known(self, position: P) -> Solution[M] | None:
        """The answer if it is ready, without starting any work."""
        return self._line.get(position) or self.oracle.known(position)

    def ask(self, position: P) -> Solution[M] | None:
        """The answer, or None while it is being worked out."""
        if position in self._line:
            self.oracle.give_up()
            return self._line[position]
        return self.oracle.ask(position)

    def _search_and_remember(self, start: P) -> Sliced[Solution[M]]:
        solution = yield from self._search(start)
        if self._keeps_to_its_line and solution.moves:
            self._line, position = {}, start
            for made, move in enumerate(solution.moves):
                self._line[position] = solution._replace(moves=solution.moves[made:])
                position = position.play(move)
        return solution
