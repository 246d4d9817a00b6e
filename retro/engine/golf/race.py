"""Finds the best place to end a run by playing shuffles from each, and dropping the laggards."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from math import sqrt
from typing import NamedTuple

from retro.engine.golf.layout_rating import LayoutRating
from retro.engine.golf.layouts import Layout, Layouts, cards_lost
from retro.engine.golf.sight import Sight
from retro.engine.golf.trials import play_trials
from retro.engine.shuffle import dealing_order
from retro.engine.slices import Sliced

_TRIALS_BY_HEAT = (250, 500)
_BREADTH = 340
_MOST_ENTRANTS = 128
_ENTRY_POINTS_A_CARD = 20
_MOST_SURVIVORS = 5
_STANDARD_ERRORS_BEHIND = 2
# The winner's mean is shown to the player, so even an easy choice needs this many shuffles.
_FEWEST_SHUFFLES = 60
# Added to the squared differences, so that a few that happen to agree don't look certain.
_PRIOR_SQUARES = 4
_SMALLEST_GAP = 0.01
_NOT_WORTH_A_HEAT = 0.03
# A trial sees its whole shuffle, so it makes more of a card held back than a player could.
_STROKES_A_CARD_HELD_BACK = 0.04


class Gap(NamedTuple):
    """Strokes behind the winner on the same shuffles, and the standard error of that."""

    strokes: float
    error: float

    @property
    def may_close(self) -> bool:
        return self.strokes + _NOT_WORTH_A_HEAT < _STANDARD_ERRORS_BEHIND * self.error


class Result(NamedTuple):
    winner: Layout
    winners_mean: float
    gaps: dict[Layout, Gap]


def _balanced_shuffles(sight: Sight) -> Iterator[list[list[int]]]:
    """Batches in which each card comes once in each place, which evens out much of the luck."""
    cards = [rank for rank, count in enumerate(sight.to_come, 1) for _ in range(count)]
    state = 0
    while True:
        state = (6364136223846793005 * state + 1442695040888963407) % 2**64
        circle = 2 * dealing_order(cards, state >> 33)
        places = dealing_order(range(len(cards)), state >> 2)
        yield [[circle[turn + place] for place in places] for turn in range(len(cards))]


def _gap(end: Layout, leader: Layout, scores: dict[Layout, list[int]]) -> Gap:
    differences = [own - other for own, other in zip(scores[end], scores[leader], strict=False)]
    count, total = len(differences), sum(differences)
    squares = sum(difference * difference for difference in differences) - total * total / count
    held_back = _STROKES_A_CARD_HELD_BACK * (cards_lost(leader) - cards_lost(end))
    return Gap(total / count + held_back, sqrt(squares + _PRIOR_SQUARES) / count)


def _entrants(
    ends_by_move: Sequence[Collection[Layout]], rating: LayoutRating
) -> Sliced[list[Layout]]:
    """The most promising ends if there are too many to try, and at least one for each move."""
    merit = {}
    for end in sorted({end for ends in ends_by_move for end in ends}):
        merit[end] = (rating.points(end) + _ENTRY_POINTS_A_CARD * cards_lost(end), end)
        if not len(merit) % 100:
            yield
    likeliest = sorted(merit, key=merit.__getitem__)[-_MOST_ENTRANTS:]
    return sorted({*likeliest, *(max(ends, key=merit.__getitem__) for ends in ends_by_move)})


def race(
    sight: Sight, layouts: Layouts, ends_by_move: Sequence[Collection[Layout]]
) -> Sliced[Result]:
    """Compare dealing at each of these layouts, until it is clear which move leads to the best."""
    rating, shuffles = LayoutRating(sight), _balanced_shuffles(sight)
    yield
    running = yield from _entrants(ends_by_move, rating)
    scores: dict[Layout, list[int]] = {end: [] for end in running}
    for trials in _TRIALS_BY_HEAT:
        decks: list[list[int]] = []
        while not decks or (2 * len(decks) + sight.deck_left) * len(running) < 2 * trials:
            decks += next(shuffles)
            yield
        heat = yield from play_trials(sight, layouts, rating, running, decks, _BREADTH)
        for end, new_scores in zip(running, heat, strict=True):
            scores[end] += new_scores
        running = sorted(running, key=partial(_gap, leader=running[0], scores=scores))
        yield
        leader = running[0]
        gaps = {end: _gap(end, leader, scores) for end in scores}
        running = [leader, *(end for end in running[1:] if gaps[end].may_close)][:_MOST_SURVIVORS]
        settled = any(all(end in ends for end in running) for ends in ends_by_move)
        if settled and len(scores[leader]) >= _FEWEST_SHUFFLES:
            break
    # One that was dropped early may have beaten the final leader on the few shuffles that it saw.
    gaps = {end: Gap(max(gap.strokes, _SMALLEST_GAP), gap.error) for end, gap in gaps.items()}
    gaps[leader] = Gap(0.0, 0.0)
    return Result(leader, sum(scores[leader]) / len(scores[leader]), gaps)
