"""Golf's rules, positions and scoring."""

from enum import Enum
from typing import NamedTuple, TypeAlias

from retro.engine.cards import ACE, KING, QUEEN, RANK_NAMES, Card, shuffled_pack
from retro.engine.errors import IllegalMoveError, MalformedError

COLUMNS = 7
COLUMN_HEIGHT = 5
LAYOUT_SIZE = COLUMNS * COLUMN_HEIGHT
DECK_SIZE = 16
MOST_HOLES = 9
# Every score that a hole can have, under either scoring.
SCORES = range(-DECK_SIZE, LAYOUT_SIZE + DECK_SIZE // 2 + 1)

# A move is the column to play, counted from 1 as on the keyboard, or DEAL.
Move: TypeAlias = int
DEAL: Move = 0


def format_move(move: Move) -> str:
    """`1` to `7` for a column, and `D` for a deal."""
    return "D" if move == DEAL else str(move)


def parse_move(text: str) -> Move:
    """Read what `format_move` writes, in either letter case. Raises MalformedError."""
    for move in range(COLUMNS + 1):
        if text.strip().upper() == format_move(move):
            return move
    raise MalformedError(f"malformed move {text[:30]!r} (a move is a column, 1 to 7, or D)")


class Scoring(Enum):
    STANDARD = "standard"
    ADVANCED = "advanced"


class Rules(NamedTuple):
    scoring: Scoring = Scoring.STANDARD
    queens_on_kings: bool = False

    def fits(self, rank: int, base_rank: int) -> bool:
        """Whether a card of this rank may go on the base."""
        return abs(rank - base_rank) == 1 and (base_rank != KING or self.queens_on_kings)

    def score(self, cards_left: int, deck_left: int) -> int:
        if self.scoring is Scoring.STANDARD:
            return cards_left
        return cards_left + (DECK_SIZE - deck_left) // 2 - (0 if cards_left else deck_left)


STANDARD_RULES = Rules()


class Position(NamedTuple):
    """Columns have their uncovered card last; the deck is in drawing order."""

    columns: tuple[tuple[Card, ...], ...]
    waste: tuple[Card, ...]
    deck: tuple[Card, ...]
    rules: Rules = STANDARD_RULES

    @property
    def base(self) -> Card:
        return self.waste[-1]

    @property
    def cards_left(self) -> int:
        return sum(map(len, self.columns))

    @property
    def cleared(self) -> bool:
        return not any(self.columns)

    @property
    def won(self) -> bool:
        """Every card game has this name for it."""
        return self.cleared

    @property
    def stuck(self) -> bool:
        return not self.legal_moves()

    @property
    def score(self) -> int:
        return self.rules.score(self.cards_left, len(self.deck))

    def refusal(self, move: Move) -> str | None:
        """Why the move is illegal, or None if it is legal. The one judge of legality."""
        if self.cleared:
            return "The layout is clear"
        if move == DEAL:
            return None if self.deck else "The deck is empty"
        if move not in range(1, len(self.columns) + 1):
            return f"There is no column {move}"
        if not self.columns[move - 1]:
            return f"Column {move} is empty"
        if self.rules.fits(self.columns[move - 1][-1].rank, self.base.rank):
            return None
        return self._what_fits()

    def _what_fits(self) -> str:
        rank = self.base.rank
        if rank == KING:
            fitting = "Only a Queen" if self.rules.fits(QUEEN, KING) else "Nothing"
        elif rank == ACE:
            fitting = "Only a Two"
        else:
            fitting = f"Only {RANK_NAMES[rank - 1]} or {RANK_NAMES[rank + 1]}"
        return f"{fitting} goes on {RANK_NAMES[rank]}"

    def legal_moves(self) -> list[Move]:
        moves = (*range(1, len(self.columns) + 1), DEAL)
        return [move for move in moves if self.refusal(move) is None]

    def play(self, move: Move) -> "Position":
        """The position after a move. Raises IllegalMoveError."""
        if reason := self.refusal(move):
            raise IllegalMoveError(reason)
        if move == DEAL:
            return self._replace(waste=self.waste + self.deck[:1], deck=self.deck[1:])
        columns = list(self.columns)
        column = columns[move - 1]
        columns[move - 1] = column[:-1]
        return self._replace(columns=tuple(columns), waste=self.waste + column[-1:])


def deal(number: int, rules: Rules = STANDARD_RULES) -> Position:
    """The opening position of a numbered deal."""
    cards = shuffled_pack(number)
    columns = tuple(cards[column:LAYOUT_SIZE:COLUMNS] for column in range(COLUMNS))
    return Position(columns, (cards[LAYOUT_SIZE],), cards[LAYOUT_SIZE + 1 :], rules)
