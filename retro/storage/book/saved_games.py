"""One game as the book holds it. It can be listed and joined without being unpacked."""

import zlib
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from enum import IntEnum
from itertools import zip_longest
from math import inf
from typing import NamedTuple, Protocol

from retro.storage.book.results import Result

_NOTE_BITS = 12
# The widths of a priority's parts after the first, in order of weight. See `priority_of`.
_PRIORITY_BITS = (4, 19, 12, 16, _NOTE_BITS)
# This bit is set in every priority since version 4. Version 3 compared finished games by revision.
_CURRENT_RULE = 1 << (_NOTE_BITS - 1)
# It is more than any revision, so a game's priority today is above the one that version 3 gave it.
_NO_MERIT = 3 << 17
# Two devices' clocks may differ by this many milliseconds without either being wrong.
CLOCK_SLACK = 60_000


class Status(IntEnum):
    DEALT = 0
    BEGUN = 1
    FINISHED = 2


class SavedGame(NamedTuple):
    id: int
    priority: int
    # When it was last played, in Unix milliseconds.
    played: int
    status: int
    # Its course or day, or else its first deal. Solitude has the game's number here.
    number: int
    # A byte of tags for each deal. They are outside the body, so joining needn't unpack it.
    tags: bytes
    body: bytes


class Record(Protocol):
    """A game that has been unpacked."""

    @property
    def id(self) -> int: ...

    @property
    def finished(self) -> bool: ...

    @property
    def playing(self) -> bool:
        """Whether a deal is in play. A game of Golf is not, between its holes."""

    def as_saved(self) -> SavedGame: ...

    def results(self) -> list[Result]: ...

    def line_of_play(self) -> Sequence[object]:
        """Every deal and move so far, in order. An earlier copy's is the beginning of this."""


def priority_of(
    *, merit: int | None, ended: int, revision: int, moves: int, line: object, notes: int
) -> int:
    """A number that is higher for the one to keep, of two copies of a game.

    A finished copy wins: it is one that has a `merit`. Next comes the one that has `ended` more
    holes. Then of two finished copies the greater merit wins, and of two others the later
    `revision`. Version 1 had no revisions, so its copies are told apart by their `moves`.
    A checksum of the `line` of play breaks a tie. Between copies that were played alike, the one
    with more `notes` wins: tags, a signature, the caddie's verdict.
    """
    checksum = zlib.crc32(repr(line).encode()) & 0xFFFF
    priority, standing = (0, revision) if merit is None else (1, _NO_MERIT + merit)
    parts = (ended, standing, moves, checksum, _CURRENT_RULE + notes)
    for part, bits in zip(parts, _PRIORITY_BITS, strict=True):
        priority = priority << bits | min(part, (1 << bits) - 1)
    return priority


def is_current(priority: int) -> bool:
    """Whether it can be compared with today's priorities, and not only with version 3's."""
    return bool(priority & _CURRENT_RULE)


def is_finished(priority: int) -> bool:
    return bool(priority >> sum(_PRIORITY_BITS))


def revision_in(priority: int) -> int:
    """Of an unfinished game."""
    return (priority >> sum(_PRIORITY_BITS[2:])) % (1 << _PRIORITY_BITS[1])


def joined_copies(first: SavedGame, second: SavedGame) -> SavedGame:
    """Of two copies of one game, the one that is further on, with the tags of both."""
    tags = bytes(a | b for a, b in zip_longest(first.tags, second.tags, fillvalue=0))
    return max(first._replace(tags=tags), second._replace(tags=tags))


def joined_by_id(saved_games: Iterable[SavedGame]) -> dict[int, SavedGame]:
    """A union by id, in the order in which the games first come."""
    joined: dict[int, SavedGame] = {}
    for saved in saved_games:
        other = joined.setdefault(saved.id, saved)
        if other != saved:
            joined[saved.id] = joined_copies(other, saved)
    return joined


def latest_first(saved_games: Iterable[SavedGame]) -> list[SavedGame]:
    return sorted(saved_games, key=lambda saved: (saved.played, saved.id), reverse=True)


def in_order_of_play(
    saved_games: Iterable[SavedGame], recent: Sequence[SavedGame], now: int
) -> list[SavedGame]:
    """By time, but the game that was really played last is first, whatever a wrong clock said.

    That is the first of the `recent` games, unless a later one has come from another device.
    A time in the future is not believed, unless the last game shows that our own clock is behind.
    """
    by_time = latest_first(saved_games)
    if not recent:
        return by_time
    last, known = recent[0], {(saved.id, saved.played) for saved in recent}
    limit = now + CLOCK_SLACK if last.played < now + CLOCK_SLACK else inf
    for at, saved in enumerate(by_time):
        if saved.id == last.id or (saved.played < limit and (saved.id, saved.played) not in known):
            return [saved, *by_time[:at], *by_time[at + 1 :]]
    return by_time


def milliseconds(time: datetime) -> int:
    return max(0, int(time.timestamp() * 1000))


def day_of(played: int) -> date:
    return date.fromtimestamp(played // 1000)
