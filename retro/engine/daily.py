"""The games of a date. Changing these would change every past day's."""

from collections.abc import Callable
from datetime import date, timedelta

from retro.engine.cards import LAST_DEAL
from retro.engine.solitude.challenge import UNWINNABLE
from retro.engine.solitude.rules import LAST_GAME, Mode

ROUND_HOLES = 3
# It shares no factor with LAST_GAME, so no game comes twice in 82 years.
_STRIDE = 7919


def day_number(day: date) -> int:
    """YYYYMMDD, which is the day's Golf course and also its deal."""
    return day.year * 10_000 + day.month * 100 + day.day


def numbered_day(number: int) -> date | None:
    try:
        return date(number // 10_000, number // 100 % 100, number % 100)
    except ValueError:
        return None


def streak_of_days(today: date, result_of: Callable[[date], str]) -> int:
    """Days in a row with a result. Today's can still come, so it breaks nothing."""
    last = today if result_of(today) else today - timedelta(1)
    days = 0
    while result_of(last - timedelta(days)):
        days += 1
    return days


def hashed_deal(text: str) -> int:
    """The deal of a course's hole, such as `12/3`, or of a day, such as `20270314/pyramid`."""
    # Loading OpenSSL takes milliseconds that a start without a course shouldn't pay.
    from hashlib import sha256

    return 1 + int.from_bytes(sha256(text.encode("ascii")).digest()[:4], "big") % LAST_DEAL


def solitude_of(day: date) -> int:
    """A Hard game that can be won."""
    number = 1 + day.toordinal() * _STRIDE % LAST_GAME
    return number + 1 if number in UNWINNABLE[Mode.HARD] else number
