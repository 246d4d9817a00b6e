"""The games of a date. Changing these would change every past day's."""

from datetime import date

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


def solitude_of(day: date) -> int:
    """A Hard game that can be won."""
    number = 1 + day.toordinal() * _STRIDE % LAST_GAME
    return number + 1 if number in UNWINNABLE[Mode.HARD] else number
