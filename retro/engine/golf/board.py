"""The board format of black-hole-solver and PySolFC's tools."""

from collections import Counter

from retro.engine.cards import PACK, Card
from retro.engine.errors import MalformedError
from retro.engine.golf.rules import (
    COLUMN_HEIGHT,
    COLUMNS,
    DECK_SIZE,
    STANDARD_RULES,
    Position,
    Rules,
)
from retro.engine.text import text_lines

_LABELS = {"talon": "Talon", "foundations": "Foundations", "foundation": "Foundations"}


def format_board(position: Position) -> str:
    """One column a line, uncovered card last, below the deck and the base."""
    rows = [("Talon:", *position.deck), ("Foundations:", position.base), *position.columns]
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def parse_board(data: bytes | str, rules: Rules = STANDARD_RULES) -> Position:
    """Read a whole deal. Raises MalformedError, naming the line or the card at fault."""
    labelled: dict[str, tuple[Card, ...]] = {}
    columns: list[tuple[Card, ...]] = []
    for number, line in enumerate(text_lines(data), 1):
        if line.lstrip().startswith("#"):
            continue
        label, _, listed = line.rpartition(":")
        try:
            cards = tuple(map(Card.parse, listed.replace(",", " ").split()))
            if label.strip():
                labelled[_new_label(label.strip(), labelled)] = cards
            elif cards:
                columns.append(cards)
        except MalformedError as error:
            raise MalformedError(f"line {number}: {error}") from None
    for label in ("Talon", "Foundations"):
        if label not in labelled:
            raise MalformedError(f"there is no '{label}:' line")
    position = Position(tuple(columns), labelled["Foundations"], labelled["Talon"], rules)
    _check_pack(position)
    _check_shape(position)
    return position


def _new_label(label: str, seen: dict[str, tuple[Card, ...]]) -> str:
    if label.lower() not in _LABELS:
        raise MalformedError(f"expected 'Talon:' or 'Foundations:', not {label[:20]!r}")
    if _LABELS[label.lower()] in seen:
        raise MalformedError(f"a second '{label}:' line")
    return _LABELS[label.lower()]


def _check_pack(position: Position) -> None:
    piles = (position.deck, position.waste, *position.columns)
    counts = Counter(card for pile in piles for card in pile)
    doubled = " ".join(str(card) for card in PACK if counts[card] > 1)
    missing = " ".join(str(card) for card in PACK if not counts[card])
    faults = [
        f"{fault}: {cards}"
        for fault, cards in (("doubled", doubled), ("missing", missing))
        if cards
    ]
    if faults:
        raise MalformedError("; ".join(faults))


def _check_shape(position: Position) -> None:
    if len(position.columns) != COLUMNS:
        raise MalformedError(f"there are {len(position.columns)} columns, not {COLUMNS}")
    piles = [("the talon", position.deck, DECK_SIZE), ("the foundation", position.waste, 1)]
    piles += [(f"column {i}", pile, COLUMN_HEIGHT) for i, pile in enumerate(position.columns, 1)]
    for name, pile, size in piles:
        if len(pile) != size:
            raise MalformedError(f"{name} has {len(pile)} cards, not {size}")
