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
    # If not, it is only that the solver found no more.
    proven: bool


class Hindsight(NamedTuple, Generic[M]):
    # By how many moves had been made. The last may be the loss from stopping.
    losses: Mapping[int, Loss[M]]
    # From the start.
    solution: Solution[M]


def look_back(
    positions: Sequence[P], search: Callable[[P], Sliced[Solution[M]]]
) -> Sliced[Hindsight[M]]:
    """The best still possible can only get worse. So where it is the same at both ends of a
    stretch of moves, none of them lost anything, and most positions need no search.
    """
    end = positions[-1]
    found = {len(positions): Solution[M](end.won, end.score, (), proven=True)}
    for at in {0, len(positions) - 1}:
        found[at] = yield from search(positions[at])
    losses, stretches = {}, [(len(positions) - 1, len(positions)), (0, len(positions) - 1)]
    while stretches:
        first, last = stretches.pop()
        before, after = found[first], found[last]
        # A search that gave up may have found less than a later one did.
        gave_up_short = not before.proven and before.best < after.best
        if (before.best == after.best and before.winnable == after.winnable) or gave_up_short:
            continue
        if last - first > 1:
            middle = (first + last) // 2
            found[middle] = yield from search(positions[middle])
            stretches += [(middle, last), (first, middle)]
        elif before.best != after.best:
            losses[first] = Loss(
                before=before.best,
                after=after.best,
                better=next(iter(before.moves), None),
                of_the_win=bool(before.winnable) and not after.winnable,
                proven=after.proven,
            )
    return Hindsight(losses, found[0])
