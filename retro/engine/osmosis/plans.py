"""Osmosis as the solver sees it, once the order of the rows' suits has been chosen.

Each card that is not yet in a row is one bit: the waste and the deck in dealing order from the
lowest, and then the packets. A card fits when none of the cards that it waits for is left.
"""

from itertools import pairwise, permutations

from retro.engine.cards import SUIT_LETTERS, Card
from retro.engine.osmosis.rules import CARDS_A_DEAL, Position


def suit_orders(position: Position) -> list[tuple[str, ...]]:
    """Every order, from the top row down, that the rows' suits can still have: six at most."""
    begun = [row[0].suit for row in position.rows if row]
    others = [suit for suit in SUIT_LETTERS if suit not in begun]
    return [(*begun, *order) for order in permutations(others)]


def within_reach(talon: tuple[int, ...], in_waste: int) -> tuple[int, ...]:
    """The cards that dealing alone brings to the top of the waste, soonest first. Some repeat."""
    this_pass = talon[in_waste - 1 :: CARDS_A_DEAL] if in_waste else ()
    whole_pass = talon[CARDS_A_DEAL - 1 :: CARDS_A_DEAL]
    last = talon[-1:]
    return this_pass + last + whole_pass if in_waste else whole_pass + last


class Plan:
    def __init__(self, position: Position, suits: tuple[str, ...]) -> None:
        self.suits = suits
        talon = position.waste + position.deck
        cards = (*talon, *(card for packet in position.packets for card in packet))
        self.cards = {1 << index: card for index, card in enumerate(cards)}
        self.talon = tuple(self.cards)[: len(talon)]
        self.in_waste = len(position.waste)
        self.waits_for = self._what_each_waits_for(position)
        self.hopeful = self._hopeful_cards()

    @property
    def hopeless(self) -> int:
        """How many cards are sure to be left over."""
        return len(self.cards) - len(self.hopeful)

    def _what_each_waits_for(self, position: Position) -> dict[int, int]:
        bits = {card: bit for bit, card in self.cards.items()}
        suit_above = {lower: upper for upper, lower in pairwise(self.suits)}
        waits_for = dict.fromkeys(self.cards, 0)
        for card, bit in bits.items():
            if card.suit in suit_above:
                above = bits.get(Card(card.rank, suit_above[card.suit]), 0)
                first_of_row = bits.get(Card(position.base_rank, card.suit), 0)
                waits_for[bit] = (above | first_of_row) & ~bit
        for packet in position.packets:
            for card, cover in pairwise(packet):
                waits_for[bits[card]] |= bits[cover]
        return waits_for

    def _hopeful_cards(self) -> list[int]:
        """The cards that might ever be played, each after all that it waits for.

        A card of the talon comes to the top only if it does so already, or if the next card can
        go, or if enough of those before it can go to make it the third of a deal.
        """
        talon = self.talon
        already = set(within_reach(talon, self.in_waste))
        left = sum(self.cards)
        hopeful: list[int] = []
        while True:
            before = left
            for number, bit in enumerate(self.cards, 1):
                if not left & bit or left & self.waits_for[bit]:
                    continue
                in_packet, next_can_go = number > len(talon), not left & (bit << 1)
                can_be_third = (~left & (bit - 1)).bit_count() >= number % CARDS_A_DEAL
                if in_packet or bit in already or next_can_go or can_be_third:
                    left ^= bit
                    hopeful.append(bit)
            if left == before:
                return hopeful
