"""How today stands across all the games."""

from datetime import date, datetime, time, timedelta
from functools import cached_property
from math import ceil
from typing import Any, NamedTuple

from retro.engine.daily import streak_of_days
from retro.games import GAMES, Game
from retro.storage.book.book import Book
from retro.storage.files import Files


class Today(NamedTuple):
    done: list[Game]
    # Those that have no result. One that was ended with a move left is in neither list.
    to_play: list[Game]
    # Days in a row on which any of the games was done.
    streak: int


class TodayWatcher:
    """It reads only each book's small file of recent games, and counts again if one changes."""

    def __init__(self, files: Files) -> None:
        self._files = files
        self._read_from: list[object] = []
        self._today = Today([], [], 0)

    @cached_property
    def books(self) -> dict[str, Book[Any]]:
        return {name: game.book(self._files) for name, game in GAMES.items()}

    def on(self, today: date) -> Today:
        read_from: list[object] = [today, *(book.recent for book in self.books.values())]
        if read_from != self._read_from:
            days = {name: book.days_done() for name, book in self.books.items()}
            done = [GAMES[name] for name, is_done in days.items() if is_done(today)]
            to_play = [
                GAMES[name]
                for name, book in self.books.items()
                if GAMES[name] not in done and not book.has_result_lately(today)
            ]
            streak = streak_of_days(today, lambda day: any(each(day) for each in days.values()))
            self._read_from, self._today = read_from, Today(done, to_play, streak)
        return self._today


def time_to_midnight(now: datetime) -> str:
    """In real time, so a night on which the clocks change is an hour longer or shorter."""
    midnight = datetime.combine(now.date() + timedelta(1), time(), now.tzinfo)
    hours, minutes = divmod(ceil((midnight.timestamp() - now.timestamp()) / 60), 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"
