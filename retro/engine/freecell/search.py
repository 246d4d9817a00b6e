"""FreeCell's search: best first, over positions whose columns and cells are sorted.

A card is a byte, 4 x rank + suit, and a column is bytes. A move is rated from the position before
it and queued as one integer, so only the moves that are tried cost a new position.
"""

from collections.abc import Callable
from functools import partial
from heapq import heappop, heappush
from typing import Literal, NamedTuple, TypeAlias
from zlib import crc32

from retro.engine.cards import KING, PACK, SUIT_LETTERS, Card
from retro.engine.columns import CELL, HOME, is_red
from retro.engine.freecell.rules import CELLS, COLUMNS, Position, Rules
from retro.engine.slices import Sliced, release

# What a position costs. These were fitted on deals from 100,000 up, for few positions and moves.
_MOVE = 20
_CARD, _OVER_LOWER, _OVER_OWN_SUIT, _BREAK, _BREAK_OVER_LOWER = 21, 6, 3, 26, 8
_LOW_BASE, _LOW_UNDER_BREAK, _EMPTY_COLUMN, _OVER_NEXT_HOME = 8, 1, 21, 6
_UNCOVERS_NEXT, _GOES_HOME, _UNEVEN_HOMES = 39, 7, 12
# By the cells in use: without an empty column, and with one.
_ROOM = (0, 12, 68, 136, 246), (0, 12, 68, 136, 190)

_JITTER = 40
_SLICE = 8
_TO_CELL, _TO_HOME = COLUMNS, COLUMNS + 1
_PLACES: dict[int, Literal["Cell", "Home"]] = {_TO_CELL: CELL, _TO_HOME: HOME}
_LAST_NODE = (1 << 24) - 1
_SUITS = range(len(SUIT_LETTERS))
_WON_LENGTH = COLUMNS + 1 + len(_SUITS)
_CARDS = {4 * card.rank + SUIT_LETTERS.index(card.suit): card for card in PACK}
_BYTES = {card: byte for byte, card in _CARDS.items()}
_IS_RED = [is_red(card) for card in PACK[:4]]

# A card, and what it goes on. None is an empty column.
Step: TypeAlias = tuple[Card, Card | Literal["Cell", "Home"] | None]


class Found(NamedTuple):
    """The steps to a win, or to the most cards home, or if it gave up to what looks best."""

    winnable: bool | None
    steps: list[Step]
    positions: int


class _ColumnCosts(dict[bytes, int]):
    def __init__(self, takes: list[bytes], seed: int) -> None:
        super().__init__({b"": -_EMPTY_COLUMN})
        self._takes, self._seed = takes, seed

    def __missing__(self, column: bytes) -> int:
        under = column[0]
        lowest, of_suit, buried = under >> 2, [KING + 1] * 4, 0
        of_suit[under & 3] = lowest
        cost = _CARD * len(column) + _LOW_BASE * (KING - lowest) // 4
        for card in column[1:]:
            rank, is_break = card >> 2, card not in self._takes[under]
            if rank > lowest:
                cost += _OVER_LOWER
                if is_break:
                    cost += _BREAK + _BREAK_OVER_LOWER
                    buried += KING - lowest
            else:
                lowest = rank
                if is_break:
                    cost += _BREAK
            if rank > of_suit[card & 3]:
                cost += _OVER_OWN_SUIT
            else:
                of_suit[card & 3] = rank
            under = card
        if self._seed:
            cost += crc32(column, self._seed) % _JITTER
        self[column] = cost = cost + _LOW_UNDER_BREAK * buried // 4
        return cost


def _takes(rules: Rules) -> list[bytes]:
    """The cards that can lie on each card."""
    return [
        bytes(byte for byte in range(max(4, under - 7), under) if rules.fits(_CARDS[byte], card))
        if (card := _CARDS.get(under))
        else b""
        for under in range(max(_CARDS) + 1)
    ]


_TAKES = {rules: _takes(rules) for rules in (Rules(False), Rules(True))}


class Search:
    """A position is piles joined by zeros: the columns, the cells, and each suit's next card."""

    def __init__(self, start: Position, seed: int = 0) -> None:
        """With a `seed`, each column's cost is a little off, which sends the search elsewhere."""
        self._in_suit, self._takes = start.rules.bakers_game, _TAKES[start.rules]
        self._costs = _ColumnCosts(self._takes, seed)
        piles = [bytes(_BYTES[card] for card in column) for column in start.columns]
        piles.append(bytes(_BYTES[card] for card in start.cells if card))
        piles.append(bytes(4 * start.homes[suit] + 4 + suit for suit in _SUITS))
        self._start = b"\0".join(piles)
        # For each position reached: itself, the queue's entry that led to it, and its moves so far.
        self._nodes: list[tuple[bytes, int, int]] = []
        self._queue: list[int] = []

    def run(self, limit: int) -> Sliced[Found]:
        seen: set[bytes] = set()
        found = yield from self._explore(limit, seen)
        yield from release(self._nodes, self._queue, self._costs, seen)
        return found

    def _explore(self, limit: int, seen: set[bytes]) -> Sliced[Found]:
        nodes, queue = self._nodes, self._queue
        key, entry, made, tried = self._after(self._start, None), 0, 0, 0
        most_home = nearest = (1 << 30, 0)
        while True:
            if key not in seen:
                seen.add(key)
                nodes.append((key, entry, made))
                if len(key) == _WON_LENGTH:
                    return Found(True, self._steps(len(nodes) - 1), len(nodes))
                most_home = min(most_home, (len(key), len(nodes) - 1))
                nearest = min(nearest, (self._queue_moves(key, made), len(nodes) - 1))
            if not queue:
                return Found(False, self._steps(most_home[1]), len(nodes))
            if len(nodes) >= limit:
                return Found(None, self._steps(nearest[1]), len(nodes))
            entry = heappop(queue)
            before, _, made = nodes[_LAST_NODE - (entry >> 12 & _LAST_NODE)]
            key, made = self._after(before, entry), made + (entry & 15 != _TO_HOME)
            if (tried := tried + 1) % _SLICE == 0:
                yield

    def walk(self, blur: Callable[[], int], most: int) -> tuple[bool, Callable[[], list[Step]]]:
        """With no looking ahead and no going back: always the move that is rated best, give or take
        `blur`. Returns whether that won, and a function that gives its steps.
        """
        key, entry, seen = self._after(self._start, None), 0, set[bytes]()
        while key not in seen and len(seen) < most and len(key) > _WON_LENGTH:
            seen.add(key)
            self._nodes.append((key, entry, 0))
            self._queue.clear()
            self._queue_moves(key, 0)
            for entry in sorted(self._queue, key=lambda entry: (entry >> 36) + blur()):
                if (after := self._after(key, entry)) not in seen:
                    key = after
                    break
        if key not in seen:
            self._nodes.append((key, entry, 0))
        return len(key) == _WON_LENGTH, partial(self._steps, len(self._nodes) - 1)

    def _after(self, key: bytes, entry: int | None, steps: list[Step] | None = None) -> bytes:
        """Make an entry's move, and then each move home that can do no harm."""
        *columns, cells, next_home = key.split(b"\0")
        wanted = bytearray(next_home)
        if entry is not None:
            source, count, to = entry >> 8 & 15, entry >> 4 & 15, entry & 15
            if source < COLUMNS:
                run, columns[source] = columns[source][-count:], columns[source][:-count]
            else:
                run = cells[source - COLUMNS :][:1]
                cells = cells.replace(run, b"")
            if steps is not None:
                under = _CARDS[columns[to][-1]] if to < COLUMNS and columns[to] else None
                steps.append((_CARDS[run[0]], _PLACES.get(to, under)))
            if to < COLUMNS:
                columns[to] += run
            elif to == _TO_CELL:
                cells += run
            else:
                wanted[run[0] & 3] += 4
        moved = True
        while moved:
            moved = False
            for at, column in enumerate(columns):
                if column and (card := column[-1]) in wanted and self._is_safe(card, wanted):
                    columns[at], moved = column[:-1], True
                    wanted[card & 3] += 4
                    if steps is not None:
                        steps.append((_CARDS[card], HOME))
            for card in cells:
                if card in wanted and self._is_safe(card, wanted):
                    cells, moved = cells.replace(bytes((card,)), b""), True
                    wanted[card & 3] += 4
                    if steps is not None:
                        steps.append((_CARDS[card], HOME))
        columns.sort()
        return b"\0".join((*columns, bytes(sorted(cells)), wanted))

    def _is_safe(self, card: int, wanted: bytearray) -> bool:
        """Any card that could lie on it can go home instead, and so can any that could on those."""
        rank, suit = card >> 2, card & 3
        if self._in_suit or rank <= 2:
            return True
        other = (min(wanted[0], wanted[3]) if _IS_RED[suit] else min(wanted[1], wanted[2])) >> 2
        return rank <= other or (rank == other + 1 and rank <= (wanted[3 - suit] >> 2) + 2)

    def _queue_moves(self, key: bytes, made: int) -> int:
        """Returns the position's own cost."""
        *columns, cells, wanted = key.split(b"\0")
        costs, takes, queue = self._costs, self._takes, self._queue
        own = [costs[column] for column in columns]
        cost = sum(own) + _UNEVEN_HOMES * ((max(wanted) >> 2) - (min(wanted) >> 2))
        # What each card that lies in a column costs, for the next cards home that it buries.
        burying = [0] * (COLUMNS + 2)
        for card in wanted:
            if (at := key.find(card)) < len(key) - len(wanted):
                pile = key.count(0, 0, at)
                burying[pile] += _OVER_NEXT_HOME
                cost += _OVER_NEXT_HOME * (key.find(0, at) - at - 1) if pile < COLUMNS else 0
        targets: dict[int, list[int]] = {}
        for at, column in enumerate(columns):
            for card in takes[column[-1]] if column else b"":
                targets.setdefault(card, []).append(at)
        empty, used = columns.count(b""), len(cells)
        longest = CELLS + 1 - used << empty
        base, node = cost + _MOVE * (made + 1), _LAST_NODE + 1 - len(self._nodes) << 12
        for source, pile_cards in enumerate(
            (*columns, *(cells[at : at + 1] for at in range(used)))
        ):
            size = len(pile_cards)
            for count in range(1, min(size, longest) + 1):
                run, rest = pile_cards[-count:], pile_cards[:-count]
                card = run[0]
                if count > 1 and run[1] not in takes[card]:
                    break
                rating, now_used, now_empty = base, used, empty
                if source >= COLUMNS:
                    now_used -= 1
                else:
                    rating += costs[rest] - own[source] - burying[source] * count
                    if not rest:
                        now_empty += 1
                    elif rest[-1] in wanted:
                        rating -= _UNCOVERS_NEXT
                move, room = node | source << 8 | count << 4, _ROOM[now_empty > 0]
                if count == 1 and card in wanted:
                    heappush(queue, rating + room[now_used] - _GOES_HOME << 36 | move | _TO_HOME)
                if count == 1 and source < COLUMNS and used < CELLS:
                    heappush(queue, rating + room[now_used + 1] << 36 | move | _TO_CELL)
                for to in targets.get(card, ()):
                    added = costs[columns[to] + run] - own[to] + burying[to] * count
                    heappush(queue, rating + room[now_used] + added << 36 | move | to)
                # Sorting puts an empty column first.
                if empty and 2 * count <= longest and (rest or source >= COLUMNS):
                    added = costs[run] - own[0] + _ROOM[now_empty > 1][now_used]
                    heappush(queue, rating + added << 36 | move)
        return cost + _ROOM[empty > 0][used]

    def _steps(self, node: int) -> list[Step]:
        entries = []
        while node:
            entry = self._nodes[node][1]
            node = _LAST_NODE - (entry >> 12 & _LAST_NODE)
            entries.append((self._nodes[node][0], entry))
        steps: list[Step] = []
        for key, made in ((self._start, None), *reversed(entries)):
            self._after(key, made, steps)
        return steps
