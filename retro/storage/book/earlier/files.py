"""The shapes of the files of versions 1 and 2, whatever their game."""

import struct
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from retro.storage.book.balances import NEVER, Balance, Counted
from retro.storage.book.contents import YEAR_3000
from retro.storage.book.pages import Page
from retro.storage.book.results import Result
from retro.storage.formats import Fields, Format, require, stamp

_PAGE = struct.Struct("<IQBII")


class OldPage(NamedTuple):
    """A game in a book of version 2."""

    id: int
    played: int
    number: int
    body: bytes


class OldGame(NamedTuple):
    """A game of either version, in today's form, and how much of it that version had counted."""

    page: Page
    results: list[Result]
    counted: Counted
    revision: int


def old_pages(fields: Fields) -> list[OldPage]:
    data, at, pages = fields.get("pages", b""), 0, []
    while at < len(data):
        id, played, stage, number, size = _PAGE.unpack_from(data, at)
        at += _PAGE.size + size
        require(at <= len(data) and stage <= 2 and id < 2**31 and played < YEAR_3000)
        pages.append(OldPage(id, played, number, data[at - size : at]))
    return pages


def old_file(
    name: str, magic: bytes, *checks: Callable[[Fields], object], lock: str = "RETRO.LCK"
) -> Format[Fields]:
    """Each check raises ValueError or struct.error on nonsense."""

    def parse(body: bytes) -> Fields:
        fields = Fields.parse(body)
        for check in checks if fields else ():
            check(fields)
        return fields

    return Format(name, magic, Fields(), parse, Fields.dump, lock)


def old_book(name: str, magic: bytes, check: Callable[[Fields], object]) -> Format[Fields]:
    def check_inherited(fields: Fields) -> object:
        fields.numbers("old_games")
        return check(Fields.parse(fields.get("inherited", b"")))

    return old_file(name, magic, old_pages, check, check_inherited, lock="BOOK.LCK")


def first_balance(
    totals: Fields, size: int, games: Sequence[Counted], ids: Sequence[int]
) -> Balance:
    """Version 1's, which comes before all else: it kept no dates. `ids` are of its saved games."""
    stamps = frozenset((*totals.numbers("stamps"), *ids)) or frozenset([stamp(totals)])
    return Balance(
        release=1,
        size=size,
        games=frozenset(games),
        stamps=stamps,
        totals=totals.dump(),
        explained=False,
        since=NEVER,
        until=0,
    )


class OldFiles(NamedTuple):
    """One game's files in the earlier releases, and how to read them."""

    # Version 1's, with its statistics last.
    first: tuple[Format[Fields], ...]
    # Version 2's.
    book: Format[Fields]
    past: Format[Fields]
    # From those files, the times they were written and the settings: the games, with the one
    # that version 1 would open first.
    first_games: Callable[[Sequence[Fields], Sequence[int], Fields], list[OldGame]]
    # Raises ValueError or struct.error on nonsense.
    second_game: Callable[[OldPage], OldGame]
    # How many holes, starts and wins some totals have counted.
    size: Callable[[Fields], int]
    # Whether these results give the very same figures as some totals.
    explains: Callable[[Sequence[Result], Fields], bool]

    @property
    def all(self) -> tuple[Format[Any], ...]:
        return *self.first, self.book, self.past
