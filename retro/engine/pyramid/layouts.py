"""The pyramid as the solvers see it: a layout is an integer with a bit for each card left.

A King is never worth keeping, so Kings have no bit. They are taken to go as soon as they are
free, and the cards that cover a King count as covering all that it covers.
"""

from itertools import combinations
from typing import NamedTuple

from retro.engine.cards import KING, Card
from retro.engine.pyramid.rules import COVERED_BY, PAIR_TOTAL, PLACES, Position


def _all_covering(place: int) -> int:
    covering = 0
    for below in COVERED_BY[place]:
        covering |= 1 << below | _all_covering(below)
    return covering


# For each place, the bits of all the places that must be empty before it is free.
COVERING = tuple(map(_all_covering, range(PLACES)))


class Exits(NamedTuple):
    """The layouts that one move can turn a layout into."""

    by_pair: list[int]  # Two of its own free cards go.
    by_partner: dict[int, list[int]]  # One goes, with a card of this rank from outside.


class Layouts(dict[int, Exits]):
    """Each layout's exits, worked out when first asked for. A pyramid has at most 1,430."""

    def __init__(self, position: Position) -> None:
        cards = [(place, card) for place, card in enumerate(position.places) if card]
        self.cards = {1 << place: card for place, card in cards if card.rank != KING}
        self.start = sum(self.cards)
        self._king_covers = [COVERING[place] for place, card in cards if card.rank == KING]
        # A card is free when, of itself and its covers, only it is left: one test for both.
        self._free_tests = [
            (1 << place, 1 << place | COVERING[place], card.rank)
            for place, card in cards
            if card.rank != KING
        ]

    def __missing__(self, layout: int) -> Exits:
        free = [(bit, rank) for bit, mask, rank in self._free_tests if layout & mask == bit]
        exits = self[layout] = Exits([], {})
        for bit, rank in free:
            exits.by_partner.setdefault(PAIR_TOTAL - rank, []).append(layout ^ bit)
        for (bit, rank), (other_bit, other_rank) in combinations(free, 2):
            if rank + other_rank == PAIR_TOTAL:
                exits.by_pair.append(layout ^ bit ^ other_bit)
        return exits

    def cards_in(self, bits: int) -> list[Card]:
        return [card for bit, card in self.cards.items() if bits & bit]

    def cards_left(self, layout: int) -> int:
        """How many cards a layout has, with the Kings that it still covers."""
        return layout.bit_count() + sum(1 for covers in self._king_covers if layout & covers)
