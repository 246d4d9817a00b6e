"""A page: one game as the book holds it. It can be listed and joined without being unpacked."""

import zlib
from collections.abc import Iterable
from datetime import date, datetime
from enum import IntEnum
from itertools import zip_longest
from typing import NamedTuple

_NOTE_BITS = 12
# The widths of a rank's parts after the first, in order of weight. See `rank_of`.
_RANK_BITS = (4, 19, 12, 16, _NOTE_BITS)


class Stage(IntEnum):
    DEALT = 0
    BEGUN = 1
    FINISHED = 2


class Page(NamedTuple):
    id: int
    rank: int
    # When it was last played, in Unix milliseconds.
    played: int
    stage: int
    # As its results have it.
    number: int
    # A byte for each part. They are outside the body so that any game's can be added up.
    marks: bytes
    body: bytes


def rank_of(
    *, final: bool, closed: int, revision: int, moves: int, line: object, notes: int
) -> int:
    """A number that is higher for the copy of a game that is further on.

    One that is `final` can never change again, and comes first. Then come the most holes `closed`
    for good, and the latest `revision`. Version 1 had no revisions, so its copies are told apart
    by their `moves`. A checksum of the `line` of play breaks a tie. Between copies that were played
    alike, the one with more `notes` wins: marks, a signature, the caddie's verdict.
    """
    checksum = zlib.crc32(repr(line).encode()) & 0xFFFF
    rank = int(final)
    for part, bits in zip((closed, revision, moves, checksum, notes), _RANK_BITS, strict=True):
        rank = rank << bits | min(part, (1 << bits) - 1)
    return rank


def is_final(rank: int) -> bool:
    return bool(rank >> sum(_RANK_BITS))


def revision_in(rank: int) -> int:
    return (rank >> sum(_RANK_BITS[2:])) % (1 << _RANK_BITS[1])


def joined_page(first: Page, second: Page) -> Page:
    """Of two copies of one game, the one that is further on, with the marks of both."""
    marks = bytes(a | b for a, b in zip_longest(first.marks, second.marks, fillvalue=0))
    return max(first._replace(marks=marks), second._replace(marks=marks))


def joined_pages(pages: Iterable[Page]) -> dict[int, Page]:
    """A union by id, in the order in which the games first come."""
    joined: dict[int, Page] = {}
    for page in pages:
        other = joined.setdefault(page.id, page)
        if other != page:
            joined[page.id] = joined_page(other, page)
    return joined


def latest_first(pages: Iterable[Page]) -> list[Page]:
    return sorted(pages, key=lambda page: (page.played, page.id), reverse=True)


def milliseconds(time: datetime) -> int:
    return max(0, int(time.timestamp() * 1000))


def day_of(played: int) -> date:
    return date.fromtimestamp(played // 1000)
