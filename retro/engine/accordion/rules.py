"""Accordion's rules, positions, scoring and notation."""

from collections.abc import Iterable
from operator import mul
from typing import NamedTuple, TypeAlias

from retro.engine.cards import Card, shuffled_pack
from retro.engine.errors import IllegalMoveError, MalformedError

# How many places to the left a pile may go.
STEPS = (1, 3)
# The points for each card in the first pile, the second, and so on.
STANDARD_POINTS = (10,)
ADVANCED_POINTS = (10, 5, 3, 1)

# A move is two top cards: of the pile that goes, and of the pile that it goes on. DEAL has none.
Move: TypeAlias = tuple[Card, ...]
DEAL: Move = ()


def format_move(move: Move) -> str:
    """`5H-5C` for the pile topped by 5H onto the one topped by 5C, and `D` for a deal."""
    return "D" if move == DEAL else "-".join(map(str, move))


def parse_move(text: str) -> Move:
    """Read what `format_move` writes, in either letter case. Raises MalformedError."""
    if text.strip().upper() == "D":
        return DEAL
    source, _, target = text.strip().partition("-")
    try:
        return (Card.parse(source), Card.parse(target))
    except MalformedError:
        raise MalformedError(
            f"malformed move {text[:30]!r} (a move is two cards, such as 5H-5C, or D)"
        ) from None


def matches(card: Card, other: Card) -> bool:
    return card.suit == other.suit or card.rank == other.rank


class Rules(NamedTuple):
    advanced: bool = False

    @property
    def points(self) -> tuple[int, ...]:
        """What a card is worth in each of the piles that score, from the left."""
        return ADVANCED_POINTS if self.advanced else STANDARD_POINTS

    def score(self, sizes: Iterable[int]) -> int:
        """The score of piles of these sizes, from the left."""
        return sum(map(mul, self.points, sizes))


STANDARD_RULES = Rules()


class Pile(NamedTuple):
    """A pile never comes apart, so the cards under its top are only counted."""

    top: Card
    size: int = 1


class Position(NamedTuple):
    """The piles are from left to right; the deck is in dealing order."""

    piles: tuple[Pile, ...]
    deck: tuple[Card, ...]
    rules: Rules = STANDARD_RULES

    @property
    def score(self) -> int:
        return self.rules.score(pile.size for pile in self.piles)

    @property
    def won(self) -> bool:
        return len(self.piles) == 1 and not self.deck

    @property
    def stuck(self) -> bool:
        """Whether no move is left, which is also so when the game is won."""
        return not self.deck and not self.legal_moves()

    def place_of(self, card: Card) -> int | None:
        """The index in `piles` of the pile topped by this card, or None if there is none."""
        for place, pile in enumerate(self.piles):
            if pile.top == card:
                return place
        return None

    def refusal(self, move: Move) -> str | None:
        """Why the move is illegal, or None if it is legal. The one judge of legality."""
        if self.won:
            return "The game is won"
        if move == DEAL:
            return None if self.deck else "The deck is empty"
        source, target = move
        start, end = self.place_of(source), self.place_of(target)
        if start is None:
            return f"{source.name} is not on top of a pile"
        if end is None:
            return f"{target.name} is not on top of a pile"
        if start == 0:
            return f"{source.name} is on the first pile, which never moves"
        if end == start:
            return f"{source.name} can't go on itself"
        if end > start:
            return f"{target.name} is to the right of {source.name}, and piles only go left"
        if start - end not in STEPS:
            return f"{target.name} is {start - end} piles to the left of {source.name}, not 1 or 3"
        if not matches(source, target):
            return f"{source.name} and {target.name} share neither suit nor rank"
        return None

    def moves_from(self, place: int) -> list[Move]:
        """Where the pile at this index can go: its legal moves, the nearer first."""
        source = self.piles[place].top
        moves: list[Move] = [
            (source, self.piles[place - step].top) for step in STEPS if step <= place
        ]
        return [move for move in moves if self.refusal(move) is None]

    def legal_moves(self) -> list[Move]:
        moves = [move for place in range(len(self.piles)) for move in self.moves_from(place)]
        if self.refusal(DEAL) is None:
            moves.append(DEAL)
        return moves

    def play(self, move: Move) -> "Position":
        """The position after a move. Raises IllegalMoveError."""
        if reason := self.refusal(move):
            raise IllegalMoveError(reason)
        if move == DEAL:
            return self._replace(piles=(*self.piles, Pile(self.deck[0])), deck=self.deck[1:])
        piles = list(self.piles)
        start, end = map([pile.top for pile in piles].index, move)
        moved = piles.pop(start)
        piles[end] = Pile(moved.top, moved.size + piles[end].size)
        return self._replace(piles=tuple(piles))


def deal(number: int, rules: Rules = STANDARD_RULES) -> Position:
    """The opening position of a numbered deal."""
    cards = shuffled_pack(number)
    return Position((Pile(cards[0]),), cards[1:], rules)


def format_layout(position: Position) -> str:
    """The deck in dealing order, above the piles. A pile of three topped by 5H is `5H(3)`."""
    piles = [str(top) if size == 1 else f"{top}({size})" for top, size in position.piles]
    rows = [["Talon:", *map(str, position.deck)], piles]
    return "".join(" ".join(row) + "\n" for row in rows)
