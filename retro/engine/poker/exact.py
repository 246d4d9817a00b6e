"""The expected score of a nearly full square, by trying every card in every place."""

from functools import lru_cache
from math import perm

from retro.engine.poker.hands import line_score
from retro.engine.poker.sight import CardSet, Sight, cards_of
from retro.engine.slices import Sliced


@lru_cache(maxsize=2048)
def score_of(line: CardSet) -> int:
    return line_score(cards_of(line))


def _total_score(sight: Sight) -> Sliced[int]:
    """The sum of the final scores, over every sequence of cards that could come."""
    if not sight.empty:
        return sum(map(score_of, sight.lines))
    total = 0
    for card in sight.each_unseen():
        totals = []
        for place in sight.empty:
            totals.append((yield from _total_score(sight.place(card, place))))
        total += max(totals)
    yield
    return total


def exact_score(sight: Sight) -> Sliced[float]:
    """With the best play from here. Each empty place multiplies the work by thirty or more."""
    total = yield from _total_score(sight)
    return total / perm(sight.unseen.bit_count(), len(sight.empty))
