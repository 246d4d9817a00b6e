"""The expected score of a square: every card that could come next, put where the table likes best.

The table expects one direction to collect ranks and the other suits. A player may have chosen
either way round, so a square is judged both ways, and the better counts.
"""

from collections.abc import Sequence
from typing import NamedTuple

from retro.engine.cards import PACK
from retro.engine.poker.exact import score_of
from retro.engine.poker.features import features
from retro.engine.poker.hands import HAND_SIZE
from retro.engine.poker.rules import SIDE
from retro.engine.poker.sight import CardSet, Sight
from retro.engine.poker.table import UNITS_PER_POINT, weights
from retro.engine.slices import Sliced


class _Plan(NamedTuple):
    """One way round of a square. `crossings` has the two lines through each empty place."""

    rank_lines: tuple[CardSet, ...]
    suit_lines: tuple[CardSet, ...]
    crossings: set[tuple[CardSet, CardSet]]


class _Worths(NamedTuple):
    """What each line adds to the final score without the next card, and how much more with it."""

    without_card: dict[CardSet, int]
    gain: dict[CardSet, int]


def _plans(sight: Sight) -> tuple[_Plan, _Plan]:
    rows, columns = sight.lines[:SIDE], sight.lines[SIDE:]
    crossings = {sight.lines_at(place) for place in sight.empty}
    turned = {(column, row) for row, column in crossings}
    return _Plan(rows, columns, crossings), _Plan(columns, rows, turned)


def _worth(line: CardSet, unseen: CardSet, placed: int) -> tuple[int, int]:
    """What a line adds to the final score if it collects ranks, and if it collects suits."""
    if line.bit_count() == HAND_SIZE:
        score = score_of(line) * UNITS_PER_POINT
        return score, score
    for_ranks = for_suits = 0
    for feature in features(line, unseen):
        rank_weight, suit_weight = weights(feature)[placed - 1]
        for_ranks += rank_weight
        for_suits += suit_weight
    return for_ranks, for_suits


def _worths(lines: set[CardSet], card: CardSet, unseen: CardSet) -> tuple[_Worths, _Worths]:
    """For lines that collect ranks, and for those that collect suits, once this card is placed."""
    placed = len(PACK) - unseen.bit_count()
    ranks, suits = _Worths({}, {}), _Worths({}, {})
    for line in lines:
        ranks.without_card[line], suits.without_card[line] = _worth(line, unseen, placed)
        if line.bit_count() < HAND_SIZE:
            for_ranks, for_suits = _worth(line | card, unseen, placed)
            ranks.gain[line] = for_ranks - ranks.without_card[line]
            suits.gain[line] = for_suits - suits.without_card[line]
    return ranks, suits


def _best_total(plan: _Plan, ranks: _Worths, suits: _Worths) -> int:
    total = max([ranks.gain[one] + suits.gain[other] for one, other in plan.crossings])
    for line in plan.rank_lines:
        total += ranks.without_card[line]
    for line in plan.suit_lines:
        total += suits.without_card[line]
    return total


def estimated_scores(sights: Sequence[Sight]) -> Sliced[list[float]]:
    """Of squares with the same cards and two or more empty places. They share most of the work."""
    cards = sights[0].each_unseen()
    lines = {line for sight in sights for line in sight.lines}
    plans = [_plans(sight) for sight in sights]
    totals = [0] * len(sights)
    for card in cards:
        yield
        ranks, suits = _worths(lines, card, sights[0].unseen & ~card)
        for index, (plan, turned) in enumerate(plans):
            totals[index] += max(_best_total(plan, ranks, suits), _best_total(turned, ranks, suits))
    return [total / (len(cards) * UNITS_PER_POINT) for total in totals]
