"""What a file of a book holds. All of a book's files have one format, so any can be joined."""

import struct
import zlib
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from retro.storage.book.balances import Balance, Counted
from retro.storage.book.days import unpacked_days
from retro.storage.book.pages import Page, Stage, joined_pages, latest_first
from retro.storage.book.results import ROW
from retro.storage.formats import Fields, Format, inflated, require

YEAR_3000 = 32_503_680_000_000
_PAGE = struct.Struct("<QQQBIBI")
_BALANCE = struct.Struct("<BI?QQ")
_COUNTED = struct.Struct("<IBB")
# More than any file of ours has.
_MOST_PAGES = 5000


class Contents(NamedTuple):
    # The game played last is first.
    pages: tuple[Page, ...] = ()
    # Results stay packed until they are wanted. One that is here twice counts once.
    rows: bytes = b""
    balances: tuple[Balance, ...] = ()
    fields: Fields = Fields()

    @property
    def days(self) -> frozenset[int]:
        """In the recent file, the numbers of the daily games that were done at the last filing."""
        return unpacked_days(self.fields.get("days", b""))

    def page(self, id: int) -> Page | None:
        return next((page for page in self.pages if page.id == id), None)

    def with_pages(self, pages: Iterable[Page]) -> "Contents":
        """Joined with its own, in order of time."""
        joined = joined_pages((*self.pages, *pages))
        return self._replace(pages=tuple(latest_first(joined.values())))

    def without(self, pages: Collection[Page]) -> "Contents":
        """A game that has changed meanwhile stays."""
        return self._replace(pages=tuple(page for page in self.pages if page not in pages))


def size_of(page: Page) -> int:
    return _PAGE.size + len(page.marks) + len(page.body)


def _dump(contents: Contents) -> bytes:
    pages = b"".join(
        _PAGE.pack(*page[:5], len(page.marks), len(page.body)) + page.marks + page.body
        for page in contents.pages
    )
    fields = contents.fields.updated(pages=pages, results=contents.rows)
    if contents.balances:
        balances = {str(at): _packed_balance(each) for at, each in enumerate(contents.balances)}
        fields = fields.updated(balances=zlib.compress(Fields(balances).dump()))
    return fields.dump()


def _dump_squeezed(contents: Contents) -> bytes:
    """Games that are compressed together take a third of the room of those compressed singly."""
    pages = []
    for page in contents.pages:
        with suppress(ValueError):  # A damaged game is not worth a copy.
            pages.append(page._replace(body=inflated(page.body)))
    whole = _dump(contents._replace(pages=tuple(pages)))
    return Fields(squeezed=zlib.compress(whole, level=4)).dump()


def _packed_balance(balance: Balance) -> bytes:
    release, size, games, stamps, totals, explained, since, until = balance
    fields = Fields().updated(
        balance=_BALANCE.pack(release, size, explained, since, until),
        games=b"".join(_COUNTED.pack(*game) for game in sorted(games)),
        stamps=sorted(stamps),
        totals=totals,
    )
    return fields.dump()


def _parse(body: bytes) -> Contents:
    fields = Fields.parse(body)
    if "squeezed" not in fields:
        return _contents(fields)
    contents = _contents(Fields.parse(inflated(fields["squeezed"])))
    require(len(contents.pages) <= _MOST_PAGES)
    pages = (page._replace(body=zlib.compress(page.body)) for page in contents.pages)
    return contents._replace(pages=tuple(pages))


def _contents(fields: Fields) -> Contents:
    pages, rows = tuple(_pages(fields.pop("pages", b""))), fields.pop("results", b"")
    require(len(rows) % ROW.size == 0)
    balances = Fields.parse(inflated(fields.pop("balances"))) if "balances" in fields else Fields()
    unpacked_days(fields.get("days", b""))  # So that nonsense is found now, as damage.
    return Contents(pages, rows, tuple(map(_unpacked_balance, balances.values())), fields)


def _pages(data: bytes) -> Iterator[Page]:
    at = 0
    while at < len(data):
        id, rank, played, stage, number, mark_count, size = _PAGE.unpack_from(data, at)
        body = at + _PAGE.size + mark_count
        at = body + size
        require(at <= len(data) and stage <= Stage.FINISHED and played < YEAR_3000)
        yield Page(id, rank, played, stage, number, data[body - mark_count : body], data[body:at])


def _unpacked_balance(data: bytes) -> Balance:
    fields = Fields.parse(data)
    release, size, explained, since, until = _BALANCE.unpack(fields.get("balance", b""))
    games = frozenset(map(Counted._make, _COUNTED.iter_unpack(fields.get("games", b""))))
    stamps, totals = frozenset(fields.numbers("stamps")), fields.get("totals", b"")
    return Balance(release, size, games, stamps, totals, explained, since, until)


class BookFiles(NamedTuple):
    """Play reads and writes only `recent`, so that a key costs the same however full a book is."""

    recent: Format[Contents]
    # The latest thousand games and more.
    archive: Format[Contents]
    # Every result. One is filled before the next is begun.
    volumes: tuple[Format[Contents], ...]
    # A second copy of each game that has ended since the archive was last written.
    last: Format[Contents]
    # A second copy of the archive, and then of each volume.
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
            volumes=tuple(file(f"RES{n}") for n in range(1, 10)),
            last=file("LAST"),
            duplicates=tuple(file(f"DUP{n}", _dump_squeezed) for n in range(10)),
        )

    @property
    def main(self) -> tuple[Format[Contents], ...]:
        return self.recent, self.archive, *self.volumes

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
        return zip((self.archive, *self.volumes), self.duplicates, strict=True)
