"""Whether a game with redeals can be won.

Dealing round reaches any card of the talon, so the question splits in two. The pyramid must be
cleared, for which only the talon's ranks matter. And the cards that the pyramid can't take must
pair off as neighbours, which is easiest last. The two never compete: it is always best for the
pyramid to take as many of the talon's cards as it can, and it doesn't mind which.
"""

from collections import Counter

from retro.engine.cards import KING
from retro.engine.pyramid.layouts import Layouts
from retro.engine.pyramid.rules import PAIR_TOTAL, Position
from retro.engine.slices import Sliced

_STATES_A_SLICE = 64
# How many cards there are of each rank is packed in one integer, three bits a rank.
_ONE = [1 << 3 * rank for rank in range(KING + 1)]
_COUNT = [7 * one for one in _ONE]


class RedealsVerdict:
    """Answers for a position and for any that follows from it, and remembers what it learns."""

    def __init__(self, position: Position) -> None:
        self.layouts = Layouts(position)
        self.clearable: dict[tuple[int, int], bool] = {}

    def winnable(self, places: int, talon: list[int]) -> Sliced[bool]:
        """`places` has a bit for each card left in the pyramid, and `talon` is ranks in order."""
        layout = places & self.layouts.start
        talon = [rank for rank in talon if rank != KING]
        if not (yield from self._clears(layout, sum(_ONE[rank] for rank in talon))):
            return False
        taken = Counter(PAIR_TOTAL - card.rank for card in self.layouts.cards_in(layout))
        spare = Counter(talon) - taken
        to_take = sum(taken[rank] * _ONE[rank] for rank in spare)
        return (yield from _pairs_off([rank for rank in talon if rank in spare], to_take))

    def _clears(self, layout: int, talon: int) -> Sliced[bool]:
        if not layout:
            return True
        clearable = self.clearable
        if (layout, talon) in clearable:
            return clearable[layout, talon]
        by_pair, by_partner = self.layouts[layout]
        following = [(after, talon) for after in by_pair]
        for rank, afters in by_partner.items():
            if talon & _COUNT[rank]:
                following += [(after, talon - _ONE[rank]) for after in afters]
        answer = False
        for state in following:
            if answer := (yield from self._clears(*state)):
                break
        clearable[layout, talon] = answer
        if len(clearable) % _STATES_A_SLICE == 0:
            yield
        return answer


def _pairs_off(ranks: list[int], to_take: int) -> Sliced[bool]:
    """Whether so many of each rank can be taken out that the rest go as pairs of neighbours."""
    waiting: list[tuple[int, tuple[int, ...], int]] = [(0, (), to_take)]
    seen = set()
    while waiting:
        turned, waste, to_take = state = waiting.pop()
        if state in seen or len(waste) > len(ranks) - turned:
            continue
        if turned == len(ranks):
            return True
        seen.add(state)
        if len(seen) % _STATES_A_SLICE == 0:
            yield
        rank = ranks[turned]
        if to_take & _COUNT[rank]:
            waiting.append((turned + 1, waste, to_take - _ONE[rank]))
        if waste and waste[-1] + rank == PAIR_TOTAL:
            waiting.append((turned + 1, waste[:-1], to_take))
        else:
            waiting.append((turned + 1, (*waste, rank), to_take))
    return False
