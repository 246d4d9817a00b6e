"""The games of a date. Changing these would change every past day's."""

from collections.abc import Callable
from datetime import date, timedelta
from hashlib import sha256

from retro.engine.cards import LAST_DEAL


def day_number(day: date) -> int:
    """YYYYMMDD, which is how the book and a link name a day."""
    return day.year * 10_000 + day.month * 100 + day.day


def numbered_day(number: int) -> date | None:
    try:
        return date(number // 10_000, number // 100 % 100, number % 100)
    except ValueError:
        return None


def latest_day(today: date) -> date:
    """The last whose game can be played. It is already tomorrow in a later time zone."""
    return today + timedelta(1)


def streak_of_days(today: date, is_done: Callable[[date], object]) -> int:
    """Days in a row with a result. Today's can still come, so it breaks nothing."""
    last = today if is_done(today) else today - timedelta(1)
    if last == today and is_done(latest_day(today)):  # The player has flown west since.
        last = latest_day(today)
    days = 0
    while is_done(last - timedelta(days)):
        days += 1
    return days


def hashed_deal(text: str) -> int:
    """The deal of a course's hole, such as `12/3`, or of a day, such as `20270314/pyramid`."""
    return 1 + int.from_bytes(sha256(text.encode("ascii")).digest()[:4], "big") % LAST_DEAL
