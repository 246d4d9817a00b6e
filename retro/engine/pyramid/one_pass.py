"""The best line that needs no redeal, found exactly.

The waste is a stack, so what happens on top of a card doesn't depend on what lies below it.
A plain search repeats that work for every waste. Here a state leaves the waste out: it is only
a layout and how many of the talon's cards have been turned, so there are at most 35,750. For
each, the search notes the states that it can reach while leaving the waste just as it was.
"""

from typing import NamedTuple

from retro.engine.cards import KING
from retro.engine.pyramid.layouts import Layouts
from retro.engine.pyramid.rules import DEAL, PAIR_TOTAL, Move, Position, removal
from retro.engine.slices import Sliced

# A state is `layout << TURNED_BITS | turned`, so adding 1 to it turns a card onto the waste.
TURNED_BITS = 5
TURNED = (1 << TURNED_BITS) - 1
_STATES_A_SLICE = 32


class OnePass:
    """A position without its Kings, and the moves between its states.

    A stock card that is played counts as turned onto the waste and then taken off. Cards
    already in the waste are turned first, and none may go until they all have been.
    """

    def __init__(self, position: Position) -> None:
        self.layouts = Layouts(position)
        self.talon = [card for card in position.talon if card.rank != KING]
        self.ranks = [card.rank for card in self.talon] + [0]  # Nothing pairs with the end.
        self.in_waste = sum(card.rank != KING for card in position.waste)
        self.start = self.layouts.start << TURNED_BITS

    def after_pairs(self, state: int) -> list[int]:
        """The states after a pair has gone from the pyramid."""
        turned = state & TURNED
        return [new << TURNED_BITS | turned for new in self.layouts[state >> TURNED_BITS].by_pair]

    def after_waste_card(self, state: int, rank: int) -> list[int]:
        """The states after the top of the waste has gone, if it has this rank."""
        turned = state & TURNED
        if turned < self.in_waste:
            return []
        states = [state + 1] if rank + self.ranks[turned] == PAIR_TOTAL else []
        for layout in self.layouts[state >> TURNED_BITS].by_partner.get(rank, ()):
            states.append(layout << TURNED_BITS | turned)
        return states


class _Summary(NamedTuple):
    """A step removes a pair from the pyramid, or turns a card and plays on until it has gone."""

    steps: dict[int, int | None]  # Where each leads, and the state from which its card goes.
    reach: tuple[int, ...]  # Where any number of steps lead.
    fewest_left: int  # Of the pyramid's cards and the unturned ones, at the end of the best line.


class OnePassSearch:
    def __init__(self, position: Position, limit: int | None) -> None:
        self.position = position
        self.limit = limit
        self.gave_up = False
        self.game = OnePass(position)
        self.table: dict[int, _Summary] = {}
        # How many cards are lost if each is left in the waste: itself and the Kings it buries.
        waste = position.waste
        heights = [height for height, card in enumerate(waste, 1) if card.rank != KING]
        self.losses = [top - below for below, top in zip([0, *heights], heights, strict=False)]
        self.losses += [1] * (len(self.game.talon) - len(heights))

    def run(self) -> Sliced[list[Move]]:
        yield from self._visit(self.game.start)
        return (yield from _with_deals_and_kings(self.position, self._best_pairs()))

    def _visit(self, state: int) -> Sliced[_Summary]:
        """Add a state to the table, after every state that it leads to."""
        game, table = self.game, self.table
        layout, turned = state >> TURNED_BITS, state & TURNED
        if self.limit is not None and len(table) >= self.limit:
            self.gave_up = True
            left = game.layouts.cards_left(layout) + sum(self.losses[turned:])
            table[state] = _Summary({}, (state,), left)
            return table[state]
        steps: dict[int, int | None] = dict.fromkeys(game.after_pairs(state))
        if turned < len(game.talon):
            above = table.get(state + 1) or (yield from self._visit(state + 1))
            fewest_left = self.losses[turned] + above.fewest_left
            rank = game.ranks[turned]
            for uncovered in above.reach:
                for after in game.after_waste_card(uncovered, rank):
                    steps[after] = uncovered
        else:
            fewest_left = game.layouts.cards_left(layout)
        reach = {state}
        for after in steps:
            if after not in reach:  # Or else an earlier step leads to it, and to all beyond it.
                summary = table.get(after) or (yield from self._visit(after))
                reach.update(summary.reach)
                fewest_left = min(fewest_left, summary.fewest_left)
        table[state] = _Summary(steps, tuple(reach), fewest_left)
        if len(table) % _STATES_A_SLICE == 0:
            yield
        return table[state]

    def _best_pairs(self) -> list[Move]:
        """The pairs that the best line removes, in order."""
        table, state = self.table, self.game.start
        pairs: list[Move] = []
        while state in table:
            steps, _, fewest_left = table[state]
            if best := [after for after in steps if table[after].fewest_left == fewest_left]:
                pairs += self._pairs_of_step(state, best[0])
                state = best[0]
            else:
                state += 1  # The next card, if there is one, is best left in the waste for good.
        return pairs

    def _pairs_of_step(self, state: int, after: int) -> list[Move]:
        """The pairs that one step removes: those above its card, and then the card's own."""
        game, table = self.game, self.table
        uncovered = table[state].steps[after]
        if uncovered is None:
            return [removal(*game.layouts.cards_in((state ^ after) >> TURNED_BITS))]
        pairs: list[Move] = []
        above = state + 1
        while above != uncovered:
            onward = next(step for step in table[above].steps if uncovered in table[step].reach)
            pairs += self._pairs_of_step(above, onward)
            above = onward
        from_pyramid = game.layouts.cards_in((uncovered ^ after) >> TURNED_BITS)
        partner = from_pyramid[0] if from_pyramid else game.talon[uncovered & TURNED]
        return [*pairs, removal(game.talon[state & TURNED], partner)]


def _with_deals_and_kings(position: Position, pairs: list[Move]) -> Sliced[list[Move]]:
    """The whole line: each King as soon as it is free, and a deal only when one is needed."""
    moves: list[Move] = []
    waiting = pairs[::-1]
    while True:
        move: Move
        if kings := [card for card in position.free_cards() if card.rank == KING]:
            move = removal(kings[0])
        elif waiting and position.refusal(waiting[-1]) is None:
            move = waiting.pop()
        elif waiting or any(card.rank == KING for card in position.deck):
            move = DEAL
        else:
            return moves
        moves.append(move)
        position = position.play(move)
        yield
