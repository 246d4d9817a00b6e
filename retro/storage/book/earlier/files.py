"""The shapes of the files of versions 1 and 2, whatever their game."""

import struct
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from retro.storage.book.contents import YEAR_3000
from retro.storage.book.old_totals import NEVER, Counted, OldTotals
from retro.storage.book.results import Result
from retro.storage.book.saved_games import SavedGame
from retro.storage.formats import Fields, Format, fingerprint, require

_SAVED_GAME = struct.Struct("<IQBII")


class OldSavedGame(NamedTuple):
    """A game in a book of version 2."""

    id: int
    played: int
    number: int
    body: bytes


class OldGame(NamedTuple):
    """A game of either version, in today's form, and how much of it that version had counted."""

    saved: SavedGame
    results: list[Result]
    counted: Counted
    revision: int


def old_saved_games(fields: Fields) -> list[OldSavedGame]:
    data, at, saved_games = fields.get("pages", b""), 0, []
    while at < len(data):
        id, played, status, number, size = _SAVED_GAME.unpack_from(data, at)
        at += _SAVED_GAME.size + size
        require(at <= len(data) and status <= 2 and id < 2**31 and played < YEAR_3000)
        saved_games.append(OldSavedGame(id, played, number, data[at - size : at]))
    return saved_games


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

    return old_file(name, magic, old_saved_games, check, check_inherited, lock="BOOK.LCK")


def first_totals(
    totals: Fields, size: int, games: Sequence[Counted], ids: Sequence[int]
) -> OldTotals:
    """Version 1's, which comes before all else: it kept no dates. `ids` are of its saved games."""
    fingerprints = frozenset((*totals.numbers("stamps"), *ids)) or frozenset([fingerprint(totals)])
    return OldTotals(
        release=1,
        size=size,
        games=frozenset(games),
        fingerprints=fingerprints,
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
    second_game: Callable[[OldSavedGame], OldGame]
    # How many holes, starts and wins some totals have counted.
    size: Callable[[Fields], int]
    # Whether these results give the very same figures as some totals.
    explains: Callable[[Sequence[Result], Fields], bool]

    @property
    def all(self) -> tuple[Format[Any], ...]:
        return *self.first, self.book, self.past
