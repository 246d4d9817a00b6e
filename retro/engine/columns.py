"""What FreeCell and Klondike share: columns that build down, four homes, notation and scoring."""

from collections.abc import Callable, Iterable, Sequence
from typing import Final, Literal, NamedTuple, Protocol, Self, TypeAlias, TypeVar

from retro.engine.cards import ACE, PACK, RANK_NAMES, SUIT_LETTERS, Card
from retro.engine.errors import MalformedError

CARD_POINTS = 10
# A win adds this, less the moves made. Moves are counted no further, so that a position can repeat.
WIN_POINTS = 500
CELL: Final = "Cell"
HOME: Final = "Home"

Column: TypeAlias = tuple[Card, ...]
# How many cards of each suit are home, in the order of SUIT_LETTERS.
Homes: TypeAlias = tuple[int, ...]
NONE_HOME: Homes = (0,) * len(SUIT_LETTERS)
_RED = "DH"


class Transfer(NamedTuple):
    """A card and all that lie on it go to a column, counted from 1, or to CELL or HOME."""

    card: Card
    to: int | Literal["Cell", "Home"]

    def __str__(self) -> str:
        return f"{self.card}-{self.to}"


def parse_transfer(text: str, columns: int, places: Sequence[Literal["Cell", "Home"]]) -> Transfer:
    """Raises MalformedError."""
    card, _, to = text.strip().partition("-")
    known: list[int | Literal["Cell", "Home"]] = [*range(1, columns + 1), *places]
    for place in known:
        if str(place).lower() == to.lower():
            return Transfer(Card.parse(card), place)
    examples = ", ".join(f"5H-{place}" for place in (3, *places))
    raise MalformedError(f"malformed move {text[:30]!r} (moves look like {examples})")


def is_red(card: Card) -> bool:
    return card.suit in _RED


def alternates(card: Card, under: Card) -> bool:
    """Whether a card can lie on another, where columns build down in alternate colours."""
    return card.rank + 1 == under.rank and (card.suit in _RED) != (under.suit in _RED)


def why_not_on(card: Card, under: Card, in_suit: bool = False) -> str:
    if under.rank == ACE:
        return f"Nothing goes on {under.name}"
    if in_suit:
        return f"{under.name} takes only {Card(under.rank - 1, under.suit).name}"
    rank = RANK_NAMES[under.rank - 1].split()[1]
    return f"{under.name} takes only a {'black' if is_red(under) else 'red'} {rank}"


def home_rank(homes: Homes, suit: str) -> int:
    return homes[SUIT_LETTERS.index(suit)]


def is_next_home(homes: Homes, card: Card) -> bool:
    return home_rank(homes, card.suit) + 1 == card.rank


def why_not_home(homes: Homes, card: Card) -> str | None:
    """Of a card that is not home."""
    wanted = Card(home_rank(homes, card.suit) + 1, card.suit)
    return None if card == wanted else f"{card.name} can't go home before {wanted.name}"


def with_home(homes: Homes, suit: str, rank: int) -> Homes:
    at = SUIT_LETTERS.index(suit)
    return (*homes[:at], rank, *homes[at + 1 :])


def other_color_home(homes: Homes, card: Card) -> int:
    """The rank up to which both suits of the other colour are home."""
    clubs, diamonds, hearts, spades = homes
    return min(clubs, spades) if is_red(card) else min(diamonds, hearts)


def score_of(homes: Homes, moves_made: int) -> int:
    bonus = WIN_POINTS - moves_made if sum(homes) == len(PACK) else 0
    return CARD_POINTS * sum(homes) + bonus


def find(columns: Iterable[Column], card: Card) -> tuple[int, Column]:
    """A card's column, counted from 0, and the cards from it on. Else -1, and the card alone."""
    for at, column in enumerate(columns):
        if card in column:
            return at, column[column.index(card) :]
    return -1, (card,)


class Homing(Protocol):
    @property
    def homes(self) -> Homes: ...

    def free_cards(self) -> list[Card]: ...

    def is_spare(self, card: Card) -> bool: ...

    def play(self, move: Transfer) -> Self: ...


H = TypeVar("H", bound=Homing)


def _going_home(position: H, wanted: Callable[[H, Card], bool]) -> list[Transfer]:
    """The lowest goes first."""
    moves: list[Transfer] = []
    while cards := [
        card
        for card in position.free_cards()
        if is_next_home(position.homes, card) and wanted(position, card)
    ]:
        moves.append(Transfer(min(cards), HOME))
        position = position.play(moves[-1])
    return moves


def automatic_moves(position: Homing, but: Card | None = None) -> list[Transfer]:
    """The moves home of cards that no column can ever need, which the table makes by itself."""
    return _going_home(position, lambda now, card: card != but and now.is_spare(card))


def finishing_moves(position: Homing) -> list[Transfer]:
    """The rest of the game, if it is nothing but moves home."""
    moves = _going_home(position, lambda now, card: True)
    return moves if sum(position.homes) + len(moves) == len(PACK) else []


S = TypeVar("S")


def leads_nowhere(start: S, onward: Callable[[S], Iterable[S | None]], most: int) -> bool:
    """Whether moves only go round in circles. `onward` gives None for a move that gains something.

    With more than `most` positions in reach the answer is no, as there is still plenty to try.
    """
    seen, waiting = {start}, [start]
    while waiting:
        for after in onward(waiting.pop()):
            if after is None or len(seen) > most:
                return False
            if after not in seen:
                seen.add(after)
                waiting.append(after)
    return True
