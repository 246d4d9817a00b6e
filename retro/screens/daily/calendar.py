"""A month of one game's dailies: which were played, how they went, and the way into any of them."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any

from retro.engine.daily import streak_of_days
from retro.games import Game
from retro.prose import counted
from retro.screens.daily.goals import PRACTICE_MARK, TICK, day_mark, day_verdict, stars_of
from retro.screens.daily.month import Month, days_in_month
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.roles import Role
from retro.screens.framework.screen import Screen
from retro.screens.widgets.bars import paint_backdrop, paint_sheet
from retro.storage.book.book import Book
from retro.storage.book.days import DayResult
from retro.textmode.geometry import REST


class Calendar(Screen):
    help_topic = "Daily Games"

    def __init__(self, app: App, game: Game, book: Book[Any], play: Callable[[date], None]) -> None:
        super().__init__(app)
        self._game, self._book, self._play = game, book, play
        self._results: dict[date, DayResult | None] = {}
        self._month = Month(app.today)
        self._streak: tuple[date | None, int] = None, 0

    def update(self) -> None:
        self._month.follow(self.app.today)

    def bindings(self) -> list[Binding]:
        step, day = self._month.step, self._month.day
        enter = "Result" if self._result_of(day) else "Play"
        return [
            Binding("LEFT", partial(step, -1), "←", repeats=True),
            Binding("RIGHT", partial(step, 1), "→", repeats=True),
            Binding("UP", partial(step, -7), "↑", repeats=True),
            Binding("DOWN", partial(step, 7), "↓", "Day", True, button=""),
            *self._month.page_keys(),
            Binding("ENTER", partial(self._choose, day), "Enter", enter),
            Binding(("ESC", "F10"), self.close, "Esc", "Leave"),
            self.help_key(),
        ]

    def _choose(self, day: date) -> None:
        if day == self._month.day:
            self.close()
            self._play(day)
        self._month.go_to(day)

    def _result_of(self, day: date) -> DayResult | None:
        """Results are read a month at a time, since all of a long past would take too long."""
        if day not in self._results:
            days = days_in_month(day)
            self._results |= dict.fromkeys(days) | self._book.results_on(*days)
        return self._results[day]

    def _mark(self, day: date) -> tuple[str, Role]:
        if result := self._result_of(day):
            role: Role = "day met" if stars_of(self._game, result) else "day done"
            return day_mark(self._game, result), role
        return "", "panel"

    def paint(self, canvas: Canvas) -> None:
        month, room = self._month, paint_backdrop(canvas, self.program, self.live_keys())
        inside = paint_sheet(canvas, room.centered(66, 20), f"{month.day:%B %Y}")
        days, rule, chosen, foot = inside.below(inside.height > 16).split_rows(REST, 1, 1, 1)
        month.paint(canvas, days, self._mark, self._choose)
        canvas.rule(rule)
        result = self._result_of(month.day)
        words = day_verdict(self._game, result) if result else "Not played."
        canvas.centered(chosen, words, "panel value")
        if self._streak[0] != month.today:
            self._streak = month.today, streak_of_days(month.today, self._book.days_done())
        rest = canvas.text(foot.inset(1), f"Streak: {counted(self._streak[1], 'day')}", "panel key")
        legend = f"{TICK} Done  {PRACTICE_MARK} Practice"
        if not canvas.bounds.narrow:
            legend = f"{TICK} Done, no star  - Ended early  {PRACTICE_MARK} Practice"
        canvas.right_aligned(rest, legend, "panel faint")
        canvas.announcement = f"{month.day}: {words}"
