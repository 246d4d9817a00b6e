"""Results: the small rows that every figure is worked out from."""

import struct
from collections.abc import Iterable, Iterator, Set
from functools import partial
from itertools import compress
from typing import Literal, NamedTuple, TypeAlias

# Tags say what happened, and only ever turn on. They are plain bits, since an IntFlag would
# take most of the time that the statistics have.
CHOSEN = 1  # The deal was asked for by its number.
MET_BEFORE = 2  # The player had already tried this course, or had help with this number.
HELPED = 4  # By an undo, a hint, the caddie or the lamp, after it had begun.
UNDER_LAMP = 8  # The lamp was on from the first card.
ALREADY_PRACTICE = 16  # Since an earlier hole, or in a release that didn't say why.
COURSE = 32  # Its deals are those of a numbered course, or of a day.
DAILY = 64
STARRED = 128  # A day's game that has its stars. Those of earlier releases don't.
PRACTICE = CHOSEN | MET_BEFORE | HELPED | UNDER_LAMP | ALREADY_PRACTICE

# Outcomes. The last is for a day's game that was ended with a move left.
DEALT, BEGUN, ENDED, WON, ENDED_EARLY = range(5)

Level: TypeAlias = Literal["any", "easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = ("any", "easy", "medium", "hard")

# In place of a score that nobody has worked out.
UNKNOWN = -32768


class Result(NamedTuple):
    """Its identity is its `game` and its `part`. Rows sort in order of time."""

    time: int
    game: int
    # A hole of Golf, counted from 0. Solitude has a row for its first move, and one for its win.
    part: int
    # The priority of the saved game that it came from, which decides between two copies of a row.
    priority: int
    tags: int
    outcome: int
    # The letter of its scoring method or its mode, as a character code.
    method: int
    # Three small numbers in one byte, as `packed_facts` makes it.
    facts: int
    # The course or the day, or else the number of the deal.
    number: int
    score: int = 0
    best: int = UNKNOWN
    caddie: int = UNKNOWN
    # What the player's choices cost beside the caddie's, in tenths.
    # In a game that counts piles, it is those that were left, or 0 if that wasn't kept.
    given_away: int = 0

    @property
    def length(self) -> int:
        """How many parts the game has when it is played out."""
        return self.facts & 15

    @property
    def level(self) -> Level:
        return level_in(self.facts)

    @property
    def stars(self) -> int | None:
        return self.facts >> 6 if self.tags & STARRED else None

    @property
    def practice(self) -> bool:
        return bool(self.tags & PRACTICE)


def packed_facts(length: int, level: Level, stars: int) -> int:
    return length | LEVELS.index(level) << 4 | stars << 6


def level_in(facts: int) -> Level:
    return LEVELS[facts >> 4 & 3]


ResultSet: TypeAlias = dict[tuple[int, int], Result]

ROW = struct.Struct("<QQBQBBBBIhhhH")
_NUMBER_OFFSET = struct.calcsize("<QQBQBBBB")
# Twice as fast as `Result._make`, which matters for twenty thousand rows.
_as_result = partial(tuple.__new__, Result)


def pack_results(results: Iterable[Result]) -> bytes:
    return b"".join(ROW.pack(*result) for result in results)


def unpack_results(rows: bytes) -> Iterator[Result]:
    return map(_as_result, ROW.iter_unpack(rows))


def rows_numbered(rows: bytes, numbers: Set[int]) -> bytes:
    """The rows of some deals or courses, found without unpacking the others."""
    count = len(rows) // ROW.size
    column = bytearray(4 * count)
    for byte in range(4):
        column[byte::4] = rows[_NUMBER_OFFSET + byte :: ROW.size]
    is_wanted = map(numbers.__contains__, struct.unpack(f"<{count}I", column))
    starts = compress(range(0, len(rows), ROW.size), is_wanted)
    return b"".join(rows[at : at + ROW.size] for at in starts)


def add_results(known: ResultSet, results: Iterable[Result]) -> None:
    """A union. Of two copies of a row the one of higher priority stays, with the tags of both."""
    for result in results:
        other = known.setdefault(result[1:3], result)
        if other is not result and other != result:
            ahead = max(result, other, key=lambda row: (row.priority, row._replace(tags=0)))
            known[result[1:3]] = ahead._replace(tags=result.tags | other.tags)
