"""What a file of a book holds. All of a book's files have one format, so any can be joined."""

import struct
import zlib
from collections.abc import Callable, Collection, Iterable, Iterator, Set
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from retro.storage.book.days import unpacked_days
from retro.storage.book.old_totals import Counted, OldTotals
from retro.storage.book.results import ROW, rows_numbered
from retro.storage.book.saved_games import SavedGame, Status, joined_by_id, latest_first
from retro.storage.formats import Fields, Format, inflated, require

YEAR_3000 = 32_503_680_000_000
_SAVED_GAME = struct.Struct("<QQQBIBI")
_OLD_TOTALS = struct.Struct("<BI?QQ")
_COUNTED = struct.Struct("<IBB")
# More than any file of ours has.
_MOST_GAMES = 5000


class Contents(NamedTuple):
    # The game played last is first.
    saved_games: tuple[SavedGame, ...] = ()
    # Results stay packed until they are wanted. One that is here twice counts once.
    rows: bytes = b""
    old_totals: tuple[OldTotals, ...] = ()
    fields: Fields = Fields()

    @property
    def days(self) -> frozenset[int]:
        """In the recent file, the daily games that were done when games were last archived."""
        return unpacked_days(self.fields.get("days", b""))

    def find(self, id: int) -> SavedGame | None:
        return next((saved for saved in self.saved_games if saved.id == id), None)

    def numbered(self, numbers: Set[int]) -> "Contents":
        """With only the games and results of some deals or courses."""
        saved_games = tuple(saved for saved in self.saved_games if saved.number in numbers)
        return self._replace(saved_games=saved_games, rows=rows_numbered(self.rows, numbers))

    def with_games(self, saved_games: Iterable[SavedGame]) -> "Contents":
        """Joined with its own, in order of time."""
        joined = joined_by_id((*self.saved_games, *saved_games))
        return self._replace(saved_games=tuple(latest_first(joined.values())))

    def without(self, saved_games: Collection[SavedGame]) -> "Contents":
        """A game that has changed meanwhile stays."""
        return self._replace(
            saved_games=tuple(saved for saved in self.saved_games if saved not in saved_games)
        )


def size_of(saved: SavedGame) -> int:
    return _SAVED_GAME.size + len(saved.tags) + len(saved.body)


def _dump(contents: Contents) -> bytes:
    saved_games = b"".join(
        _SAVED_GAME.pack(*saved[:5], len(saved.tags), len(saved.body)) + saved.tags + saved.body
        for saved in contents.saved_games
    )
    fields = contents.fields.updated(pages=saved_games, results=contents.rows)
    if contents.old_totals:
        old_totals = {str(at): _packed_totals(each) for at, each in enumerate(contents.old_totals)}
        fields = fields.updated(balances=zlib.compress(Fields(old_totals).dump()))
    return fields.dump()


def _dump_squeezed(contents: Contents) -> bytes:
    """Games that are compressed together take a third of the room of those compressed singly."""
    saved_games = []
    for saved in contents.saved_games:
        with suppress(ValueError):  # A damaged game is not worth a copy.
            saved_games.append(saved._replace(body=inflated(saved.body)))
    whole = _dump(contents._replace(saved_games=tuple(saved_games)))
    # A key waits for this, and more effort would make rows of results only 3% smaller.
    return Fields(squeezed=zlib.compress(whole, level=4 if saved_games else 1)).dump()


def _packed_totals(state: OldTotals) -> bytes:
    release, size, games, fingerprints, totals, explained, since, until = state
    fields = Fields().updated(
        balance=_OLD_TOTALS.pack(release, size, explained, since, until),
        games=b"".join(_COUNTED.pack(*game) for game in sorted(games)),
        stamps=sorted(fingerprints),
        totals=totals,
    )
    return fields.dump()


def _parse(body: bytes) -> Contents:
    fields = Fields.parse(body)
    if "squeezed" not in fields:
        return _contents(fields)
    contents = _contents(Fields.parse(inflated(fields["squeezed"])))
    require(len(contents.saved_games) <= _MOST_GAMES)
    saved_games = (saved._replace(body=zlib.compress(saved.body)) for saved in contents.saved_games)
    return contents._replace(saved_games=tuple(saved_games))


def _contents(fields: Fields) -> Contents:
    saved_games, rows = tuple(_saved_games(fields.pop("pages", b""))), fields.pop("results", b"")
    require(len(rows) % ROW.size == 0)
    old_totals = (
        Fields.parse(inflated(fields.pop("balances"))) if "balances" in fields else Fields()
    )
    unpacked_days(fields.get("days", b""))  # So that nonsense is found now, as damage.
    return Contents(saved_games, rows, tuple(map(_unpacked_totals, old_totals.values())), fields)


def _saved_games(data: bytes) -> Iterator[SavedGame]:
    at = 0
    while at < len(data):
        id, priority, played, status, number, tag_count, size = _SAVED_GAME.unpack_from(data, at)
        body = at + _SAVED_GAME.size + tag_count
        at = body + size
        require(at <= len(data) and status <= Status.FINISHED and played < YEAR_3000)
        yield SavedGame(
            id, priority, played, status, number, data[body - tag_count : body], data[body:at]
        )


def _unpacked_totals(data: bytes) -> OldTotals:
    fields = Fields.parse(data)
    release, size, explained, since, until = _OLD_TOTALS.unpack(fields.get("balance", b""))
    games = frozenset(map(Counted._make, _COUNTED.iter_unpack(fields.get("games", b""))))
    fingerprints, totals = frozenset(fields.numbers("stamps")), fields.get("totals", b"")
    return OldTotals(release, size, games, fingerprints, totals, explained, since, until)


class BookFiles(NamedTuple):
    """Play reads and writes only `recent`, so that a key costs the same however full a book is."""

    recent: Format[Contents]
    # The latest thousand games and more.
    archive: Format[Contents]
    # Every result. One is filled before the next is begun.
    result_files: tuple[Format[Contents], ...]
    # A second copy of each game that has ended since the archive was last written.
    last: Format[Contents]
    # A second copy of the archive, and then of each file of results.
    duplicates: tuple[Format[Contents], ...]

    @classmethod
    @cache
    def named(cls, stem: str) -> "BookFiles":
        """`stem` is four capitals, such as GOLF."""

        def file(ending: str, dump: Callable[[Contents], bytes] = _dump) -> Format[Contents]:
            name, magic = f"{stem}{ending}.SAV", f"RSB{stem}\x1a".encode()
            # A lock of their own, so that no move waits while another copy flushes a high score.
            return Format(name, magic, Contents(), _parse, dump, lock="BOOK.LCK")

        return cls(
            recent=file("PLAY"),
            archive=file("ARCH"),
            result_files=tuple(file(f"RES{n}") for n in range(1, 10)),
            last=file("LAST"),
            duplicates=tuple(file(f"DUP{n}", _dump_squeezed) for n in range(10)),
        )

    @property
    def main(self) -> tuple[Format[Contents], ...]:
        return self.recent, self.archive, *self.result_files

    @property
    def spares(self) -> tuple[Format[Contents], ...]:
        """They hold nothing that the main files lack, unless one of those was lost."""
        return self.last, *self.duplicates

    @property
    def all(self) -> tuple[Format[Contents], ...]:
        return *self.main, *self.spares

    @property
    def duplicated(self) -> Iterator[tuple[Format[Contents], Format[Contents]]]:
        """Each file that has a duplicate, and that duplicate."""
        return zip((self.archive, *self.result_files), self.duplicates, strict=True)
