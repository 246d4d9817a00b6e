"""Klondike's search, over outlines. It sees the hidden cards.

It keeps a queue for each stage of the game, and takes the best of each in turn. So a bad early
choice can't hold it up, and when every queue is empty the game is proven lost.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple, TypeAlias

from retro.engine.cards import PACK
from retro.engine.klondike.outline import (
    ALL,
    KINGS,
    Deal,
    Outline,
    Step,
    each,
    next_in_suit,
    twins,
)
from retro.engine.slices import Sliced, release

_SLICE = 4
_Steps: TypeAlias = tuple[Step, ...]


class Found(NamedTuple):
    """The steps to a win, or to the most cards home, or if it gave up to the fewest hidden."""

    winnable: bool | None
    steps: list[Step]
    positions: int


# An outline's fields, the number of the node before it, and each step's card, negated if it goes
# home. The garbage collector passes over a flat tuple of numbers. Walking them all takes frames.
_Node: TypeAlias = tuple[int, ...]
_FIELDS = len(Outline._fields)


class Search:
    def __init__(self, deal: Deal) -> None:
        self._deal = deal
        self._nodes: list[_Node] = []
        self._queues: list[list[tuple[int, int]]] = [[] for _ in range(len(PACK) + 1)]
        self._seen: set[int] = set()

    def run(self, limit: int) -> Sliced[Found]:
        winnable, last = yield from self._explore(limit)
        found = Found(winnable, self._line(last), len(self._seen))
        yield from release(self._nodes, self._seen, *self._queues)
        return found

    def _explore(self, limit: int) -> Sliced[tuple[bool | None, int]]:
        """The verdict, and the number of the node that its line ends on."""
        queues, seen = self._queues, self._seen
        root, steps = self._with_free_moves(self._deal.start, ())
        self._queue(root, steps, before=-1)
        most_home, nearest, tried = (root.home.bit_count(), 0), (self._hidden(root), 0), 0
        while any(queues):
            for queue in reversed(queues):
                if not queue:
                    continue
                node = -heappop(queue)[1]
                outline = Outline._make(self._nodes[node][:_FIELDS])
                if outline.home == ALL:
                    return True, node
                if len(seen) >= limit:
                    return None, nearest[1]
                if outline.home.bit_count() > most_home[0]:
                    most_home = outline.home.bit_count(), node
                if self._hidden(outline) < nearest[0]:
                    nearest = self._hidden(outline), node
                for after, steps in self._moves(outline):
                    after, steps = self._with_free_moves(after, steps)
                    if self._is_new(after, seen):
                        self._queue(after, steps, node)
                if (tried := tried + 1) % _SLICE == 0:
                    yield
        return False, most_home[1]

    def _queue(self, outline: Outline, steps: _Steps, before: int) -> None:
        """Of two that cost the same, the newer is tried first."""
        heappush(self._queues[self._stage(outline)], (self._cost(outline), -len(self._nodes)))
        cards = [-card if goes_home else card for card, goes_home in steps]
        self._nodes.append((*outline, before, *cards))

    def _line(self, node: int) -> list[Step]:
        line: list[Step] = []
        while node >= 0:
            node, *cards = self._nodes[node][_FIELDS:]
            line[:0] = [(abs(card), card < 0) for card in cards]
        return line

    @staticmethod
    def _hidden(outline: Outline) -> int:
        return len(PACK) - (outline.up | outline.home | outline.stock).bit_count()

    def _stage(self, outline: Outline) -> int:
        return self._hidden(outline) + (outline.stock.bit_count() if self._deal.draw > 1 else 0)

    def _cost(self, outline: Outline) -> int:
        _, bases, home, stock, _ = outline
        if self._deal.draw > 1:
            return 4 * self._hidden(outline) + 2 * bases.bit_count() - home.bit_count()
        return 4 * bases.bit_count() - 2 * home.bit_count() - stock.bit_count()

    def _is_new(self, outline: Outline, seen: set[int]) -> bool:
        """A fresh pass through the stock can be had from any point of it."""
        _, bases, home, stock, dealt = outline
        key = (bases << 52 | home) << 57 | stock << 5
        point = dealt.bit_count() if dealt != stock and dealt.bit_count() % self._deal.draw else 0
        if key | point in seen:
            return False
        seen.add(key)
        seen.add(key | point)
        return True

    def _with_free_moves(self, outline: Outline, steps: _Steps) -> tuple[Outline, _Steps]:
        """Send home each card that is safe there, or that could come straight back."""
        loose = ALL if self._deal.draw == 1 else 0
        while True:
            free = outline.up & outline.uncovered() | outline.stock & loose
            cards = free & outline.next_home()
            if not cards or not (cards := cards & (outline.up & ~outline.bases | outline.safe())):
                return outline, steps
            step = cards & -cards, True
            outline, steps = self._deal.after(outline, step), (*steps, step)

    def _moves(self, outline: Outline) -> Iterator[tuple[Outline, _Steps]]:
        deal, reach = self._deal, self._deal.within_reach(outline)
        uncovered, placeable = outline.uncovered(), outline.placeable()
        # Under Draw Three, a card may be worth taking only to change what later deals show.
        movers = outline.bases & ~deal.settled | (reach if deal.draw > 1 else 0)
        to_column = [(card, False) for card in each(movers)]
        to_home = [(card, True) for card in each((outline.up | reach) & outline.next_home())]
        for step in (*to_column, *to_home):
            card, goes_home = step
            if card & (uncovered | reach if goes_home else placeable):
                yield deal.after(outline, step), (step,)
            else:
                holders = card | twins(card) if goes_home else _holders(card)
                for ready, steps in self._ways_to_bring(outline, holders):
                    yield deal.after(ready, step), (*steps, step)

    def _ways_to_bring(self, outline: Outline, cards: int) -> Iterator[tuple[Outline, _Steps]]:
        """Bring one of these to a column, from home or from a stock that is dealt one by one.

        Such a move can always wait until the card is needed, so it is tried at no other time.
        """
        loose = outline.stock if self._deal.draw == 1 else 0
        if cards := cards & (loose | outline.home):
            for card in each(cards & ~(outline.home & outline.safe())):
                yield from self._ways_to_place(outline, card)

    def _ways_to_place(self, outline: Outline, card: int) -> Iterator[tuple[Outline, _Steps]]:
        on_it = next_in_suit(card) & outline.home
        step = card, False
        for free, first in self._ways_to_place(outline, on_it) if on_it else [(outline, ())]:
            if card & free.placeable():
                yield self._deal.after(free, step), (*first, step)
            else:
                for ready, second in self._ways_to_bring(free, _holders(card)):
                    yield self._deal.after(ready, step), (*first, *second, step)


def _holders(card: int) -> int:
    """The two cards that it can lie on."""
    return 0 if card & KINGS else (card | twins(card)) << 4
