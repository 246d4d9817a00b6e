"""Daily games in the book: how one went, and the list of those that are done."""

import zlib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from retro.storage.book.results import UNKNOWN
from retro.storage.formats import Fields, inflated


class DayResult(NamedTuple):
    """A day's first game that was played out, or else its first. Solitude's score is its moves."""

    score: int
    practice: bool = False
    # The game's id, or 0 if an earlier release kept only its total.
    game: int = 0
    # The score of each hole, in a game that has several.
    holes: tuple[int, ...] = ()
    # These are None until the solver or the caddie has played the same cards.
    best: int | None = None
    caddie: int | None = None
    # None for a course, and for a day that was played before stars were earned as they are now.
    stars: int | None = None
    # It was ended with a move left, so the day is not done.
    ended_early: bool = False
    piles: int = 0


def total(scores: Sequence[int | None]) -> int | None:
    """None until every one is known."""
    return None if None in scores or UNKNOWN in scores else sum(filter(None, scores))


def packed_days(numbers: Iterable[int]) -> bytes:
    """The steps between them, so that years of play take a few dozen bytes."""
    steps = (later - earlier for earlier, later in pairwise([0, *sorted(numbers)]))
    return zlib.compress(Fields().updated(steps=steps).dump())


@lru_cache(maxsize=16)
def unpacked_days(data: bytes) -> frozenset[int]:
    """Raises ValueError or struct.error on nonsense."""
    return frozenset(accumulate(Fields.parse(inflated(data)).numbers("steps")) if data else ())
