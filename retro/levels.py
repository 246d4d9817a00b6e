"""The lists of graded deals in config/levels, which tools/grade_deals.py makes."""

import re
from datetime import date
from functools import cache
from itertools import accumulate

from retro.assets import AssetError, read_asset
from retro.storage.book.results import Level

# From Monday. Changing this, or a daily list, would change every past day's game.
_WEEK: tuple[Level, ...] = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")


@cache
def listed_deals(game: str, heading: str) -> list[int]:
    path = f"config/levels/{game}.txt"
    steps = re.search(rf"^\[{heading}\]\s+([0-9][0-9\s]*)", read_asset(path), re.M)
    if not steps:
        raise AssetError(f"{path}: there is no list headed [{heading}]")
    return list(accumulate(map(int, steps[1].split())))


def level_of_day(day: date) -> Level:
    return _WEEK[day.weekday()]


def deal_of_day(game: str, day: date) -> int:
    """The days have lists of their own, so that no other game shows their cards beforehand."""
    level, (weeks, weekday) = level_of_day(day), divmod(day.toordinal() - 1, len(_WEEK))
    deals = listed_deals(game, f"daily {level}")
    return deals[(weeks * _WEEK.count(level) + weekday - _WEEK.index(level)) % len(deals)]
