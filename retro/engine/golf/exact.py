"""The exact expected score of dealing, for a deck that is short enough to try in every order.

A value for a deck of n cards is the total over its n! orders, so it is always a whole number.
"""

from collections.abc import Sequence
from math import factorial, prod

from retro.engine.cards import RANKS
from retro.engine.golf.layouts import Layout, Layouts, cards_lost
from retro.engine.golf.sight import Sight
from retro.engine.slices import Sliced

_ALWAYS_SHORT_DECK = 4
# Each card of the deck makes the work about four times as long, and this takes about two solves.
_MOST_WORK = 10_000_000
_STEPS_A_SLICE = 1000
# A deck is its count of each rank, as one octal digit a rank.
_RANK_BITS = 3


class _Expectimax:
    def __init__(self, sight: Sight, layouts: Layouts) -> None:
        self.layouts, self.score, self.cards_left = layouts, sight.rules.score, sight.cards_left
        self.steps = 0
        self.ends: dict[int, dict[Layout, list[Layout]]] = {rank: {} for rank in RANKS}
        # For each deck, the value of each layout once a run has ended there.
        self.at_rest: dict[int, dict[Layout, int]] = {}
        self.draws: dict[int, list[tuple[int, int, int, dict[Layout, int]]]] = {}

    def _draws_from(self, deck: int) -> list[tuple[int, int, int, dict[Layout, int]]]:
        """Each rank that may come, its count, the deck that it leaves, and that deck's values."""
        draws = self.draws[deck] = []
        for rank in RANKS:
            if count := deck >> (rank * _RANK_BITS) & 7:
                rest = deck - (1 << (rank * _RANK_BITS))
                draws.append((rank, count, rest, self.at_rest.setdefault(rest, {})))
        return draws

    def dealing(self, layout: Layout, deck: int, size: int) -> Sliced[int]:
        total, size = 0, size - 1
        for rank, count, rest, known in self.draws.get(deck) or self._draws_from(deck):
            ends = self.ends[rank].get(layout)
            if ends is None:
                ends = self.ends[rank][layout] = yield from self.layouts.run_ends(layout, rank)
                self.steps += 4 * len(ends)
            best = None
            for end in ends:
                value = known.get(end)
                if value is None:
                    left = self.cards_left - cards_lost(end)
                    value = self.score(left, size) * factorial(size)
                    if left and size:
                        value = min(value, (yield from self.dealing(end, rest, size)))
                    known[end] = value
                    self.steps += 4
                if best is None or value < best:
                    best = value
            total += count * (best or 0)
            self.steps += len(ends)
        if self.steps > _STEPS_A_SLICE:
            self.steps = 0
            yield
        return total


def is_short(sight: Sight) -> bool:
    """Whether the exact answer is affordable."""
    layouts = prod(len(column) + 1 for column in sight.columns)
    return sight.deck_left <= _ALWAYS_SHORT_DECK or layouts << (2 * sight.deck_left) <= _MOST_WORK


def exact_dealing_scores(
    sight: Sight, layouts: Layouts, ends: Sequence[Layout]
) -> Sliced[dict[Layout, float]]:
    """The expected score of dealing at each of these layouts, and playing perfectly from there."""
    search, size = _Expectimax(sight, layouts), sight.deck_left
    deck = sum(count << (rank * _RANK_BITS) for rank, count in enumerate(sight.to_come, 1))
    scores = {}
    for end in ends:
        scores[end] = (yield from search.dealing(end, deck, size)) / factorial(size)
    return scores
