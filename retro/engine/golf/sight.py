"""What a player can know of a position. The caddie is handed this and nothing else."""

from typing import NamedTuple

from retro.engine.cards import RANKS
from retro.engine.golf.rules import Position, Rules


class Sight(NamedTuple):
    """Ranks only. Columns are in the order that they are uncovered, and the deck has no order."""

    columns: tuple[tuple[int, ...], ...]
    base: int
    to_come: tuple[int, ...]
    rules: Rules

    @property
    def cards_left(self) -> int:
        return sum(map(len, self.columns))

    @property
    def deck_left(self) -> int:
        return sum(self.to_come)


def cards_to_come(position: Position) -> dict[int, int]:
    """How many cards of each rank, from Ace (1) to King (13), the deck still holds."""
    counts = dict.fromkeys(RANKS, 0)
    for card in position.deck:
        counts[card.rank] += 1
    return counts


def sight_of(position: Position) -> Sight:
    columns = tuple(tuple(card.rank for card in column[::-1]) for column in position.columns)
    to_come = tuple(cards_to_come(position).values())
    return Sight(columns, position.base.rank, to_come, position.rules)
