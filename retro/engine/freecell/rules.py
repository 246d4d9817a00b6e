"""FreeCell's rules, positions, scoring and notation. Baker's Game is an option."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from retro.engine.cards import PACK, RANK_LETTERS, Card, shuffled_pack
from retro.engine.columns import (
    CELL,
    HOME,
    NONE_HOME,
    WIN_POINTS,
    Column,
    Homes,
    Transfer,
    alternates,
    find,
    home_rank,
    leads_nowhere,
    other_color_home,
    parse_transfer,
    score_of,
    why_not_home,
    why_not_on,
    with_home,
)
from retro.engine.errors import IllegalMoveError

COLUMNS = 8
CELLS = 4
_MOST_IN_A_CIRCLE = 16

Move: TypeAlias = Transfer


class Rules(NamedTuple):
    """In Baker's Game, columns build down in suit."""

    bakers_game: bool = False

    def fits(self, card: Card, under: Card) -> bool:
        if self.bakers_game:
            return card.rank + 1 == under.rank and card.suit == under.suit
        return alternates(card, under)


STANDARD_RULES = Rules()


def format_move(move: Move) -> str:
    """As in `5H-3`, `5H-Cell` and `5H-Home`."""
    return str(move)


def parse_move(text: str) -> Move:
    """Read what `format_move` writes, in either letter case. Raises MalformedError."""
    return parse_transfer(text, COLUMNS, (CELL, HOME))


class Position(NamedTuple):
    """A column has its free card last. `homes` counts the clubs, diamonds, hearts and spades."""

    columns: tuple[Column, ...]
    cells: tuple[Card | None, ...] = (None,) * CELLS
    homes: Homes = NONE_HOME
    rules: Rules = STANDARD_RULES
    moves_made: int = 0

    @property
    def score(self) -> int:
        return score_of(self.homes, self.moves_made)

    @property
    def won(self) -> bool:
        return sum(self.homes) == len(PACK)

    @property
    def stuck(self) -> bool:
        """Whether it is won, or its few moves only go round in circles."""
        return self.won or (all(self.cells) and all(self.columns) and _is_circling(self))

    def free_cards(self) -> list[Card]:
        return [*(column[-1] for column in self.columns if column), *filter(None, self.cells)]

    def is_spare(self, card: Card) -> bool:
        """Of a card that can go home: whether no card can ever need to lie on it."""
        return self.rules.bakers_game or card.rank <= max(2, other_color_home(self.homes, card) + 1)

    def longest_move(self, to_empty_column: bool = False) -> int:
        """How many cards can move as one."""
        return (self.cells.count(None) + 1) << self.columns.count(()) - to_empty_column

    def run_in(self, column: int) -> Column:
        """The cards that are in order at the end of a column, which is counted from 0."""
        cards = self.columns[column]
        start = len(cards) - 1
        while start > 0 and self.rules.fits(cards[start], cards[start - 1]):
            start -= 1
        return cards[start:]

    def legal_moves(self) -> list[Move]:
        cards = [*(c for at in range(COLUMNS) for c in self.run_in(at)), *filter(None, self.cells)]
        moves = []
        for card in cards:
            moves += [Transfer(card, HOME), Transfer(card, CELL)]
            for number, column in enumerate(self.columns, 1):
                if not column or self.rules.fits(card, column[-1]):
                    moves.append(Transfer(card, number))
        return [move for move in moves if self.refusal(move) is None]

    def refusal(self, move: Move) -> str | None:
        """Why the move is illegal, or None if it is legal. The one judge of legality."""
        card, to = move
        source, run = find(self.columns, card)
        if reason := why_not_lifted(self, run):
            return reason
        if isinstance(to, int):
            return self._why_not_to_column(run, source, to)
        if len(run) > 1:
            return f"{card.name} has cards on it"
        if to == HOME:
            return why_not_home(self.homes, card)
        if card in self.cells:
            return f"{card.name} is in a cell already"
        return "All four cells are full" if all(self.cells) else None

    def _why_not_to_column(self, run: Column, source: int, to: int) -> str | None:
        if not 1 <= to <= COLUMNS:
            return f"There is no column {to}"
        if to == source + 1:
            return f"{run[0].name} is in that column already"
        column = self.columns[to - 1]
        if column and not self.rules.fits(run[0], column[-1]):
            return why_not_on(run[0], column[-1], self.rules.bakers_game)
        return why_too_long(run, self.longest_move(not column))

    def play(self, move: Move) -> "Position":
        """The position after a move. Raises IllegalMoveError."""
        if reason := self.refusal(move):
            raise IllegalMoveError(reason)
        card, to = move
        columns, cells, homes = list(self.columns), list(self.cells), self.homes
        source, run = find(columns, card)
        if source < 0:
            cells[cells.index(card)] = None
        else:
            columns[source] = columns[source][: -len(run)]
        if isinstance(to, int):
            columns[to - 1] += run
        elif to == CELL:
            cells[cells.index(None)] = card
        else:
            homes = with_home(homes, card.suit, card.rank)
        made = min(self.moves_made + 1, WIN_POINTS)
        return Position(tuple(columns), tuple(cells), homes, self.rules, made)


def why_not_lifted(position: Position, run: Column) -> str | None:
    """Of a card and all that lie on it, wherever they are to go."""
    if run[0].rank <= home_rank(position.homes, run[0].suit):
        return f"{run[0].name} is home, and stays there"
    if not all(position.rules.fits(over, under) for under, over in pairwise(run)):
        return f"The cards on {run[0].name} are not in order"
    return None


def why_too_long(run: Column, most: int) -> str | None:
    if len(run) > most:
        return f"That run has {len(run)} cards, and there is room to move only {most}"
    return None


@lru_cache(maxsize=8)
def _is_circling(start: Position) -> bool:
    def onward(position: Position) -> Iterator[Position | None]:
        for move in position.legal_moves():
            yield None if move.to == HOME else position.play(move)._replace(moves_made=0)

    return leads_nowhere(start._replace(moves_made=0), onward, _MOST_IN_A_CIRCLE)


def deal(number: int, rules: Rules = STANDARD_RULES) -> Position:
    """The opening position of a numbered deal. The numbers are Microsoft's."""
    cards = shuffled_pack(number)
    return Position(tuple(cards[column::COLUMNS] for column in range(COLUMNS)), rules=rules)


def format_layout(position: Position) -> str:
    """Freecell Solver's board: any homes and cells, then one column a line, free card last."""
    lines = []
    if any(position.homes):
        homes = (f"{suit}-{f'0{RANK_LETTERS}'[home_rank(position.homes, suit)]}" for suit in "HCDS")
        lines.append(" ".join(("Foundations:", *homes)))
    if any(position.cells):
        lines.append(" ".join(("Freecells:", *(str(card or "-") for card in position.cells))))
    lines += [" ".join(map(str, column)) or ":" for column in position.columns]
    return "".join(line + "\n" for line in lines)
