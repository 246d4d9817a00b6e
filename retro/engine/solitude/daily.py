"""Each day's game of Solitude. Changing this would change every past day's."""

from datetime import date, timedelta

from retro.engine.daily import latest_day
from retro.engine.solitude.challenge import UNWINNABLE
from retro.engine.solitude.rules import LAST_GAME, Mode

# It shares no factor with LAST_GAME, so no game comes twice in 82 years.
_STRIDE = 7919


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
