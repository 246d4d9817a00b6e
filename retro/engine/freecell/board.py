"""The boards that Freecell Solver and PySolFC write, as people paste and save them."""

import re
from collections import Counter
from typing import NoReturn

from retro.engine.card_words import WORD, card_in, is_near_miss, numbered_lines, plain_line
from retro.engine.cards import PACK, Card
from retro.engine.columns import NONE_HOME, Column, Homes, home_rank, with_home
from retro.engine.errors import MalformedError
from retro.engine.freecell.rules import CELLS, COLUMNS, STANDARD_RULES, Position, Rules

_HOMES = re.compile(r"(?:foundations?|founds?|homes?)\s*+:", re.I)
_CELLS = re.compile(r"(?:free ?cells?|cells?|fc)\s*+:", re.I)
_COLUMN = re.compile(r"(?:(?:column|col\.?|stack)?\s*+[0-9]\s*+[:.)]|:)", re.I)
_HOME = re.compile(r"(\S)-(\S+)")
_NO_CARD = ("-", "–", "—", "*", "empty", "none")


def parse_board(data: bytes | str, rules: Rules = STANDARD_RULES) -> Position:
    """Read a deal or a game in progress. Raises MalformedError, naming the line or the card."""
    homes: Homes | None = None
    cells: list[Card | None] | None = None
    columns: list[Column] = []
    for number, raw in numbered_lines(data):
        text = plain_line(raw)
        if label := _HOMES.match(text):
            if homes is not None:
                _refuse(number, "a second line of foundations")
            homes = _homes(number, WORD.findall(text[label.end() :]))
        elif label := _CELLS.match(text):
            if cells is not None:
                _refuse(number, "a second line of cells")
            cells = _cards(number, WORD.findall(text[label.end() :]))
            if any(cells[CELLS:]):
                _refuse(number, f"there are only {CELLS} cells")
        elif (column := _column(number, text)) is not None:
            columns.append(column)
    position = Position(
        tuple(columns), tuple([*(cells or ()), *[None] * CELLS][:CELLS]), homes or NONE_HOME, rules
    )
    _check(position)
    return position._replace(columns=(*columns, *[()] * COLUMNS)[:COLUMNS])


def unlisted(position: Position) -> list[Card]:
    """The cards that are in none of its piles."""
    counts = _counts(position)
    return [card for card in PACK if not counts[card]]


def _refuse(number: int, cause: str) -> NoReturn:
    raise MalformedError(f"line {number}: {cause}")


def _cards(number: int, words: list[str]) -> list[Card | None]:
    for word in words:
        if not card_in(word) and word.lower() not in _NO_CARD:
            _refuse(number, f"{word[:20]!r} is not a card")
    return [card_in(word) for word in words]


def _column(number: int, text: str) -> Column | None:
    """None for a blank line, or for words such as a heading, which can't be mistyped cards."""
    label = _COLUMN.match(text)
    words = WORD.findall(text[label.end() if label else 0 :].rstrip("."))
    cards = sum(card_in(word) is not None for word in words)
    near_misses = sum(not card_in(word) and is_near_miss(word) for word in words)
    says_empty = len(words) == 1 and words[0].lower() in _NO_CARD
    if label or says_empty or 3 * cards + 2 * near_misses > len(words):
        return tuple(filter(None, _cards(number, words)))
    return None


def _homes(number: int, words: list[str]) -> Homes:
    """Each is written as `H-5`, `H-0` or `5H`."""
    homes = NONE_HOME
    for word in words:
        parts = _HOME.fullmatch(word)
        if word.lower() in _NO_CARD or (parts and parts[2] == "0" and card_in(f"A{parts[1]}")):
            continue
        card = card_in(parts[2] + parts[1] if parts else word)
        if card is None:
            _refuse(number, f"{word[:20]!r} is not a foundation such as H-5")
        if home_rank(homes, card.suit):
            _refuse(number, f"{word!r} is a second foundation of its suit")
        homes = with_home(homes, card.suit, card.rank)
    return homes


def _counts(position: Position) -> Counter[Card]:
    home = (card for card in PACK if card.rank <= home_rank(position.homes, card.suit))
    piles = (home, filter(None, position.cells), *position.columns)
    return Counter(card for pile in piles for card in pile)


def _check(position: Position) -> None:
    counts, sizes = _counts(position), [len(column) for column in position.columns]
    if not counts:
        raise MalformedError("there are no cards in it")
    faults = {
        "doubled": [card for card in PACK if counts[card] > 1],
        "missing": unlisted(position),
    }
    if named := [
        f"{fault}: {' '.join(map(str, cards))}" for fault, cards in faults.items() if cards
    ]:
        raise MalformedError("; ".join(named))
    if sizes == [COLUMNS] * 6 + [4]:
        raise MalformedError("the layout is written in rows; write one column a line")
    if any(sizes[COLUMNS:]):
        raise MalformedError(f"there are {len(sizes)} columns, not {COLUMNS}")
