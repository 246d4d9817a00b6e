"""What matters about an unfinished line: its kind, and how many unseen cards would help it.

tools/poker_features.h describes a line in the same way for training, and the two must agree.
"""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from retro.engine.cards import PACK, RANKS, SUIT_LETTERS
from retro.engine.poker import hands
from retro.engine.poker.sight import CardSet, card_set, cards_of

# A line's size and kind, a topic, and two counts whose meaning depends on the topic.
Feature: TypeAlias = tuple[int, str, str, int, int]

_OF_RANK = {rank: card_set(card for card in PACK if card.rank == rank) for rank in RANKS}
_OF_SUIT = {suit: card_set(card for card in PACK if card.suit == suit) for suit in SUIT_LETTERS}
_ROYAL = sum(_OF_RANK[rank] for rank in hands.ROYAL_RANKS)
_STRAIGHTS = [sum(_OF_RANK[rank] for rank in ranks) for ranks in hands.STRAIGHTS]
_KINDS = {
    hands.ONE_PAIR: "pair",
    hands.TWO_PAIRS: "two-pairs",
    hands.THREE_OF_A_KIND: "three",
    hands.FOUR_OF_A_KIND: "four",
}


class _Shape(NamedTuple):
    """All that can be said of a line without knowing which cards are unseen."""

    kind: str
    pairing: CardSet  # The ranks that it holds once.
    repeating: CardSet  # The ranks that it holds more than once.
    suit: CardSet  # Its suit, if it has only one.
    straights: list[CardSet]  # The ranks of each straight that it is part of.


# Most lines are the same from one turn to the next, and a turn looks at under a thousand.
@lru_cache(maxsize=2048)
def _shape_of(line: CardSet) -> _Shape:
    cards = cards_of(line)
    pairing = repeating = 0
    for card in cards:
        rank = _OF_RANK[card.rank]
        if (line & rank).bit_count() == 1:
            pairing |= rank
        else:
            repeating |= rank
    if repeating and (hand := hands.hand_of(cards)):
        return _Shape(_KINDS[hand], pairing, repeating, suit=0, straights=[])
    straights = [straight for straight in _STRAIGHTS if line & straight == line]
    suit = _OF_SUIT[cards[0].suit]
    if line & suit == line:
        return _Shape("suited-connected" if straights else "suited", pairing, 0, suit, straights)
    return _Shape("connected" if straights else "mixed", pairing, 0, 0, straights)


@lru_cache(maxsize=1)
def _exhausted_ranks(unseen: CardSet) -> CardSet:
    return sum(rank for rank in _OF_RANK.values() if not rank & unseen)


def _straight_features(size: int, shape: _Shape, unseen: CardSet) -> list[Feature]:
    exhausted = _exhausted_ranks(unseen)
    wanted = straights = straight_flushes = royal_flushes = 0
    for straight in shape.straights:
        missing = straight & ~shape.pairing
        if missing & exhausted:
            continue
        straights += 1
        wanted |= missing
        if shape.suit and not missing & shape.suit & ~unseen:
            if straight == _ROYAL:
                royal_flushes += 1
            else:
                straight_flushes += 1
    outs = (wanted & unseen).bit_count()
    # A short line has so many outs that they are counted in fours.
    found = [(size, shape.kind, "straight", straights, outs // 4 if size < 3 else outs)]
    if shape.suit:
        found.append((size, shape.kind, "straight-flush", straight_flushes, royal_flushes))
    return found


def features(line: CardSet, unseen: CardSet) -> list[Feature]:
    """Those of a line of up to four cards."""
    if not line:
        return [(0, "mixed", "base", 0, 0)]
    size, shape = line.bit_count(), _shape_of(line)
    pairing, repeating = shape.pairing & unseen, shape.repeating & unseen
    found = [
        (size, shape.kind, "base", 0, 0),
        (size, shape.kind, "pairs", pairing.bit_count(), repeating.bit_count()),
    ]
    if shape.suit:
        found.append((size, shape.kind, "flush", (shape.suit & unseen).bit_count(), 0))
    if shape.straights:
        found += _straight_features(size, shape, unseen)
    return found
