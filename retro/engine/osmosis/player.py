"""Osmosis's sensible player. It plays the packets first, and overlooks one waste card in ten."""

from retro.engine.attempts import Attempt, Chance, any_of
from retro.engine.cards import RANKS, Card
from retro.engine.osmosis.rules import CARDS_A_DEAL, DEAL, REDEAL, Move, Position

_OVERLOOKS = 1 / 10


def play(start: Position, chance: Chance) -> Attempt:
    packets, deck, waste = (
        [list(packet) for packet in start.packets],
        list(start.deck),
        list[Card](),
    )
    (first,) = start.rows[0]
    # For each suit that has a row: its ranks, and those of the row above.
    rows = {first.suit: ({first.rank}, set(RANKS))}
    moves, is_worth_a_pass = list[Move](), True

    def fits(card: Card) -> bool:
        return card.rank in rows[card.suit][1] if card.suit in rows else card.rank == first.rank

    while True:
        piles = [packet for packet in packets if packet and fits(packet[-1])]
        if not piles and waste and fits(waste[-1]):
            piles, is_worth_a_pass = [] if chance() < _OVERLOOKS else [waste], True
        if piles:
            card = any_of(piles, chance).pop()
            rows.setdefault(card.suit, (set(), [*rows.values()][-1][0]))[0].add(card.rank)
            moves.append(card)
            is_worth_a_pass = True
        elif deck:
            waste += deck[:CARDS_A_DEAL]
            del deck[:CARDS_A_DEAL]
            moves.append(DEAL)
        elif waste and is_worth_a_pass:
            deck, waste, is_worth_a_pass = waste, [], False
            moves.append(REDEAL)
        else:
            return Attempt(not waste and not any(packets), moves)
