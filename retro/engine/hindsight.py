"""Which moves of a finished game lost something, now that every card is known."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from retro.engine.slices import Sliced
from retro.engine.solution import Solution


class Scored(Protocol):
    @property
    def score(self) -> int: ...

    @property
    def won(self) -> bool: ...


P = TypeVar("P", bound=Scored)
M = TypeVar("M")


class Loss(NamedTuple, Generic[M]):
    """The best score `before` a move and `after` it, and the `better` move, or None to stop."""

    before: int
    after: int
    better: M | None
    of_the_win: bool
    # If not, it is only that the solver found no win after it.
    proven: bool


class Hindsight(NamedTuple, Generic[M]):
    # By how many moves had been made. The last may be the loss from stopping.
    losses: Mapping[int, Loss[M]]
    # From the start.
    solution: Solution[M]


def look_back(
    positions: Sequence[P], search: Callable[[P], Sliced[Solution[M]]]
) -> Sliced[Hindsight[M]]:
    """What is still possible can only get worse. So where it is the same at both ends of a
    stretch of moves, none of them lost anything, and most positions need no search.

    Points are lost only between two proven scores. The move that lost the game comes first.
    """
    end = positions[-1]
    found = {len(positions): Solution[M](end.won, end.score, (), proven=True)}
    for at in {0, len(positions) - 1}:
        found[at] = yield from search(positions[at])
    losses, stretches = {}, [(len(positions) - 1, len(positions)), (0, len(positions) - 1)]
    while stretches:
        first, last = stretches.pop()
        before, after = found[first], found[last]
        lost_win = bool(before.winnable) and not after.winnable
        differ = before.best != after.best
        if last - first > 1 and (lost_win or (differ and (before.proven or after.proven))):
            middle = (first + last) // 2
            found[middle] = yield from search(positions[middle])
            stretches += [(middle, last), (first, middle)]
        elif last - first == 1 and (lost_win or (differ and before.proven and after.proven)):
            proven = after.winnable is False if lost_win else True
            losses[first] = Loss(
                before.best, after.best, next(iter(before.moves), None), lost_win, proven
            )
    # A search that gave up is overruled by a later one that found a win.
    last_win = max((at for at, solution in found.items() if solution.winnable), default=0)
    kept = [(at, loss) for at, loss in losses.items() if at == last_win or not loss.of_the_win]
    return Hindsight(dict(sorted(kept, key=lambda each: not each[1].of_the_win)), found[0])
