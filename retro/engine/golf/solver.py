"""Golf's exact solver: the best reachable score, and a line that reaches it.

A layout is how many cards each column has lost: seven digits in base 6. A set of layouts is
the bits of an integer, so playing a card from all of them at once is a mask and a shift.
The search takes the deck one card at a time and finds every layout reachable by then.

Each value of the highest digit has an integer of its own, a "page". Most pages are empty
most of the time, and skipping those saves about a third of the work.
"""

from collections.abc import Container
from functools import cache

from retro.engine.cards import ACE, KING, QUEEN, RANKS, Card
from retro.engine.golf.rules import COLUMN_HEIGHT, COLUMNS, DEAL, Move, Position, Rules
from retro.engine.slices import Sliced, finish
from retro.engine.solution import Solution

_RADIX = COLUMN_HEIGHT + 1
_STRIDES: tuple[int, ...] = tuple(_RADIX**digit for digit in range(COLUMNS))
_PAGE_DIGIT = COLUMNS - 1
_PAGE_SIZE = _STRIDES[_PAGE_DIGIT]
# Up and then down the ranks, so that one sweep follows a whole run in either direction.
_SWEEP = (*RANKS, *RANKS[-2:0:-1])
_WHOLE_PAGE = (1 << _PAGE_SIZE) - 1


@cache
def _with_digit(digit: int, value: int) -> int:
    """The layouts of a page that have this value in this digit."""
    stride = _STRIDES[digit]
    layouts, span = ((1 << stride) - 1) << (value * stride), stride * _RADIX
    while span < _PAGE_SIZE:
        layouts = sum(layouts << (copy * span) for copy in range(_RADIX))
        span *= _RADIX
    return layouts


@cache
def _with_total(total: int, digits: int = _PAGE_DIGIT) -> int:
    """The layouts of a page whose digits add up to this total."""
    if digits == 0 or total < 0:
        return int(total == 0)
    stride = _STRIDES[digits - 1]
    return sum(_with_total(total - top, digits - 1) << (top * stride) for top in range(_RADIX))


def _slowness(column: tuple[Card, ...]) -> float:
    """A guess at how late a column shrinks. Slow ones get the high digits, so sets stay short."""
    awkward = {KING: 4, QUEEN: 2, ACE: 2}
    return sum(awkward.get(card.rank, 1) * 0.7**depth for depth, card in enumerate(column[::-1]))


@cache
def _goes_on(rules: Rules) -> list[list[int]]:
    """For each base, the ranks that go on it."""
    return [[rank for rank in RANKS if rules.fits(rank, base)] for base in range(KING + 1)]


class _Search:
    def __init__(self, position: Position) -> None:
        self.position = position
        columns = position.columns
        self.bases = [position.base.rank, *(card.rank for card in position.deck)]
        self.column_of_digit = sorted(range(COLUMNS), key=lambda c: _slowness(columns[c]))
        # For each digit, its column's ranks in the order that they are uncovered.
        self.ranks = [[card.rank for card in columns[c][::-1]] for c in self.column_of_digit]
        self.goes_on = _goes_on(position.rules)
        # For each rank, the mask and the shift of each column that has it, within a page.
        self.plays: list[list[tuple[int, int]]] = [[] for _ in range(KING + 1)]
        # For each page and rank, the layouts that uncover that rank and have yet to play it.
        self.untried: list[list[int]] = []
        # For each number of cards dealt, the pages of what is reachable by then. Keeping no more
        # than this lets the search reuse its memory, which is quicker than asking for more.
        self.stages: list[list[int]] = []

    def run(self) -> Sliced[Solution[Move]]:
        yield from self._prepare()
        position = self.position
        pages = [1] + [0] * len(self.ranks[_PAGE_DIGIT])
        cards = left = position.cards_left
        best = (position.score, 0, layout := 0)
        for dealt, base in enumerate(self.bases):
            pages = pages.copy()
            self.stages.append(pages)
            yield from self._play_all(pages, base)
            while left and (found := self._layout_without(cards - left + 1)):
                left, layout = left - 1, found
            score = position.rules.score(left, len(position.deck) - dealt)
            best = min(best, (score, dealt, layout))
            if not left:
                break
        score, dealt, layout = best
        moves = yield from self._line_to(layout, dealt)
        return Solution(not left, score, moves, proven=True)

    def _prepare(self) -> Sliced[None]:
        uncovering = [0] * (KING + 1)
        for digit, ranks in enumerate(self.ranks[:_PAGE_DIGIT]):
            masks: dict[int, int] = {}
            for depth, rank in enumerate(ranks):
                masks[rank] = masks.get(rank, 0) | _with_digit(digit, depth)
            for rank, mask in masks.items():
                self.plays[rank].append((mask, _STRIDES[digit]))
                uncovering[rank] |= mask
            yield
        for rank in self.ranks[_PAGE_DIGIT]:
            self.untried.append([*uncovering[:rank], _WHOLE_PAGE, *uncovering[rank + 1 :]])
        self.untried.append(uncovering)

    def _play_all(self, pages: list[int], base: int) -> Sliced[None]:
        """Add to the pages all that can be played once this base card is turned. The hot path.

        A layout plays each rank only once: the first time, it had more of the deck left, so it
        could do as much and score no worse. One mask weeds out the repeats, before any shift.
        """
        plays, goes_on = self.plays, self.goes_on
        arriving, arrival_rank = 0, 0
        for number, leaving_rank in enumerate([*self.ranks[_PAGE_DIGIT], 0]):
            reached, untried = pages[number], self.untried[number]
            waiting = [0] * (KING + 1)
            for rank in goes_on[base]:
                waiting[rank] = reached
            if arriving:
                reached |= arriving
                for rank in goes_on[arrival_rank]:
                    waiting[rank] |= arriving
            leaving = 0
            while any(waiting):
                for rank in _SWEEP:
                    if not waiting[rank]:
                        continue
                    sources, waiting[rank] = waiting[rank] & untried[rank], 0
                    if not sources:
                        continue
                    untried[rank] ^= sources
                    if rank == leaving_rank:
                        leaving |= sources
                    # Even an OR with 0 copies a whole page, so those are stepped round.
                    after = 0
                    for mask, stride in plays[rank]:
                        if movers := sources & mask:
                            after = after | movers << stride if after else movers << stride
                    if after:
                        reached |= after
                        for following in goes_on[rank]:
                            others = waiting[following]
                            waiting[following] = others | after if others else after
            pages[number], arriving, arrival_rank = reached, leaving, leaving_rank
            yield

    def _layout_without(self, cards: int) -> int | None:
        """A layout reached so far that has lost this many cards."""
        for number, page in enumerate(self.stages[-1]):
            if found := page & _with_total(cards - number):
                return number * _PAGE_SIZE + found.bit_length() - 1
        return None

    def _reached(self, layout: int, dealt: int) -> bool:
        if dealt < 0:
            return layout == 0
        page, bit = divmod(layout, _PAGE_SIZE)
        return bool(self.stages[dealt][page] & 1 << bit)

    def _line_to(self, layout: int, dealt: int) -> Sliced[tuple[Move, ...]]:
        """Walk back from a layout to the start, undoing deals and runs of plays."""
        moves: list[Move] = []
        while layout:
            while self._reached(layout, dealt - 1):
                moves.append(DEAL)
                dealt -= 1
            for digit in self._last_run(layout, dealt, RANKS):
                moves.append(self.column_of_digit[digit] + 1)
                layout -= _STRIDES[digit]
            yield
        return (DEAL,) * dealt + tuple(reversed(moves))

    def _last_run(self, layout: int, dealt: int, last_ranks: Container[int]) -> list[int]:
        """The digits played since the last deal, latest first; empty if no run ends so."""
        for digit, stride in enumerate(_STRIDES):
            lost = layout // stride % _RADIX
            if not lost or (rank := self.ranks[digit][lost - 1]) not in last_ranks:
                continue
            before = layout - stride
            if not self._reached(before, dealt):
                continue
            if rank in self.goes_on[self.bases[dealt]] and self._reached(before, dealt - 1):
                return [digit]
            below = [base for base in RANKS if rank in self.goes_on[base]]
            if run := self._last_run(before, dealt, below):
                return [digit, *run]
        return []


def search(position: Position) -> Sliced[Solution[Move]]:
    """`solve`, as a generator that yields often and returns the solution."""
    return _Search(position).run()


def solve(position: Position) -> Solution[Move]:
    """The lowest score of any position reachable from this one, under its rules."""
    return finish(search(position))
