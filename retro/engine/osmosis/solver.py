"""Osmosis's exact solver: the best reachable score, and a line that reaches it.

With the order of the rows fixed, playing a card can only help the others to fit. So a packet's
card goes at once, and the one choice is which of the talon's cards to take, since that changes
which come up later. The search asks whether all the cards can be played, then all but one, and
so on, for each order of the rows.

What spoils a game is nearly always near the front of the talon, where few cards can shift the
threes, and a plain search finds that out again for every way of playing the rest. So each
position is first tried in an easier game, in which only the front of the talon is dealt and the
other cards go as soon as they fit. What fails there fails here. That game asks a still easier
one in its turn.

A search that fails says how many cards are sure to be left, so the next question need not go
over the same ground. And one order of the rows may take minutes to fail where another succeeds
at once, so the orders take turns.
"""

from collections import deque
from contextlib import suppress

from retro.engine.cards import PACK, Card
from retro.engine.osmosis.plans import Plan, suit_orders, within_reach
from retro.engine.osmosis.rules import CARDS_A_DEAL, Move, Position
from retro.engine.slices import Sliced, finish, release, within
from retro.engine.solution import Solution

# A limit counts the positions in the tables, which take about 100 bytes each.
TABLE_LIMIT = 1_000_000
# With no limit, tables this large are emptied. They only save work, so the answer is still exact.
_LARGEST_TABLE = 5_000_000
# Each easier game deals this many cards fewer.
_EASIER_BY = 6
_POSITIONS_A_SLICE = 48
_SLICES_A_TURN = 200


class _TableFullError(Exception):
    """The tables have reached their limit."""


class _Search:
    """How few cards one plan can leave unplayed."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.spare = 0
        # No line leaves fewer cards than this.
        self.fewest = plan.hopeless
        # For each game from the easiest to the real one, how much of the talon it deals.
        self.sizes = [*range(_EASIER_BY, len(plan.talon), _EASIER_BY), len(plan.talon)]
        # And the cards that it plays unasked, each with a mask of itself and what it waits for.
        self.automatic = [
            [(bit, bit | plan.waits_for[bit]) for bit in plan.hopeful if bit >> size]
            for size in self.sizes
        ]
        # What `_left_over` has answered, by the number of cards left. One large table would stall
        # the screen whenever it grew.
        self.tables: list[dict[int, int]] = [{} for _ in PACK]
        self.visits = 0
        self.taken: list[Card] = []  # After a success, the talon's cards to play, last first.

    def run(self, spare: int) -> Sliced[bool]:
        """Whether it can leave no more than `spare`, which never falls from one run to the next."""
        plan, self.spare = self.plan, spare
        real_game, cards = len(self.sizes) - 1, sum(plan.cards)
        self.fewest = yield from self._left_over(real_game, cards, plan.talon, plan.in_waste)
        return not self.fewest

    def _left_over(
        self, game: int, left: int, talon: tuple[int, ...], in_waste: int
    ) -> Sliced[int]:
        """0 for a success. Otherwise more than `spare`, and at least so many cards must stay."""
        # One sweep is enough, because a card is listed after those that it waits for.
        for bit, mask in self.automatic[game]:
            if left & mask == bit:
                left ^= bit
        if (fewest := left.bit_count()) <= self.spare:
            return 0
        # A waste of whole threes, or of every card, reaches the same cards as an empty one.
        offbeat = in_waste if in_waste % CARDS_A_DEAL and in_waste < len(talon) else 0
        key = (left * len(PACK) + offbeat) * len(self.sizes) + game  # Far smaller than a tuple.
        table = self.tables[fewest]
        known = table.get(key)
        if known is not None and not 0 < known <= self.spare:
            return known
        self.visits += 1
        if self.visits % _POSITIONS_A_SLICE == 0:
            yield
        if game:
            front = (left & ((1 << self.sizes[game - 1]) - 1)).bit_count()
            if easier := (yield from self._left_over(game - 1, left, talon[:front], in_waste)):
                table[key] = easier
                return easier
        waits_for = self.plan.waits_for
        # Soonest first: the card that a hint deals towards is then still its choice after a deal.
        for bit in dict.fromkeys(within_reach(talon, in_waste)):
            if left & waits_for[bit]:
                continue
            below = talon.index(bit)
            rest = talon[:below] + talon[below + 1 :]
            after = yield from self._left_over(game, left ^ bit, rest, below)
            if after < fewest:
                fewest = after
            if not after:
                if game == len(self.sizes) - 1:
                    self.taken.append(self.plan.cards[bit])
                break
        table[key] = fewest
        return fewest


def verdict(position: Position, limit: int | None = None) -> Sliced[bool | None]:
    """Whether the game can still be won, or None if the tables reached the limit first."""
    searches = yield from _searches(position)
    try:
        winnable = (yield from _first_success(searches, 0, limit)) is not None
    except _TableFullError:
        winnable = None
    yield from release(*_tables(searches))
    return winnable


def search(position: Position, limit: int | None = None) -> Sliced[Solution[Move]]:
    """`solve`, as a generator that yields often. At the limit, it settles for a greedy line."""
    searches = yield from _searches(position)
    spare, found = 0, None
    with suppress(_TableFullError):
        while not (found := (yield from _first_success(searches, spare, limit))):
            spare += 1
    yield from release(*_tables(searches))
    if found is None:
        moves, end = yield from _greedy_line(position)
        winnable = end.won if end.won or spare else None
        return Solution(winnable, end.score, tuple(moves), proven=end.won)
    moves, end = yield from _line(position, found.plan.suits, found.taken)
    return Solution(end.won, end.score, tuple(moves), proven=True)


def solve(position: Position) -> Solution[Move]:
    """The highest score of any position reachable from this one."""
    return finish(search(position))


def _searches(position: Position) -> Sliced[list[_Search]]:
    searches = []
    for suits in suit_orders(position):
        searches.append(_Search(Plan(position, suits)))
        yield
    return searches


def _tables(searches: list[_Search]) -> list[dict[int, int]]:
    return [table for each in searches for table in each.tables]


def _first_success(
    searches: list[_Search], spare: int, limit: int | None
) -> Sliced[_Search | None]:
    turns = deque((each, each.run(spare)) for each in searches if each.fewest <= spare)
    while turns:
        turn = attempt, work = turns.popleft()
        succeeded = yield from within(_SLICES_A_TURN, work)
        if succeeded:
            return attempt
        if succeeded is None:
            turns.append(turn)
        held = sum(map(len, _tables(searches)))
        if limit is not None and held >= limit:
            raise _TableFullError
        if held >= _LARGEST_TABLE:
            yield from release(*_tables(searches))
        yield
    return None


def _line(
    position: Position, suits: tuple[str, ...], taken: list[Card]
) -> Sliced[tuple[list[Move], Position]]:
    """Play the packets as they fit, and deal up to each card taken. Also returns the end."""
    moves: list[Move] = []
    while True:
        tops = [packet[-1] for packet in position.packets if packet]
        if fitting := [card for card in tops if position.row_for(card) == suits.index(card.suit)]:
            moves.append(fitting[0])
        elif not taken:
            return moves, position
        elif taken[-1] in position.waste[-1:]:
            moves.append(taken.pop())
        else:
            moves.append(position.deal_move)
        position = position.play(moves[-1])
        yield


def _greedy_line(position: Position) -> Sliced[tuple[list[Move], Position]]:
    """Play every card that fits, as it comes up. Also returns the end."""
    moves: list[Move] = []
    while not position.stuck:
        moves.append(position.legal_moves()[0])
        position = position.play(moves[-1])
        yield
    while moves and not isinstance(moves[-1], Card):
        moves.pop()
    return moves, position
