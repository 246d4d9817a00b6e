"""Poker's rules, positions and notation."""

from typing import NamedTuple, TypeAlias

from retro.engine.cards import Card, shuffled_pack
from retro.engine.errors import IllegalMoveError, MalformedError
from retro.engine.poker.hands import HAND_SIZE, PokerHand, hand_of, line_score

SIDE = HAND_SIZE
ROW_LETTERS = "ABCDE"
WINNING_SCORE = 200

# A move is the place for the card in hand, counted along the rows: A1 is 0, B1 is 5 and E5 is 24.
Move: TypeAlias = int
PLACES = range(SIDE * SIDE)

# A line is the places of a row or a column.
Line: TypeAlias = tuple[Move, ...]
ROWS = tuple(tuple(PLACES[row * SIDE : (row + 1) * SIDE]) for row in range(SIDE))
COLUMNS = tuple(tuple(PLACES[column::SIDE]) for column in range(SIDE))
LINES = ROWS + COLUMNS


def format_move(move: Move) -> str:
    """The row's letter and the column's number, such as `C3`."""
    row, column = divmod(move, SIDE)
    return f"{ROW_LETTERS[row]}{column + 1}"


def parse_move(text: str) -> Move:
    """Read what `format_move` writes, in either letter case. Raises MalformedError."""
    for move in PLACES:
        if text.strip().upper() == format_move(move):
            return move
    raise MalformedError(f"malformed move {text[:30]!r} (a move is a place, A1 to E5)")


class Position(NamedTuple):
    """`square` has None for an empty place. `to_come` is in order, with the card in hand first."""

    square: tuple[Card | None, ...]
    to_come: tuple[Card, ...]

    @property
    def in_hand(self) -> Card | None:
        return self.to_come[0] if self.to_come else None

    def cards_in(self, line: Line) -> tuple[Card, ...]:
        return tuple(card for place in line if (card := self.square[place]))

    def hand_in(self, line: Line) -> PokerHand | None:
        """The hand that a line holds so far. It doesn't score until the line is full."""
        return hand_of(self.cards_in(line))

    @property
    def score(self) -> int:
        return sum(line_score(self.cards_in(line)) for line in LINES)

    @property
    def stuck(self) -> bool:
        """Whether the square is full, which is how every game ends, won or not."""
        return None not in self.square

    @property
    def won(self) -> bool:
        return self.stuck and self.score >= WINNING_SCORE

    def refusal(self, move: Move) -> str | None:
        """Why the move is illegal, or None if it is legal. The one judge of legality."""
        if self.stuck:
            return "The square is full"
        if move not in PLACES:
            return "There is no such place"
        if card := self.square[move]:
            return f"{format_move(move)} already holds the {card.name}"
        return None

    def legal_moves(self) -> list[Move]:
        return [move for move in PLACES if self.refusal(move) is None]

    def play(self, move: Move) -> "Position":
        """The position after a move. Raises IllegalMoveError."""
        if reason := self.refusal(move):
            raise IllegalMoveError(reason)
        square = (*self.square[:move], self.in_hand, *self.square[move + 1 :])
        return Position(square, self.to_come[1:])


def deal(number: int) -> Position:
    """The opening position of a numbered deal."""
    return Position((None,) * len(PLACES), shuffled_pack(number)[: len(PLACES)])


def format_layout(position: Position) -> str:
    """The cards to come, and below them one row a line, with `--` for an empty place."""
    rows = [["Deck:", *map(str, position.to_come)]]
    rows += [[str(position.square[place] or "--") for place in row] for row in ROWS]
    return "".join(" ".join(row) + "\n" for row in rows)
