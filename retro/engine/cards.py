"""Playing cards and their two-letter notation."""

from typing import NamedTuple

from retro.engine.errors import MalformedError

RANK_LETTERS = "A23456789TJQK"
SUIT_LETTERS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
ACE, QUEEN, KING = 1, 12, 13
RANKS = range(ACE, KING + 1)


class Card(NamedTuple):
    """`rank` is 1 (Ace) to 13 (King); `suit` is "C", "D", "H" or "S"."""

    rank: int
    suit: str

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 1] + self.suit

    @classmethod
    def parse(cls, text: str) -> "Card":
        """Read `TH`, `10h` or `10♥`."""
        spelled = text.upper().replace("10", "T")
        spelled = spelled.translate(str.maketrans(SUIT_SYMBOLS, SUIT_LETTERS))
        if len(spelled) != 2 or spelled[0] not in RANK_LETTERS or spelled[1] not in SUIT_LETTERS:
            raise MalformedError(f"{text[:20]!r} is not a card")
        return cls(RANK_LETTERS.index(spelled[0]) + 1, spelled[1])


PACK = tuple(Card(rank, suit) for rank in RANKS for suit in SUIT_LETTERS)
