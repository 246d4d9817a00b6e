"""Finds the best place to end a run by playing shuffles from each, and dropping the laggards."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from math import sqrt
from operator import mul, sub
from typing import NamedTuple

from retro.engine.golf.foresight import worth_of_choices
from retro.engine.golf.layout_rating import LayoutRating
from retro.engine.golf.layouts import Layout, Layouts, cards_lost
from retro.engine.golf.sight import Sight
from retro.engine.golf.trials import play_trials, squeeze
from retro.engine.shuffle import dealing_order
from retro.engine.slices import Sliced


class _Heat(NamedTuple):
    trials: int
    breadth: int
    survivors: int  # the most ends that go on from it


# A narrow search can miss a whole line of play, however many shuffles it has. So each heat is
# broader than the last, and the time that plain choices save is spent on the close ones.
_HEATS = (_Heat(220, 200, 5), _Heat(300, 370, 2), _Heat(380, 720, 1))
_MOST_ENTRANTS = 128
_ENTRY_POINTS_A_CARD = 20
_STANDARD_ERRORS_BEHIND = 1.7
# The winner's mean is shown to the player, so even an easy choice needs this many shuffles.
_FEWEST_SHUFFLES = 30
# Added to the squared differences, so that a few that happen to agree don't look certain.
_PRIOR_SQUARES = 4
_SMALLEST_GAP = 0.01
_NOT_WORTH_A_HEAT = 0.08
# What a search's missed lines may do to a gap, in strokes, is this times the square of its squeeze.
_SEARCH_ERROR = 20


class Gap(NamedTuple):
    """Strokes behind the winner on the same shuffles, and how far off that may be."""

    strokes: float
    standard_error: float
    search_error: float

    @property
    def hope(self) -> float:
        """How far ahead it may really be."""
        return _STANDARD_ERRORS_BEHIND * self.standard_error + self.search_error - self.strokes


class RaceResult(NamedTuple):
    winner: Layout
    winners_mean: float
    breadth: float  # the mean breadth of the searches behind that mean
    gaps: dict[Layout, Gap]


class _Runner(NamedTuple):
    end: Layout
    handicap: float
    scores: list[int]


def _balanced_shuffles(sight: Sight) -> Iterator[list[list[int]]]:
    """Batches in which each card comes once in each place, which evens out much of the luck."""
    cards = [rank for rank, count in enumerate(sight.to_come, 1) for _ in range(count)]
    state = 0
    while True:
        state = (6364136223846793005 * state + 1442695040888963407) % 2**64
        circle = 2 * dealing_order(cards, state >> 33)
        places = dealing_order(range(len(cards)), state >> 2)
        yield [[circle[turn + place] for place in places] for turn in range(len(cards))]


def _mean(values: Sequence[int], breadths: Sequence[int]) -> float:
    """A shuffle counts for as much as the breadth of the search that played it."""
    return sum(map(mul, values, breadths)) / sum(breadths[: len(values)])


def _gap(runner: _Runner, leader: _Runner, breadths: Sequence[int], cards_left: int) -> Gap:
    differences = list(map(sub, runner.scores, leader.scores))
    count, total = len(differences), sum(differences)
    squares = sum(map(mul, differences, differences)) - total * total / count
    squeezed = squeeze(cards_left, breadths[count - 1])
    strokes = _mean(differences, breadths) + runner.handicap - leader.handicap
    return Gap(strokes, sqrt(squares + _PRIOR_SQUARES) / count, _SEARCH_ERROR * squeezed * squeezed)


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
) -> Sliced[RaceResult]:
    """Compare dealing at each of these layouts, until it is clear which move leads to the best."""
    rating, shuffles = LayoutRating(sight), _balanced_shuffles(sight)
    yield
    field = []
    for end in (yield from _entrants(ends_by_move, rating)):
        field.append(_Runner(end, worth_of_choices(sight, end), []))
        if not len(field) % 32:
            yield
    running = field
    breadths: list[int] = []  # For each shuffle so far.
    gap = partial(_gap, breadths=breadths, cards_left=sight.cards_left)
    for trials, breadth, survivors in _HEATS:
        decks: list[list[int]] = []
        while not decks or (2 * len(decks) + sight.deck_left) * len(running) < 2 * trials:
            decks += next(shuffles)
            yield
        starts = [runner.end for runner in running]
        heat = yield from play_trials(sight, layouts, rating, starts, decks, breadth)
        for runner, scores in zip(running, heat, strict=True):
            runner.scores.extend(scores)
        breadths += [breadth] * len(decks)
        leader, *others = sorted(running, key=partial(gap, leader=running[0]))
        yield
        hopes = {other.end: gap(other, leader).hope for other in others}
        hopeful = [other for other in others if hopes[other.end] > _NOT_WORTH_A_HEAT]
        running = [leader, *sorted(hopeful, key=lambda other: -hopes[other.end])][:survivors]
        settled = any(all(runner.end in ends for runner in running) for ends in ends_by_move)
        if settled and len(leader.scores) >= _FEWEST_SHUFFLES:
            break
    gaps = {leader.end: Gap(0.0, 0.0, 0.0)}
    for runner in field:
        # One that was dropped early may have beaten the winner on the few shuffles that it saw.
        behind = gap(runner, leader)
        gaps.setdefault(runner.end, behind._replace(strokes=max(behind.strokes, _SMALLEST_GAP)))
    return RaceResult(leader.end, _mean(leader.scores, breadths), _mean(breadths, breadths), gaps)
