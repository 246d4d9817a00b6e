"""Finds the talon, the foundation and the columns among the lines of a pasted board."""

from typing import NamedTuple, NoReturn

from retro.engine.cards import PACK, Card
from retro.engine.errors import MalformedError
from retro.engine.golf.board_lines import Kind, Line, board_lines, names_a_pile
from retro.engine.golf.rules import COLUMN_HEIGHT, COLUMNS, DECK_SIZE

_LAID_OUT = COLUMNS * COLUMN_HEIGHT


class Piles(NamedTuple):
    talon: tuple[Card, ...]
    foundation: tuple[Card, ...]
    columns: tuple[tuple[Card, ...], ...]


def find_piles(data: bytes | str) -> Piles:
    """Other text is passed over only where it can't be a pile with a mistake in it."""
    lines = board_lines(data)
    text = [line for line in lines if line.kind is Kind.TEXT]
    for line in text:
        if not line.label and line.is_mistyped_cards:
            _blame(line)
    talon, foundation = _labelled(Kind.TALON, lines), _labelled(Kind.FOUNDATIONS, lines)
    columns = [line for line in lines if line.kind is Kind.COLUMN]
    # PySolFC leaves out an empty talon. If no card has been played, it was more likely lost.
    if not talon and foundation and sum(len(line.words) for line in columns) < _LAID_OUT:
        talon = foundation._replace(kind=Kind.TALON, words=())
    if not talon or not foundation:
        raise MalformedError(f"there is no '{'Foundations' if talon else 'Talon'}:' line")
    if sum(bool(column.words) for column in columns) >= COLUMNS:
        columns = [column for column in columns if column.words]
    if sum(len(line.words) for line in (talon, foundation, *columns)) == len(PACK):
        talon = _unwrapped(talon, DECK_SIZE, columns)
        foundation = _unwrapped(foundation, 1, columns)
    else:
        all_listed = len(columns) >= COLUMNS
        columns = columns if all_listed else _with_blanks(columns, lines, talon, foundation)
        _check_text(text, talon, foundation, columns, all_listed)
    _check_numbers(columns)
    deck, base = talon.cards, foundation.cards
    if foundation.says_empty and len(deck) == DECK_SIZE + 1:
        deck, base = deck[1:], deck[:1]  # KPat, before it has turned the first card.
    return Piles(deck, base, tuple(column.cards for column in columns))


def _refuse(line: Line, cause: str) -> NoReturn:
    raise MalformedError(f"line {line.number}: {cause}")


def _blame(line: Line) -> NoReturn:
    if not line.strays:
        _refuse(line, f"expected 'Talon:' or 'Foundations:', not {line.label[:20]!r}")
    if names_a_pile(line.strays[0]):
        _refuse(line, "the talon, the foundation and each column need a line of their own")
    _refuse(line, f"{line.strays[0][:20]!r} is not a card")


def _labelled(kind: Kind, lines: list[Line]) -> Line | None:
    found = [line for line in lines if line.kind is kind]
    for line in found:
        if line.strays:
            _blame(line)
    if len(found) > 1:
        _refuse(found[1], f"a second '{found[1].label}:' line")
    if found:
        return found[0]
    for line in lines:
        if line.kind is Kind.TEXT and names_a_pile(line.label) is kind:
            _blame(line)
    for line in lines:
        if line.kind is Kind.TEXT and line.label and line.words and not line.strays:
            _blame(line)
    return None


def _unwrapped(pile: Line, size: int, columns: list[Line]) -> Line:
    """A whole deal shows where a mail has wrapped a pile. Its rest is taken out of `columns`."""
    below = pile.number + 1
    for line in list(columns):
        if line.number == below and len(pile.words) < size and len(columns) > COLUMNS:
            pile, below = pile._replace(words=pile.words + line.words), below + 1
            columns.remove(line)
    return pile


def _with_blanks(columns: list[Line], lines: list[Line], *labelled: Line) -> list[Line]:
    """KPat writes an empty column as a blank line, in the seven that follow the labels."""
    numbers = [line.number for line in lines]
    first, last = sorted(numbers.index(line.number) for line in labelled)
    if last - first > 1:  # Where blank lines are spacing, they say nothing.
        return columns
    for start in (last + 1, *map(lines.index, columns[:1])):
        seven = [line for line in lines[start:][:COLUMNS] if line.kind in (Kind.COLUMN, Kind.BLANK)]
        if len(seven) == COLUMNS and set(columns) <= set(seven):
            return seven
    return columns


def _check_text(
    text: list[Line], talon: Line, foundation: Line, columns: list[Line], all_listed: bool
) -> None:
    """Cards are missing. Text that lies where they could be must not look like them."""
    numbers = [line.number for line in (talon, foundation, *columns)]
    first, last = min(numbers), max(*numbers, talon.number + 1)
    if len(columns) < COLUMNS:
        first, last = first - (first not in numbers[:2]), last + 2 * (COLUMNS - len(columns))
    elif not all_listed:
        last += 1
    for line in text:
        if first <= line.number <= last and line.may_be_cards:
            _blame(line)


def _check_numbers(columns: list[Line]) -> None:
    """Moves name columns by their order, so any numbers must agree with it."""
    if len(columns) > COLUMNS or not any(column.label for column in columns):
        return
    for expected, column in enumerate(columns, 0 if columns[0].label == "0" else 1):
        if column.label != str(expected):
            _refuse(column, f"the columns are numbered, but this one is not number {expected}")
