"""Plays many shuffles of the deck from several layouts, all in one search.

A trial is one shuffle played from one layout. It has a lane of bits in a long integer: bit d
says that the trial can be at some layout with d more cards dealt, and the top bit is a guard
that stops a borrow. One mask then plays a card in every trial at every point of its deck.

The search takes away one card at a time, and of each size it keeps only the most useful
layouts. So a trial's score is one that its shuffle allows, and nearly always the lowest.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import TypeAlias

from retro.engine.cards import KING, RANKS
from retro.engine.golf.layout_rating import (
    SAMPLE_SIZE,
    LayoutRating,
    points_for_counts,
    rarity_table,
)
from retro.engine.golf.layouts import COLUMN_BITS, LEFT, LEFT_BITS, Layout, Layouts, cards_lost
from retro.engine.golf.rules import COLUMNS, SCORES
from retro.engine.golf.sight import Sight
from retro.engine.slices import Sliced

# What is known of a layout is a list. Entry r has the arrivals by playing a card of rank r.
_Arrivals: TypeAlias = list[int]
_ANY = KING + 2  # All its arrivals. The entries on either side of the ranks stay empty.
_FOLLOWERS = KING + 3  # As bits, the ranks that could go on with one of those runs.
_DEAD_END = KING + 4  # Stands for the rank of a card on which nothing goes.
_NO_ARRIVALS = [0] * (_DEAD_END + 1)

_CARDS_THAT_FIT = 12
_LAYOUT_BITS = COLUMNS * COLUMN_BITS
_NARROWEST_LANE = len(SCORES).bit_length() + 1
# A layout takes twice as long when its integers have this many bits.
_BITS_THAT_DOUBLE_THE_WORK = 8000
_PLAYED_A_SLICE = 50
_RANKED_A_SLICE = 200
_DECKS_A_SLICE = 32


def squeeze(cards_left: int, breadth: float) -> float:
    """A measure of how much a search of this breadth must leave out. A small layout fits whole."""
    return max(cards_left - _CARDS_THAT_FIT, 0) / breadth


class _Trials:
    def __init__(
        self, sight: Sight, layouts: Layouts, starts: Sequence[Layout], decks: Sequence[list[int]]
    ) -> None:
        self.sight, self.layouts, self.starts, self.decks = sight, layouts, starts, decks
        self.width = max(sight.deck_left + 2, _NARROWEST_LANE)
        self.start_width = self.width * len(decks)
        self.lanes = len(starts) * len(decks)
        self.ones = ((1 << (self.width * self.lanes)) - 1) // ((1 << self.width) - 1)
        self.guards = self.ones << (self.width - 1)
        self.slowness = 1 + self.width * self.lanes // _BITS_THAT_DOUBLE_THE_WORK
        # For each rank, the points of each deck at which a card that it goes on is turned.
        self.turned_for = [0] * (KING + 1)
        self.points_for: list[int] = []
        goes_on = layouts.goes_on
        self.entry_of = [rank if goes_on[rank] else _DEAD_END for rank in range(KING + 1)]
        self.followers = [sum(1 << rank for rank in ranks) for ranks in goes_on]

    def prepare(self) -> Sliced[None]:
        self.points_for = yield from points_for_counts(2 * self.lanes)
        turned = [0] * (KING + 1)
        for lane, deck in enumerate(self.decks):
            for bit, rank in enumerate(deck, lane * self.width + 1):
                turned[rank] |= 1 << bit
            if not lane % _DECKS_A_SLICE:
                yield
        for base in RANKS:
            copies = 0
            for _ in self.starts:
                copies = copies << self.start_width | turned[base]
            for rank in self.layouts.goes_on[base]:
                self.turned_for[rank] |= copies
            yield

    def search(self, rating: LayoutRating, breadth: int) -> Sliced[list[int]]:
        """For each number of cards taken, the points at which each trial has taken them."""
        entering: dict[int, dict[Layout, int]] = {}
        first_lanes = self.ones & ((1 << self.start_width) - 1)
        for place, start in enumerate(self.starts):
            lanes = first_lanes << (place * self.start_width)
            entering.setdefault(cards_lost(start), {})[start] = lanes
        level: dict[Layout, _Arrivals] = {}
        progress = []
        for taken in range(self.sight.cards_left + 1):
            level = yield from self._play_a_card(level)
            starts = entering.get(taken, {})
            for start, lanes in starts.items():
                level.setdefault(start, _NO_ARRIVALS.copy())[_ANY] |= lanes
            reached = 0
            for arrivals in level.values():
                reached |= arrivals[_ANY]
            progress.append(reached)
            yield
            if len(level) > breadth:
                useful = yield from self._most_useful(level, reached, rating, breadth)
                level = {layout: level[layout] for layout in (*useful, *starts)}
        return progress

    def _play_a_card(self, level: dict[Layout, _Arrivals]) -> Sliced[dict[Layout, _Arrivals]]:
        left, right, guards = self.layouts.left, self.layouts.right, self.guards
        turned_for, entry_of, followers = self.turned_for, self.entry_of, self.followers
        following: dict[Layout, _Arrivals] = {}
        a_slice = _PLAYED_A_SLICE // self.slowness
        for count, (layout, arrivals) in enumerate(level.items(), 1):
            here = arrivals[_ANY]
            later = (guards - here) ^ here  # In each lane, the bits above the lowest.
            for rank, step in left[layout & LEFT] + right[layout >> LEFT_BITS]:
                movers = later & turned_for[rank]
                if running := arrivals[rank - 1]:
                    movers |= running
                if running := arrivals[rank + 1]:
                    movers |= running
                if not movers:
                    continue
                if after := following.get(layout + step):
                    entry = entry_of[rank]
                    after[entry] = after[entry] | movers if after[entry] else movers
                    after[_ANY] |= movers
                    after[_FOLLOWERS] |= followers[rank]
                else:
                    after = following[layout + step] = _NO_ARRIVALS.copy()
                    after[entry_of[rank]] = after[_ANY] = movers
                    after[_FOLLOWERS] = followers[rank]
            if not count % a_slice:
                yield
        return following

    def _most_useful(
        self, level: dict[Layout, _Arrivals], reached: int, rating: LayoutRating, breadth: int
    ) -> Sliced[list[Layout]]:
        """Easy or unusual layouts that many trials reach within a card of their earliest."""
        earliest = reached & (self.guards - reached)
        timely = earliest | earliest << 1
        points_for, sample = self.points_for, list(level)[:: len(level) // SAMPLE_SIZE + 1]
        # Three small tables are made afresh far sooner than one, and their digits are octal.
        low, middle, high = (rarity_table(sample, range(*ends)) for ends in pairwise((0, 2, 4, 7)))
        ranking, a_slice = [], _RANKED_A_SLICE // self.slowness
        for count, (layout, arrivals) in enumerate(level.items(), 1):
            # Many are late in every trial, and are not worth the time that a rating takes.
            if on_time := arrivals[_ANY] & timely:
                points = rating.points(layout, arrivals[_FOLLOWERS])
                points += points_for[on_time.bit_count()]
                points += low[layout & 0o77] + middle[layout >> 6 & 0o77] + high[layout >> 12]
                ranking.append(points << _LAYOUT_BITS | layout)
            if not count % a_slice:
                yield
        ranking.sort()
        yield
        return [entry & ((1 << _LAYOUT_BITS) - 1) for entry in ranking[-breadth:]]

    def best_scores(self, progress: list[int]) -> Sliced[list[list[int]]]:
        rules, cards_left, deck_left = self.sight.rules, self.sight.cards_left, self.sight.deck_left
        scoring: dict[int, int] = {}
        for taken, reached in enumerate(progress):
            points: dict[int, int] = {}
            for dealt in range(deck_left + 1 if reached else 0):
                # A trial starts by dealing, so it can't stop sooner than that.
                score = rules.score(cards_left - taken, deck_left - max(dealt, 1))
                points[score] = points.get(score, 0) | 1 << dealt
            for score, bits in points.items():
                scoring[score] = scoring.get(score, 0) | reached & (self.ones * bits)
            yield
        # Each lane counts the scores that it can equal or beat.
        too_high, as_good, counts = max(scoring) + 1, 0, 0
        for score in range(min(scoring), too_high):
            as_good |= scoring.get(score, 0)
            counts += ((self.guards - as_good) & self.guards ^ self.guards) >> (self.width - 1)
        scores, lane, shifts = [], (1 << self.width) - 1, range(0, self.start_width, self.width)
        for _ in self.starts:
            own = counts & ((1 << self.start_width) - 1)
            scores.append([too_high - (own >> shift & lane) for shift in shifts])
            counts >>= self.start_width
            yield
        return scores


def play_trials(
    sight: Sight,
    layouts: Layouts,
    rating: LayoutRating,
    starts: Sequence[Layout],
    decks: Sequence[list[int]],
    breadth: int,
) -> Sliced[list[list[int]]]:
    """For each start and each deck, the lowest score found by dealing there and playing on."""
    trials = _Trials(sight, layouts, starts, decks)
    yield from trials.prepare()
    progress = yield from trials.search(rating, breadth)
    return (yield from trials.best_scores(progress))
