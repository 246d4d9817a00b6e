"""Whether a game can be won without a redeal, in a fraction of the time that the best line takes.

Cards go in pairs, so play that leaves the waste as it was can't change a state's *balance*: how
many more Aces than Queens, Twos than Jacks and so on are in the pyramid or still to be turned.
Few states share a balance. So, in place of playing forward, the search lists the few from which
the next card could leave the waste, and asks two smaller questions of each: can the game get
there, and can it go on from there to the goal?
"""

from retro.engine.cards import ACE, RANKS
from retro.engine.pyramid.layouts import COVERING
from retro.engine.pyramid.one_pass import TURNED, TURNED_BITS, OnePass
from retro.engine.pyramid.rules import PAIR_TOTAL, PLACES, Position
from retro.engine.slices import Sliced

_QUESTIONS_A_SLICE = 32
_LISTS_A_SLICE = 8
# What a card of each rank adds to a balance: one digit in base 9 for each kind of pair, which
# has room for -4 to 4.
_LOW_RANKS = {rank: 9 ** (rank - ACE) for rank in RANKS if 2 * rank < PAIR_TOTAL}
_BALANCE = _LOW_RANKS | {PAIR_TOTAL - rank: -unit for rank, unit in _LOW_RANKS.items()}


class _TableFullError(Exception):
    """The table has reached its limit."""


class OnePassVerdict:
    def __init__(self, position: Position, limit: int | None) -> None:
        self.limit = limit
        self.game = OnePass(position)
        self.layouts_by_balance: dict[int, list[int]] = {}
        # The balance of the talon alone, for each number of cards turned.
        adds = [_BALANCE[card.rank] for card in self.game.talon]
        self.talon_balances = [sum(adds[turned:]) for turned in range(len(adds) + 1)]
        self.ways_out: dict[tuple[int, int], list[tuple[int, int]]] = {}
        self.answers: dict[tuple[int, int], bool] = {}

    def run(self) -> Sliced[bool | None]:
        game = self.game
        if sum(_BALANCE[card.rank] for card in (*game.layouts.cards.values(), *game.talon)):
            return False  # Only a position made up by hand has a card with no partner.
        yield from self._sort_layouts()
        try:
            return (yield from self._leads(game.start, len(game.talon), balance=0))
        except _TableFullError:
            return None

    def _sort_layouts(self) -> Sliced[None]:
        """Build every layout from the apex down, with its balance above its bits."""
        cards = self.game.layouts.cards
        layouts = [0]
        for bit, card in cards.items():
            under = sum(other for other in cards if COVERING[other.bit_length() - 1] & bit)
            addition = (_BALANCE[card.rank] << PLACES) + bit
            layouts += [layout + addition for layout in layouts if layout & under == under]
        yield
        for layout in layouts:
            balance, bits = divmod(layout, 1 << PLACES)
            self.layouts_by_balance.setdefault(balance, []).append(bits << TURNED_BITS)
        yield

    def _list_ways_out(self, balance: int, rank: int) -> Sliced[None]:
        """Each state of this balance that can remove a waste card of this rank, and the next."""
        ways = self.ways_out[balance, rank] = []
        for turned, of_talon in enumerate(self.talon_balances):
            for layout in self.layouts_by_balance.get(balance - of_talon, ()):
                state = layout | turned
                for after in self.game.after_waste_card(state, rank):
                    ways.append((state, after))
            if turned % _LISTS_A_SLICE == 0:
                yield

    def _leads(self, state: int, goal: int, balance: int) -> Sliced[bool]:
        """Whether play can get from a state to a goal of its balance, with the waste as it was."""
        if state == goal:
            return True
        answers = self.answers
        if (state, goal) in answers:
            return answers[state, goal]
        if self.limit is not None and len(answers) >= self.limit:
            raise _TableFullError
        answer = yield from self._leads_by_turning(state, goal, balance)
        kept = goal & ~TURNED
        for after in self.game.after_pairs(state):
            if not answer and after & kept == kept:
                answer = yield from self._leads(after, goal, balance)
        answers[state, goal] = answer
        if len(answers) % _QUESTIONS_A_SLICE == 0:
            yield
        return answer

    def _leads_by_turning(self, state: int, goal: int, balance: int) -> Sliced[bool]:
        """Whether it can by turning the next card first, which must then go again."""
        first, last = state & TURNED, goal & TURNED
        if first == last:
            return False
        rank = self.game.ranks[first]
        balance_above = balance - _BALANCE[rank]
        if (balance_above, rank) not in self.ways_out:
            yield from self._list_ways_out(balance_above, rank)
        # A way out must lie between the state and the goal, in the pyramid and in the talon.
        gone, kept = ~(state | TURNED), goal & ~TURNED
        for uncovered, after in self.ways_out[balance_above, rank]:
            if uncovered & gone or after & kept != kept:
                continue
            turned = uncovered & TURNED
            if turned <= first or after & TURNED > last:
                continue
            shorter, longer = (state + 1, uncovered, balance_above), (after, goal, balance)
            if turned - first > last - turned:
                shorter, longer = longer, shorter
            # Most answers are no, and the question about fewer cards gets there sooner.
            if (yield from self._leads(*shorter)) and (yield from self._leads(*longer)):
                return True
        return False
