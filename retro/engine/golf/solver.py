"""Golf's exact solver: the best reachable score, and a line that reaches it.

A layout is how many cards each column has lost: seven digits in base 6. A set of layouts is
the bits of an integer, so playing a card from all of them at once is a mask and a shift.
The search takes the deck one card at a time and finds every layout reachable by then.

Each value of the highest digit has an integer of its own, a "page". Most pages are empty
most of the time, and skipping those saves about a third of the work.
"""

from collections.abc import Container
from functools import cache
from typing import NamedTuple

from retro.engine.cards import ACE, KING, QUEEN, RANKS, Card
from retro.engine.golf.rules import COLUMN_HEIGHT, COLUMNS, DEAL, Move, Position
from retro.engine.slices import Sliced, finish

_RADIX = COLUMN_HEIGHT + 1
_STRIDES: tuple[int, ...] = tuple(_RADIX**digit for digit in range(COLUMNS))
_PAGE_DIGIT = COLUMNS - 1
_PAGE_SIZE = _STRIDES[_PAGE_DIGIT]
# Up and then down the ranks, so that one sweep follows a whole run in either direction.
_SWEEP = (*RANKS, *RANKS[-2:0:-1])
# A page is a list of sets. Entry r has the layouts that playing a card of rank r has led to.
_ANY = 0  # No rank is 0, so this entry holds all the reachable layouts.
_Page = list[int]


class Solution(NamedTuple):
    """`moves` reach the score `best`, and end where the player should stop."""

    winnable: bool
    best: int
    moves: tuple[Move, ...]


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


class _Search:
    def __init__(self, position: Position) -> None:
        self.position = position
        columns = position.columns
        self.bases = [position.base.rank, *(card.rank for card in position.deck)]
        self.column_of_digit = sorted(range(COLUMNS), key=lambda c: _slowness(columns[c]))
        # For each digit, its column's ranks in the order that they are uncovered.
        self.ranks = [[card.rank for card in columns[c][::-1]] for c in self.column_of_digit]
        fits = position.rules.fits
        self.goes_on = [[rank for rank in RANKS if fits(rank, base)] for base in range(KING + 1)]
        # For each rank, the mask and the shift of each of its cards that stays within a page.
        self.plays: list[list[tuple[int, int]]] = [[] for _ in range(KING + 1)]
        # For each number of cards dealt, the pages of what is reachable by then.
        self.stages: list[list[_Page]] = []

    def run(self) -> Sliced[Solution]:
        position = self.position
        for digit, ranks in enumerate(self.ranks[:_PAGE_DIGIT]):
            for depth, rank in enumerate(ranks):
                self.plays[rank].append((_with_digit(digit, depth), _STRIDES[digit]))
            yield
        pages = [[0] * (KING + 1) for _ in range(len(self.ranks[_PAGE_DIGIT]) + 1)]
        pages[0][_ANY] = 1
        left, layout = position.cards_left, 0
        best = (position.score, 0, layout)
        for dealt, base in enumerate(self.bases):
            pages = [list(page) for page in pages]
            self.stages.append(pages)
            yield from self._play_all(pages, base)
            while left and (found := self._layout_without(position.cards_left - left + 1)):
                left, layout = left - 1, found
                yield
            score = position.rules.score(left, len(position.deck) - dealt)
            best = min(best, (score, dealt, layout))
            if not left:
                break
        score, dealt, layout = best
        moves = yield from self._line_to(layout, dealt)
        return Solution(not left, score, moves)

    def _play_all(self, pages: list[_Page], base: int) -> Sliced[None]:
        """Add to the pages all that can be played once this base card is turned.

        A layout already reached with the same rank on the base is not followed again: the
        earlier visit had more of the deck left, so it could do as much and score no worse.
        """
        plays, goes_on = self.plays, self.goes_on
        arriving, arrival_rank = 0, 0
        for page, leaving_rank in zip(pages, [*self.ranks[_PAGE_DIGIT], 0], strict=True):
            waiting = [0] * (KING + 1)
            for rank in goes_on[base]:
                waiting[rank] = page[_ANY]
            if arriving:
                page[arrival_rank] |= arriving
                page[_ANY] |= arriving
                for rank in goes_on[arrival_rank]:
                    waiting[rank] |= arriving
            leaving = 0
            while any(waiting):
                for rank in _SWEEP:
                    sources = waiting[rank]
                    if not sources:
                        continue
                    waiting[rank] = 0
                    if rank == leaving_rank:
                        leaving |= sources
                    known = reached = page[rank]
                    for mask, stride in plays[rank]:
                        if movers := sources & mask:
                            reached |= movers << stride
                    if reached != known:
                        page[rank] = reached
                        new = reached ^ known
                        page[_ANY] |= new
                        for following in goes_on[rank]:
                            others = waiting[following]
                            waiting[following] = others | new if others else new
                yield
            arriving, arrival_rank = leaving, leaving_rank

    def _layout_without(self, cards: int) -> int | None:
        """A layout reached so far that has lost this many cards."""
        for number, page in enumerate(self.stages[-1]):
            if found := page[_ANY] & _with_total(cards - number):
                return number * _PAGE_SIZE + found.bit_length() - 1
        return None

    def _reached(self, layout: int, dealt: int, rank: int = _ANY) -> bool:
        if dealt < 0:
            return layout == 0 and rank == _ANY
        page, bit = divmod(layout, _PAGE_SIZE)
        return bool(self.stages[dealt][page][rank] >> bit & 1)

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
            if not self._reached(layout, dealt, rank) or self._reached(layout, dealt - 1, rank):
                continue
            before = layout - stride
            if rank in self.goes_on[self.bases[dealt]] and self._reached(before, dealt - 1):
                return [digit]
            below = [base for base in RANKS if rank in self.goes_on[base]]
            if run := self._last_run(before, dealt, below):
                return [digit, *run]
        return []


def search(position: Position) -> Sliced[Solution]:
    """`solve`, as a generator that yields often and returns the solution."""
    return _Search(position).run()


def solve(position: Position) -> Solution:
    """The lowest score of any position reachable from this one, under its rules."""
    return finish(search(position))
