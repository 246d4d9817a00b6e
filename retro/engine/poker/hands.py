"""The poker hands, and what each is worth."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from retro.engine.cards import ACE, KING, Card

HAND_SIZE = 5


class PokerHand(NamedTuple):
    name: str
    value: int


ROYAL_FLUSH = PokerHand("Royal flush", 100)
STRAIGHT_FLUSH = PokerHand("Straight flush", 75)
FOUR_OF_A_KIND = PokerHand("Four of a kind", 50)
FULL_HOUSE = PokerHand("Full house", 25)
FLUSH = PokerHand("Flush", 20)
STRAIGHT = PokerHand("Straight", 15)
THREE_OF_A_KIND = PokerHand("Three of a kind", 10)
TWO_PAIRS = PokerHand("Two pairs", 5)
ONE_PAIR = PokerHand("One pair", 2)
HANDS = (
    ROYAL_FLUSH,
    STRAIGHT_FLUSH,
    FOUR_OF_A_KIND,
    FULL_HOUSE,
    FLUSH,
    STRAIGHT,
    THREE_OF_A_KIND,
    TWO_PAIRS,
    ONE_PAIR,
)

ROYAL_RANKS = frozenset((*range(10, KING + 1), ACE))
# The ranks of every straight. An Ace is low in the first, and high in the last.
STRAIGHTS = (*(frozenset(range(low, low + HAND_SIZE)) for low in range(ACE, 10)), ROYAL_RANKS)

# By how many cards there are of each repeated rank.
_REPEATS: dict[tuple[int, ...], PokerHand] = {
    (4,): FOUR_OF_A_KIND,
    (2, 3): FULL_HOUSE,
    (3,): THREE_OF_A_KIND,
    (2, 2): TWO_PAIRS,
    (2,): ONE_PAIR,
}


def hand_of(cards: Sequence[Card]) -> PokerHand | None:
    """The hand that up to five cards make so far, if any. A straight or a flush needs all five."""
    ranks = Counter(card.rank for card in cards)
    if len(ranks) < HAND_SIZE:
        return _REPEATS.get(tuple(sorted(count for count in ranks.values() if count > 1)))
    is_flush = len({card.suit for card in cards}) == 1
    if frozenset(ranks) not in STRAIGHTS:
        return FLUSH if is_flush else None
    if not is_flush:
        return STRAIGHT
    return ROYAL_FLUSH if frozenset(ranks) == ROYAL_RANKS else STRAIGHT_FLUSH


def line_score(cards: Sequence[Card]) -> int:
    """What a row or a column scores, which is nothing until it is full."""
    hand = hand_of(cards) if len(cards) == HAND_SIZE else None
    return hand.value if hand else 0
