"""A book's file: its totals, and a page for each game. A page is unpacked only when wanted."""

import struct
from collections.abc import Callable, Iterable
from datetime import date, datetime
from enum import IntEnum
from typing import NamedTuple

from retro.storage.formats import Fields, Format, require

_YEAR_3000 = 32_503_680_000_000
_HEAD = struct.Struct("<IQBII")


class Standing(IntEnum):
    DEALT = 0
    BEGUN = 1
    FINISHED = 2


class Page(NamedTuple):
    id: int
    # When it was last played, in Unix milliseconds.
    played: int
    standing: int
    # What choosing this game again would ask for.
    number: int
    body: bytes


def milliseconds(time: datetime) -> int:
    return max(0, int(time.timestamp() * 1000))


def day_of(played: int) -> date:
    return date.fromtimestamp(played // 1000)


class Contents(NamedTuple):
    """The game played last is first."""

    pages: tuple[Page, ...] = ()
    fields: Fields = Fields()

    def page(self, id: int) -> Page | None:
        return next((page for page in self.pages if page.id == id), None)

    def with_first(self, pages: Iterable[Page]) -> "Contents":
        first = {page.id: page for page in pages}
        others = (page for page in self.pages if page.id not in first)
        return self._replace(pages=(*first.values(), *others))

    def with_amended(self, page: Page) -> "Contents":
        """Its game has not been played, so it keeps its place."""
        return self._replace(pages=tuple(page if p.id == page.id else p for p in self.pages))

    def within(self, most_pages: int, most_bytes: int) -> "Contents":
        kept: list[Page] = []
        for page in self.pages[:most_pages]:
            most_bytes -= _HEAD.size + len(page.body)
            if most_bytes >= 0:
                kept.append(page)
        return self._replace(pages=tuple(kept))


def _dump(contents: Contents) -> bytes:
    pages = [_HEAD.pack(*page[:4], len(page.body)) + page.body for page in contents.pages]
    return contents.fields.updated(pages=b"".join(pages)).dump()


def _parse(body: bytes) -> Contents:
    fields = Fields.parse(body)
    data, at, pages = fields.pop("pages", b""), 0, []
    while at < len(data):
        id, played, standing, number, size = _HEAD.unpack_from(data, at)
        at += _HEAD.size + size
        require(at <= len(data) and standing <= Standing.FINISHED and id < 2**31)
        require(played < _YEAR_3000)
        pages.append(Page(id, played, standing, number, data[at - size : at]))
    return Contents(tuple(pages), fields)


def book_file(name: str, magic: bytes, check: Callable[[Fields], object]) -> Format[Contents]:
    """`check` raises ValueError if the totals are nonsense."""

    def parse(body: bytes) -> Contents:
        contents = _parse(body)
        check(contents.fields)
        return contents

    # A lock of their own, so that no move waits while another copy flushes a high score.
    return Format(name, magic, Contents(), parse, _dump, lock="BOOK.LCK")
