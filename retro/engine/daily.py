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
    # Loading OpenSSL takes milliseconds that a start without a course shouldn't pay.
    from hashlib import sha256

    return 1 + int.from_bytes(sha256(text.encode("ascii")).digest()[:4], "big") % LAST_DEAL


def solitude_of(day: date) -> int:
    """A Hard game that can be won."""
    number = 1 + day.toordinal() * _STRIDE % LAST_GAME
    return number + 1 if number in UNWINNABLE[Mode.HARD] else number


def day_of_solitude(number: int, today: date) -> date:
    """The latest day, of those that have come, whose game this is."""
    latest = latest_day(today)
    stands_in = number - 1 in UNWINNABLE[Mode.HARD]
    ordinals = ((each - 1) * pow(_STRIDE, -1, LAST_GAME) for each in {number, number - stands_in})
    return latest - timedelta(min((latest.toordinal() - each) % LAST_GAME for each in ordinals))
