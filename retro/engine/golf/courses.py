"""Numbered courses of nine holes. Changing this would renumber every course."""

from retro.engine.daily import hashed_deal
from retro.engine.errors import MalformedError
from retro.engine.golf.rules import MOST_HOLES

LAST_COURSE = 2**31 - 1
# A day's round is the first holes of the course that has the day's number.
ROUND_HOLES = 3


def course_deal(course: int, hole: int) -> int:
    """The deal number of a course's hole, counted from 1. Raises MalformedError."""
    if not 1 <= course <= LAST_COURSE:
        raise MalformedError(f"Golf courses are numbered 1 to {LAST_COURSE}, not {course}")
    if not 1 <= hole <= MOST_HOLES:
        raise MalformedError(f"a course has holes 1 to {MOST_HOLES}, not {hole}")
    return hashed_deal(f"{course}/{hole}")


def course_deals(course: int, daily: bool) -> list[int]:
    holes = ROUND_HOLES if daily else MOST_HOLES
    return [course_deal(course, hole) for hole in range(1, holes + 1)]
