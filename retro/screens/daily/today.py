"""How today stands across all the games."""

from datetime import date, datetime, time, timedelta
from math import ceil
from typing import NamedTuple

from retro.engine.daily import streak_of_days
from retro.games import GAMES, Game
from retro.storage.files import Files


class Today(NamedTuple):
    done: list[Game]
    to_play: list[Game]
    # Days in a row on which any of the games was done.
    streak: int


def today_in(files: Files, today: date) -> Today:
    """It reads only each book's small file of recent games."""
    days = [(game, game.book(files).days_done()) for game in GAMES.values()]
    return Today(
        done=[game for game, is_done in days if is_done(today)],
        to_play=[game for game, is_done in days if not is_done(today)],
        streak=streak_of_days(today, lambda day: any(is_done(day) for _, is_done in days)),
    )


def time_to_midnight(now: datetime) -> str:
    """In real time, so a night on which the clocks change is an hour longer or shorter."""
    midnight = datetime.combine(now.date() + timedelta(1), time(), now.tzinfo)
    hours, minutes = divmod(ceil((midnight.timestamp() - now.timestamp()) / 60), 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"
