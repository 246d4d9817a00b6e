"""A good line for a game with redeals, which wins if any does.

There are too many lines to try them all. A greedy player takes the first pair that keeps a win
in reach. A better one tries each choice, lets the greedy player finish, and takes the choice
that scored most; and so on, `_LOOKAHEAD` times over. Each choice depends on the position alone,
so hints asked for one at a time follow the same line.
"""

from itertools import combinations
from typing import NamedTuple

from retro.engine.cards import KING
from retro.engine.pyramid.layouts import COVERING
from retro.engine.pyramid.redeals_verdict import RedealsVerdict
from retro.engine.pyramid.rules import (
    CARD_POINTS,
    PAIR_TOTAL,
    PLACES,
    Move,
    Position,
    card_points,
    removal,
)
from retro.engine.slices import Sliced

_LOOKAHEAD = 2
_PYRAMID = (1 << PLACES) - 1


class _State(NamedTuple):
    left: int  # A bit for each card in play: the pyramid's places, and then the talon in order.
    stock: int  # The stock card is the first at or above this bit.
    pass_number: int  # Never more than the last that scores differently.


class _Choice(NamedTuple):
    removed: int  # The bits of the cards, or 0 for a deal or a redeal.
    after: _State


def _after_dealing(state: _State) -> _State | None:
    """The state after a deal or a redeal, or None if there can be neither."""
    left, stock, pass_number = state
    unturned = left & -stock
    if deck := unturned & (unturned - 1):  # All but the lowest bit, which is the stock card.
        return _State(left, deck & -deck, pass_number)
    if left & ~unturned & ~_PYRAMID:
        return _State(left, 1 << PLACES, min(pass_number + 1, len(CARD_POINTS)))
    return None


class RedealsSearch:
    def __init__(self, position: Position) -> None:
        self.position = position
        cards = enumerate((*position.places, *position.talon))
        self.cards = {1 << index: card for index, card in cards if card}
        self.talon = [(bit, card.rank) for bit, card in self.cards.items() if bit > _PYRAMID]
        self.verdict = RedealsVerdict(position)
        self.must_win = False
        self.wins: dict[int, bool] = {}
        self.free: dict[int, list[int]] = {}
        self.choices: dict[_State, list[_Choice]] = {}
        self.points: dict[tuple[_State, int], int] = {}

    def winnable(self) -> Sliced[bool]:
        return self._wins(sum(self.cards))

    def run(self) -> Sliced[list[Move]]:
        position = self.position
        self.must_win = yield from self.winnable()
        stock = 1 << (PLACES + len(position.waste))
        state = _State(sum(self.cards), stock, min(position.pass_number, len(CARD_POINTS)))
        moves: list[Move] = []
        while (yield from self._points(state, lookahead=0)):
            removed, state = yield from self._choose(state, _LOOKAHEAD)
            cards = [card for bit, card in self.cards.items() if removed & bit]
            moves.append(removal(*cards) if cards else position.deal_move)
            position = position.play(moves[-1])
            yield
        return moves

    def _wins(self, left: int) -> Sliced[bool]:
        if left not in self.wins:
            talon = [rank for bit, rank in self.talon if left & bit]
            self.wins[left] = yield from self.verdict.winnable(left & _PYRAMID, talon)
        return self.wins[left]

    def _removals(self, left: int, stock: int) -> list[int]:
        """The bits of each pair that can go, or only of a King, which is never worth keeping."""
        places = left & _PYRAMID
        if places not in self.free:
            self.free[places] = [
                1 << place
                for place in range(PLACES)
                if places >> place & 1 and not places & COVERING[place]
            ]
        free = list(self.free[places])
        if unturned := left & -stock:
            free.append(unturned & -unturned)  # The lowest bit.
        if waste := left ^ unturned ^ places:
            free.append(1 << (waste.bit_length() - 1))
        ranked = [(bit, self.cards[bit].rank) for bit in free]
        if kings := [bit for bit, rank in ranked if rank == KING]:
            return kings[:1]
        pairs = combinations(ranked, 2)
        return [a | b for (a, rank_a), (b, rank_b) in pairs if rank_a + rank_b == PAIR_TOTAL]

    def _choices(self, state: _State) -> Sliced[list[_Choice]]:
        """The removals that don't throw a win away, and then a deal if there can be one."""
        if state in self.choices:
            return self.choices[state]
        left, stock, pass_number = state
        choices = []
        for removed in self._removals(left, stock):
            if not self.must_win or (yield from self._wins(left ^ removed)):
                choices.append(_Choice(removed, _State(left ^ removed, stock, pass_number)))
        has_king = any(choice.removed.bit_count() == 1 for choice in choices)
        if not has_king and (dealt := _after_dealing(state)):
            choices.append(_Choice(0, dealt))
        self.choices[state] = choices
        yield
        return choices

    def _choose(self, state: _State, lookahead: int) -> Sliced[_Choice]:
        """A deal comes last and loses ties, so that no player deals round for ever."""
        choices = yield from self._choices(state)
        if not lookahead or len(choices) == 1:
            return choices[0]
        totals = []
        for removed, after in choices:
            later = yield from self._points(after, lookahead - 1)
            totals.append(removed.bit_count() * card_points(state.pass_number) + later)
        return choices[totals.index(max(totals))]

    def _points(self, state: _State, lookahead: int) -> Sliced[int]:
        """What a player with this much lookahead scores from here on."""
        path = []
        while (state, lookahead) not in self.points:
            # This stands if the game ends here, or if dealing only comes round to here again.
            self.points[state, lookahead] = 0
            if (yield from self._choices(state)):
                removed, after = yield from self._choose(state, lookahead)
                path.append((state, removed.bit_count() * card_points(state.pass_number)))
                state = after
        total = self.points[state, lookahead]
        for earlier, points in reversed(path):
            total += points
            self.points[earlier, lookahead] = total
        return total
