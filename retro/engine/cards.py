"""Playing cards and their two-letter notation."""

from typing import NamedTuple

from retro.engine.errors import MalformedError
from retro.engine.shuffle import dealing_order

RANK_LETTERS = "A23456789TJQK"
SUIT_LETTERS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
ACE, QUEEN, KING = 1, 12, 13
RANKS = range(ACE, KING + 1)
LAST_DEAL = 2**31 - 1
# For sentences, by rank. There is no rank 0.
RANK_NAMES = (
    *("", "an Ace", "a Two", "a Three", "a Four", "a Five", "a Six", "a Seven"),
    *("an Eight", "a Nine", "a Ten", "a Jack", "a Queen", "a King"),
)


class Card(NamedTuple):
    """`rank` is 1 (Ace) to 13 (King); `suit` is "C", "D", "H" or "S"."""

    rank: int
    suit: str

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 1] + self.suit

    @property
    def name(self) -> str:
        """As a player reads it, such as `10♥`."""
        rank = RANK_LETTERS[self.rank - 1].replace("T", "10")
        return rank + SUIT_SYMBOLS[SUIT_LETTERS.index(self.suit)]

    @classmethod
    def parse(cls, text: str) -> "Card":
        """Read `TH`, `10h` or `10♥`."""
        spelled = text.upper().replace("10", "T")
        spelled = spelled.translate(str.maketrans(SUIT_SYMBOLS, SUIT_LETTERS))
        if len(spelled) != 2 or spelled[0] not in RANK_LETTERS or spelled[1] not in SUIT_LETTERS:
            raise MalformedError(f"{text[:20]!r} is not a card")
        return cls(RANK_LETTERS.index(spelled[0]) + 1, spelled[1])


PACK = tuple(Card(rank, suit) for rank in RANKS for suit in SUIT_LETTERS)


def shuffled_pack(number: int) -> tuple[Card, ...]:
    """The cards of a numbered deal, in dealing order. Raises MalformedError."""
    if not 1 <= number <= LAST_DEAL:
        raise MalformedError(f"deals are numbered 1 to {LAST_DEAL}, not {number}")
    return tuple(dealing_order(PACK, number))
