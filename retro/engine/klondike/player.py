"""Klondike's sensible player. It turns up hidden cards first, and sends others home last."""

from retro.engine.attempts import Attempt, Chance, any_of
from retro.engine.cards import KING, PACK, Card
from retro.engine.columns import HOME, Transfer, alternates
from retro.engine.klondike.rules import DEAL, REDEAL, Move, Position

_OVERLOOKS = 1 / 10
# How far it may misjudge a move, where the ratings go from 1 to 9.
_BLUR = 6
_HOLDERS = {card: [under for under in PACK if alternates(card, under)] for card in PACK}


def play(start: Position, chance: Chance) -> Attempt:
    hidden = [list(pile) for pile in start.hidden]
    columns = [list(pile) for pile in start.columns]
    deck, waste = list(reversed(start.deck)), list[Card]()
    homes = {card.suit: 0 for card in PACK}
    moves, is_worth_a_pass, has_changed = list[Move](), True, True
    # The column that each last card is in. None is the card of an empty one.
    ends: dict[Card | None, int] = {}

    def place_for(card: Card) -> int | None:
        holders = [None] if card.rank == KING else _HOLDERS[card]
        places = [ends[holder] for holder in holders if holder in ends]
        return any_of(places, chance) if places else None

    while True:
        # Each is a rating, a pile, where its run begins, and the column that it goes to or None.
        choices: list[tuple[float, list[Card], int, int | None]] = []
        ends = (
            {column[-1] if column else None: at for at, column in enumerate(columns)}
            if has_changed
            else ends
        )
        lowest = min(homes.values())
        for under, column in zip(hidden, columns, strict=True) if has_changed else ():
            if column and homes[column[-1].suit] + 1 == column[-1].rank:
                is_early = column[-1].rank > lowest + 2 and not (under and len(column) == 1)
                choices.append((1 if is_early else 9, column, len(column) - 1, None))
            if (
                column
                and (under or column[0].rank < KING)
                and (to := place_for(column[0])) is not None
            ):
                choices.append((5 + len(under) / 4 if under else 2, column, 0, to))
        if waste:
            card, count = waste[-1], len(choices)
            if homes[card.suit] + 1 == card.rank:
                choices.append((3 if card.rank > lowest + 2 else 9, waste, len(waste) - 1, None))
            if (to := place_for(card)) is not None:
                choices.append((4, waste, len(waste) - 1, to))
            if len(choices) > count and chance() < _OVERLOOKS:
                choices, is_worth_a_pass = choices[:count], True
        has_changed = bool(choices)
        if choices:
            _, pile, begins, to = max(choices, key=lambda choice: choice[0] + _BLUR * chance())
            moves.append(Transfer(pile[begins], HOME if to is None else to + 1))
            if to is None:
                homes[pile[begins].suit] += 1
            else:
                columns[to] += pile[begins:]
            del pile[begins:]
            for under, column in zip(hidden, columns, strict=True):
                if under and not column:
                    column.append(under.pop())
            is_worth_a_pass = True
        elif deck:
            waste.append(deck.pop())
            moves.append(DEAL)
        elif waste and is_worth_a_pass:
            deck, waste, is_worth_a_pass = waste[::-1], [], False
            moves.append(REDEAL)
        else:
            return Attempt(sum(homes.values()) == len(PACK), moves)
