"""Pyramid's sensible player. It prefers pairs in the pyramid, and misses one move in twenty."""

from retro.engine.attempts import Attempt, Chance, any_of
from retro.engine.cards import KING, Card
from retro.engine.pyramid.rules import COVERED_BY, DEAL, PAIR_TOTAL, PLACES, ROWS, Move, Position

_OVERLOOKS = 1 / 20
_COVERS = [[above for above in range(PLACES) if at in COVERED_BY[above]] for at in range(PLACES)]


def play(start: Position, chance: Chance) -> Attempt:
    places = [card for card in start.places if card]
    # The stock card is the last of these.
    stock, waste = list(reversed(start.talon)), list[Card]()
    covers = [len(each) for each in COVERED_BY]
    # The pyramid's free cards, by rank.
    free: list[list[int]] = [[] for _ in range(KING + 1)]
    for at in ROWS[-1]:
        free[places[at].rank].append(at)
    moves, changed = list[Move](), True

    def take(rank: int) -> Card:
        free[rank].remove(at := any_of(free[rank], chance))
        taken.append(at)
        return places[at]

    while True:
        taken: list[int] = []
        ranks = [r for r in range(1, 7) if free[r] and free[PAIR_TOTAL - r]] if changed else []
        piles = [
            p for p in (waste, stock) if p and (p[-1].rank == KING or free[PAIR_TOTAL - p[-1].rank])
        ]
        if free[KING]:
            moves.append((take(KING),))
        elif ranks:
            rank = any_of(ranks, chance)
            moves.append((take(rank), take(PAIR_TOTAL - rank)))
        elif len(stock) > 1 and chance() < _OVERLOOKS:
            waste.append(stock.pop())
            moves.append(DEAL)
        elif piles:
            card = any_of(piles, chance).pop()
            moves.append((card,) if card.rank == KING else (card, take(PAIR_TOTAL - card.rank)))
        elif stock and waste and stock[-1].rank + waste[-1].rank == PAIR_TOTAL:
            moves.append((stock.pop(), waste.pop()))
        elif len(stock) > 1:
            waste.append(stock.pop())
            moves.append(DEAL)
        else:
            return Attempt(not (stock or waste or any(free)), moves)
        changed = bool(taken)
        for at in taken:
            for above in _COVERS[at]:
                covers[above] -= 1
                if not covers[above]:
                    free[places[above].rank].append(above)
