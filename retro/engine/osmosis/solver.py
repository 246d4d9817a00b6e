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
"""

from retro.engine.cards import PACK, Card
from retro.engine.osmosis.plans import Plan, suit_orders, within_reach
from retro.engine.osmosis.rules import CARDS_A_DEAL, Move, Position
from retro.engine.slices import Sliced, finish
from retro.engine.solution import Solution

# A limit counts the positions in the table, which take about 100 bytes each.
TABLE_LIMIT = 1_000_000
# With no limit, a table this large is emptied. It only saves work, so the answer is still exact.
_LARGEST_TABLE = 5_000_000
# Each easier game deals this many cards fewer.
_EASIER_BY = 7
_POSITIONS_A_SLICE = 48


class _TableFullError(Exception):
    """The table has reached its limit."""


class _Search:
    """Whether a plan can leave no more than `spare` cards unplayed."""

    def __init__(self, plan: Plan, spare: int, limit: int | None) -> None:
        self.plan = plan
        self.spare = spare
        self.limit = limit
        # For each game from the easiest to the real one, how much of the talon it deals.
        self.sizes = [*range(_EASIER_BY, len(plan.talon), _EASIER_BY), len(plan.talon)]
        # And the cards that it plays unasked, each with a mask of itself and what it waits for.
        self.automatic = [
            [(bit, bit | plan.waits_for[bit]) for bit in plan.hopeful if bit >> size]
            for size in self.sizes
        ]
        self.table: dict[int, bool] = {}
        self.taken: list[Card] = []  # After a success, the talon's cards to play, last first.

    def run(self) -> Sliced[bool]:
        plan = self.plan
        return self._succeeds(len(self.sizes) - 1, sum(plan.cards), plan.talon, plan.in_waste)

    def _succeeds(
        self, game: int, left: int, talon: tuple[int, ...], in_waste: int
    ) -> Sliced[bool]:
        # One sweep is enough, because a card is listed after those that it waits for.
        for bit, mask in self.automatic[game]:
            if left & mask == bit:
                left ^= bit
        if left.bit_count() <= self.spare:
            return True
        # A waste of whole threes, or of every card, reaches the same cards as an empty one.
        offbeat = in_waste if in_waste % CARDS_A_DEAL and in_waste < len(talon) else 0
        key = (left * len(PACK) + offbeat) * len(self.sizes) + game  # Far smaller than a tuple.
        if key in self.table:
            return self.table[key]
        self._make_room()
        self.table[key] = False
        if len(self.table) % _POSITIONS_A_SLICE == 0:
            yield
        if game:
            front = (left & ((1 << self.sizes[game - 1]) - 1)).bit_count()
            if not (yield from self._succeeds(game - 1, left, talon[:front], in_waste)):
                return False
        waits_for = self.plan.waits_for
        # Soonest first: the card that a hint deals towards is then still its choice after a deal.
        for bit in dict.fromkeys(within_reach(talon, in_waste)):
            if left & waits_for[bit]:
                continue
            below = talon.index(bit)
            rest = talon[:below] + talon[below + 1 :]
            if (yield from self._succeeds(game, left ^ bit, rest, below)):
                if game == len(self.sizes) - 1:
                    self.taken.append(self.plan.cards[bit])
                self.table[key] = True
                return True
        return False

    def _make_room(self) -> None:
        if self.limit is not None and len(self.table) >= self.limit:
            raise _TableFullError
        if len(self.table) >= _LARGEST_TABLE:
            self.table.clear()


def verdict(position: Position, limit: int | None = None) -> Sliced[bool | None]:
    """Whether the game can still be won, or None if the table reached the limit first."""
    plans = yield from _plans(position)
    try:
        return (yield from _first_success(plans, 0, limit)) is not None
    except _TableFullError:
        return None


def search(position: Position, limit: int | None = None) -> Sliced[Solution[Move]]:
    """`solve`, as a generator that yields often. At the limit, it settles for a greedy line."""
    plans = yield from _plans(position)
    spare = 0
    try:
        while not (found := (yield from _first_success(plans, spare, limit))):
            spare += 1
    except _TableFullError:
        moves, end = yield from _greedy_line(position)
        winnable = end.won if end.won or spare else None
        return Solution(winnable, end.score, tuple(moves), proven=end.won)
    moves, end = yield from _line(position, found.plan.suits, found.taken)
    return Solution(end.won, end.score, tuple(moves), proven=True)


def solve(position: Position) -> Solution[Move]:
    """The highest score of any position reachable from this one."""
    return finish(search(position))


def _plans(position: Position) -> Sliced[list[Plan]]:
    plans = []
    for suits in suit_orders(position):
        plans.append(Plan(position, suits))
        yield
    return plans


def _first_success(plans: list[Plan], spare: int, limit: int | None) -> Sliced[_Search | None]:
    for plan in plans:
        if plan.hopeless <= spare:
            attempt = _Search(plan, spare, limit)
            if (yield from attempt.run()):
                return attempt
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
