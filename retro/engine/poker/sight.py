"""What a player can know of a position. The caddie is handed this and nothing else."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from retro.engine.cards import PACK, Card
from retro.engine.poker.rules import LINES, SIDE, Move, Position

# A set of cards, with a bit for each, so that outs can be counted quickly.
CardSet: TypeAlias = int
_BITS = {card: 1 << index for index, card in enumerate(PACK)}


def card_set(cards: Iterable[Card]) -> CardSet:
    return sum(_BITS[card] for card in cards)


def cards_of(cards: CardSet) -> list[Card]:
    found = []
    while cards:
        index = cards.bit_length() - 1
        found.append(PACK[index])
        cards -= 1 << index
    return found


class Sight(NamedTuple):
    """`lines` are the rows and then the columns.

    `unseen` has no order, and doesn't say which of its cards will come at all.
    """

    lines: tuple[CardSet, ...]
    empty: tuple[Move, ...]
    unseen: CardSet

    def each_unseen(self) -> list[CardSet]:
        return [bit for bit in _BITS.values() if bit & self.unseen]

    def lines_at(self, place: Move) -> tuple[CardSet, CardSet]:
        row, column = divmod(place, SIDE)
        return self.lines[row], self.lines[SIDE + column]

    def place(self, card: CardSet, place: Move) -> "Sight":
        row, column = divmod(place, SIDE)
        lines = list(self.lines)
        lines[row] |= card
        lines[SIDE + column] |= card
        empty = tuple(other for other in self.empty if other != place)
        return Sight(tuple(lines), empty, self.unseen & ~card)


def sight_of(position: Position) -> Sight:
    """The square as it was before the card in hand was turned up."""
    lines = tuple(card_set(position.cards_in(line)) for line in LINES)
    unseen = card_set(set(PACK).difference(position.square))
    return Sight(lines, tuple(position.legal_moves()), unseen)
