"""The board format of KPat, black-hole-solver and PySolFC's tools."""

from collections import Counter

from retro.engine.cards import KING, PACK, RANKS, Card
from retro.engine.errors import MalformedError
from retro.engine.golf.board_piles import find_piles
from retro.engine.golf.rules import (
    COLUMN_HEIGHT,
    COLUMNS,
    DECK_SIZE,
    STANDARD_RULES,
    Position,
    Rules,
)


def format_board(position: Position) -> str:
    """One column a line, uncovered card last, below the deck and the base."""
    rows = [("Talon:", *position.deck), ("Foundations:", position.base), *position.columns]
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def parse_board(data: bytes | str, rules: Rules = STANDARD_RULES) -> Position:
    """Read a deal, or a game in progress without the cards that have left play.

    Raises MalformedError, naming the line or the card at fault.
    """
    talon, foundation, columns = find_piles(data)
    position = Position(columns, foundation, talon, rules)
    _check_doubles(position)
    _check_shape(position)
    _check_missing(position)
    return position


def unlisted(position: Position) -> list[Card]:
    """The cards that are in none of its piles."""
    counts = _counts(position)
    return [card for card in PACK if not counts[card]]


def _counts(position: Position) -> Counter[Card]:
    piles = (position.deck, position.waste, *position.columns)
    return Counter(card for pile in piles for card in pile)


def _names(cards: list[Card]) -> str:
    return " ".join(map(str, cards))


def _check_doubles(position: Position) -> None:
    counts, missing = _counts(position), unlisted(position)
    if doubled := [card for card in PACK if counts[card] > 1]:
        # In a game in progress, most of the missing cards are rightly so.
        hint = f"; missing: {_names(missing)}" if missing and counts.total() >= len(PACK) else ""
        raise MalformedError(f"doubled: {_names(doubled)}{hint}")


def _check_shape(position: Position) -> None:
    columns = position.columns
    if [len(column) for column in columns] == [COLUMNS] * COLUMN_HEIGHT:
        raise MalformedError("the layout is written in rows; write one column a line")
    if len(columns) != COLUMNS:
        hint = (
            " (write an empty one as ':')" if len(columns) < COLUMNS and unlisted(position) else ""
        )
        count = "is 1 column" if len(columns) == 1 else f"are {len(columns)} columns"
        raise MalformedError(f"there {count}, not {COLUMNS}{hint}")
    piles = [("the talon", position.deck, DECK_SIZE), ("the foundation", position.waste, 1)]
    piles += [(f"column {i}", pile, COLUMN_HEIGHT) for i, pile in enumerate(columns, 1)]
    for name, pile, size in piles:
        if len(pile) > size:
            raise MalformedError(f"{name} has {len(pile)} cards, not {size}")
    if not position.waste:
        raise MalformedError("the foundation has 0 cards, not 1")


def _check_missing(position: Position) -> None:
    """Tell cards that were left out by mistake from cards that play has covered."""
    missing, turned = unlisted(position), DECK_SIZE - len(position.deck) + 1
    if _fewest_runs([*missing, position.base]) > turned:
        raise MalformedError(f"missing: {_names(missing)} (no play leads to this board)")


def _fewest_runs(cards: list[Card]) -> int:
    """A lower bound on the deck cards that it takes to bring all these to the foundation.

    A run can't cross a rank that is absent, and it takes odd and even steps in turn. King and Ace
    count as neighbours, since other programs may have played so.
    """
    counts = Counter(card.rank for card in cards)
    runs = 0
    for rank in RANKS:
        if counts[rank] and not counts[(rank - 2) % KING + 1]:
            surplus = 0
            while counts[rank]:
                surplus, rank = counts[rank] - surplus, rank % KING + 1
            runs += max(1, abs(surplus))
    return runs
