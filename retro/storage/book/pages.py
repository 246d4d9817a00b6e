"""A page: one game as the book holds it. It can be listed and joined without being unpacked."""

import zlib
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from enum import IntEnum
from itertools import zip_longest
from math import inf
from typing import NamedTuple

_NOTE_BITS = 12
# The widths of a rank's parts after the first, in order of weight. See `rank_of`.
_RANK_BITS = (4, 19, 12, 16, _NOTE_BITS)
# Among the notes of every rank since version 4. Version 3 ranked finished games by revision.
_CURRENT_RULE = 1 << (_NOTE_BITS - 1)
# It is more than any revision, so a game's rank by today's rule is above its rank in version 3.
_NO_MERIT = 3 << 17
# Two devices' clocks may differ by this many milliseconds without either being wrong.
CLOCK_SLACK = 60_000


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
    *, merit: int | None, ended: int, revision: int, moves: int, line: object, notes: int
) -> int:
    """A number that is higher for the one to keep, of two copies of a game.

    A finished copy wins: it is one that has a `merit`. Next comes the one that has `ended` more
    holes. Then of two finished copies the greater merit wins, and of two others the later
    `revision`. Version 1 had no revisions, so its copies are told apart by their `moves`.
    A checksum of the `line` of play breaks a tie. Between copies that were played alike, the one
    with more `notes` wins: marks, a signature, the caddie's verdict.
    """
    checksum = zlib.crc32(repr(line).encode()) & 0xFFFF
    rank, standing = (0, revision) if merit is None else (1, _NO_MERIT + merit)
    parts = (ended, standing, moves, checksum, _CURRENT_RULE + notes)
    for part, bits in zip(parts, _RANK_BITS, strict=True):
        rank = rank << bits | min(part, (1 << bits) - 1)
    return rank


def is_current(rank: int) -> bool:
    """Whether it can be compared with today's ranks, and not only with version 3's."""
    return bool(rank & _CURRENT_RULE)


def is_finished(rank: int) -> bool:
    return bool(rank >> sum(_RANK_BITS))


def revision_in(rank: int) -> int:
    """Of an unfinished game."""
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


def in_order_of_play(pages: Iterable[Page], recent: Sequence[Page], now: int) -> list[Page]:
    """By time, but the game that was really played last is first, whatever a wrong clock said.

    That is the first of the `recent` games, unless a later one has come from another device.
    A time in the future is not believed, unless the last game shows that our own clock is behind.
    """
    by_time = latest_first(pages)
    if not recent:
        return by_time
    last, known = recent[0], {(page.id, page.played) for page in recent}
    limit = now + CLOCK_SLACK if last.played < now + CLOCK_SLACK else inf
    for at, page in enumerate(by_time):
        if page.id == last.id or (page.played < limit and (page.id, page.played) not in known):
            return [page, *by_time[:at], *by_time[at + 1 :]]
    return by_time


def milliseconds(time: datetime) -> int:
    return max(0, int(time.timestamp() * 1000))


def day_of(played: int) -> date:
    return date.fromtimestamp(played // 1000)
