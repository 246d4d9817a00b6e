"""Numbered courses of nine holes. Changing this would renumber every course."""

from retro.engine.cards import LAST_DEAL
from retro.engine.errors import MalformedError
from retro.engine.golf.rules import MOST_HOLES

LAST_COURSE = 2**31 - 1


def course_deal(course: int, hole: int) -> int:
    """The deal number of a course's hole, counted from 1. Raises MalformedError."""
    # Loading OpenSSL takes milliseconds that a start without a course shouldn't pay.
    from hashlib import sha256

    if not 1 <= course <= LAST_COURSE:
        raise MalformedError(f"Golf courses are numbered 1 to {LAST_COURSE}, not {course}")
    if not 1 <= hole <= MOST_HOLES:
        raise MalformedError(f"a course has holes 1 to {MOST_HOLES}, not {hole}")
    digest = sha256(f"{course}/{hole}".encode("ascii")).digest()
    return 1 + int.from_bytes(digest[:4], "big") % LAST_DEAL
