"""Klondike in outline: which cards are face up, but not which lies on which.

A card's twin has its rank and colour. A run can always cross from a card to its uncovered twin, so
it matters only how many of the two are uncovered. That follows from which cards are face up, so
a position is a few sets of cards, and each set is the bits of an integer.

Twins are neighbouring bits, and the two cards that can lie on them are four bits lower.
"""

from collections.abc import Iterator
from typing import NamedTuple, Protocol, TypeAlias

from retro.engine.cards import PACK, Card
from retro.engine.columns import Column, Homes, home_rank, is_red, leads_nowhere

COLUMNS = 7
_MOST_IN_A_CIRCLE = 500
BITS = {
    card: 1 << 4 * (card.rank - 1) + 2 * ((is_red(card) + card.rank) % 2) + (card.suit in "HS")
    for card in PACK
}
CARDS = {bit: card for card, bit in BITS.items()}
ALL = (1 << len(PACK)) - 1
ACES, KINGS = 15, 15 << 48
_EVEN, _LOW_PAIRS, _HIGH_PAIRS = ALL // 3, ALL // 5, ALL // 5 << 2


def next_in_suit(cards: int) -> int:
    return ((cards & _LOW_PAIRS) << 6 | (cards & _HIGH_PAIRS) << 2) & ALL


def previous_in_suit(cards: int) -> int:
    return (cards & _LOW_PAIRS) >> 2 | (cards & _HIGH_PAIRS) >> 6


def twins(cards: int) -> int:
    return (cards & _EVEN) << 1 | cards >> 1 & _EVEN


def each(cards: int) -> list[int]:
    bits = []
    while cards:
        bits.append(bit := cards & -cards)
        cards ^= bit
    return bits


class Outline(NamedTuple):
    """`bases` are the face-up cards that lie on a hidden card or on the table, as they were dealt.

    `stock` is the deck and the waste together, and `dealt` those of them that are in the waste.
    """

    up: int
    bases: int
    home: int
    stock: int
    dealt: int

    def uncovered(self) -> int:
        """Each pair of twins of which at least one is face up with nothing on it."""
        up, lying = self.up, (self.up & ~self.bases) << 4 & ALL
        free = (up & _EVEN) + (up >> 1 & _EVEN) - (lying & _EVEN) - (lying >> 1 & _EVEN)
        return ((free | free >> 1) & _EVEN) * 3

    def placeable(self) -> int:
        """The cards that some column would take."""
        has_room = (self.bases | self.up & KINGS).bit_count() < COLUMNS
        return self.uncovered() >> 4 | (KINGS if has_room else 0)

    def next_home(self) -> int:
        return (next_in_suit(self.home) | ACES) & ~self.home

    def safe(self) -> int:
        """The cards that are as well home as anywhere: all that could need them can go home."""
        home = self.home
        both = (home & home >> 1 & _EVEN) * 3
        # Of the other colour two ranks down, and of the same colour three ranks down.
        other = next_in_suit(both << 4 & ALL) | 0xFF
        same = next_in_suit(next_in_suit(next_in_suit(twins(home)))) | 0xFFF
        return other & same


# A card, and whether it goes home. If not, it goes to a column.
Step: TypeAlias = tuple[int, bool]


class Piles(Protocol):
    """The cards of a position."""

    @property
    def hidden(self) -> tuple[Column, ...]: ...

    @property
    def columns(self) -> tuple[Column, ...]: ...

    @property
    def deck(self) -> Column: ...

    @property
    def waste(self) -> Column: ...

    @property
    def homes(self) -> Homes: ...


class Deal:
    """What never changes during a search: the hidden cards, and the order of the stock."""

    def __init__(self, position: Piles, draw: int) -> None:
        self.draw = draw
        self._order = [BITS[card] for card in position.waste + position.deck]
        # For each card of the stock, those that are dealt before it.
        self._earlier = {card: sum(self._order[:at]) for at, card in enumerate(self._order)}
        self._under: dict[int, int] = {}
        bases = 0
        for hidden, column in zip(position.hidden, position.columns, strict=True):
            pile = [BITS[card] for card in (*hidden, *column[:1])]
            self._under.update(zip(pile, (0, *pile), strict=False))
            bases |= pile[-1] if pile else 0
        # A King on the table has nowhere better to go.
        self.settled = sum(card for card, under in self._under.items() if not under) & KINGS
        home = [card for card in PACK if card.rank <= home_rank(position.homes, card.suit)]
        up = _bits(sum(position.columns, ()))
        dealt = _bits(position.waste) if draw > 1 else 0
        self.start = Outline(up, bases, _bits(tuple(home)), sum(self._order), dealt)

    def within_reach(self, outline: Outline) -> int:
        """The cards of the stock that dealing could bring to the top of the waste."""
        stock, draw = outline.stock, self.draw
        if draw == 1 or not stock:
            return stock
        cards, dealt = [card for card in self._order if card & stock], outline.dealt.bit_count()
        reach = sum(cards[draw - 1 :: draw]) | cards[-1]
        return reach | sum(cards[dealt - 1 :: draw]) if dealt else reach

    def after(self, outline: Outline, step: Step) -> Outline:
        (up, bases, home, stock, dealt), (card, goes_home) = outline, step
        if card & bases:
            under = self._under[card]
            bases, up = bases ^ card | under, up | under
        elif card & stock:
            stock ^= card
            dealt = self._earlier[card] & stock if self.draw > 1 else 0
        if goes_home:
            return Outline(up & ~card, bases, home | card, stock, dealt)
        return Outline(up | card, bases, home & ~card, stock, dealt)

    def allows(self, outline: Outline, step: Step) -> bool:
        card, goes_home = step
        if card & outline.stock:
            free = self.within_reach(outline)
        elif goes_home:
            free = outline.up & outline.uncovered()
        else:
            free = outline.bases | outline.home & ~previous_in_suit(outline.home)
        return bool(card & free & (outline.next_home() if goes_home else outline.placeable()))

    def only_circles(self) -> bool:
        """Whether no moves turn up a card, take one from the stock, or send a new one home."""

        def onward(outline: Outline) -> Iterator[Outline | None]:
            placeable, next_home = outline.placeable(), outline.next_home()
            going_home = outline.up & outline.uncovered() & next_home
            if (
                self.within_reach(outline) & (placeable | next_home)
                or going_home & ~self.start.home
            ):
                yield None
            coming_back = outline.home & ~previous_in_suit(outline.home)
            for card in each((outline.bases & ~self.settled | coming_back) & placeable):
                turns_one_up = card & outline.bases and self._under[card]
                yield None if turns_one_up else self.after(outline, (card, False))
            for card in each(going_home):
                yield self.after(outline, (card, True))

        return leads_nowhere(self.start, onward, _MOST_IN_A_CIRCLE)


def _bits(cards: tuple[Card, ...]) -> int:
    return sum(BITS[card] for card in cards)
