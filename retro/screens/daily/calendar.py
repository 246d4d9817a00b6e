"""A month of daily games: which were played, how they went, and the way into any of them."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from retro.engine.daily import streak_of_days
from retro.games import Game
from retro.prose import counted
from retro.screens.daily.goals import day_mark, goal_of
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.roles import Role
from retro.screens.framework.screen import Screen
from retro.screens.widgets.bars import paint_backdrop, paint_sheet
from retro.storage.book.days import DayResult
from retro.textmode.geometry import REST, Rect

_FIRST_DAY = date(1980, 1, 1)
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


class Calendar(Screen):
    help_topic = "Daily Games"

    def __init__(
        self,
        app: App,
        game: Game,
        result_of: Callable[[date], DayResult | None],
        play: Callable[[date], None],
    ) -> None:
        super().__init__(app)
        self._game, self._result_of, self._play = game, result_of, play
        self._day = self._today = app.today

    def update(self) -> None:
        """At midnight it moves on, and so does the cursor if it was on today."""
        before, self._today = self._today, self.app.today
        self._go_to(self._today if self._day == before else self._day)

    def bindings(self) -> list[Binding]:
        day, first = self._day, self._day.replace(day=1)
        next_month = (first + timedelta(31)).replace(day=1)
        enter = "Result" if self._result_of(day) else "Play"
        return [
            Binding("LEFT", partial(self._go_to, day - timedelta(1)), "←", repeats=True),
            Binding("RIGHT", partial(self._go_to, day + timedelta(1)), "→", repeats=True),
            Binding("UP", partial(self._go_to, day - timedelta(7)), "↑", repeats=True),
            Binding("DOWN", partial(self._go_to, day + timedelta(7)), "↓", "Day", True, button=""),
            Binding("PGUP", partial(self._go_to, first - timedelta(1)), "PgUp", button="◄"),
            Binding("PGDN", partial(self._go_to, next_month), "PgDn", "Month", button="►"),
            Binding("ENTER", self.after_closing(partial(self._play, day)), "Enter", enter),
            Binding(("ESC", "F10"), self.close, "Esc", "Leave"),
            self.help_key(),
        ]

    def _go_to(self, day: date) -> None:
        self._day = max(_FIRST_DAY, min(day, self._today))

    def paint(self, canvas: Canvas) -> None:
        room = paint_backdrop(canvas, self.program, self.live_keys())
        inside = paint_sheet(canvas, room.centered(60, 19), f"{self._day:%B %Y}")
        width = inside.width // len(_WEEKDAYS)
        _, names, days, rule, foot = inside.split_rows(1, 1, REST, 1, 1)
        corner = days.centered(width * len(_WEEKDAYS)).sized(width, 2)
        for column, name in enumerate(_WEEKDAYS):
            canvas.centered(corner.moved(column * width, -names.height), name, "panel heading")
        day = first = self._day.replace(day=1)
        while day.month == first.month:
            row, column = divmod(first.weekday() + day.day - 1, len(_WEEKDAYS))
            self._paint_day(canvas, corner.moved(column * width, row * 2), day)
            day += timedelta(1)
        canvas.rule(rule)
        streak = counted(streak_of_days(self._today, self._result_of), "day")
        rest = canvas.text(foot.inset(1), f"Streak: {streak}", "panel value").after(1)
        goal, result = goal_of(self._game), self._result_of(self._day)
        legend = goal.legend if len(goal.legend) <= rest.width else goal.legend.partition("  ")[0]
        canvas.right_aligned(rest, legend, "panel faint")
        canvas.announcement = f"{self._day}: {result.score if result else 'not played'}"

    def _paint_day(self, canvas: Canvas, area: Rect, day: date) -> None:
        chosen, result = day == self._day, self._result_of(day)
        role: Role = "panel choice" if chosen else "panel faint" if day > self._today else "panel"
        canvas.fill(area, role)
        canvas.centered(area, f"{day.day:2}", role)
        if day <= self._today:
            if result and not chosen:
                role = "day met" if goal_of(self._game).is_met(result) else "day done"
            mark = day_mark(self._game, result) if result else " ·"
            canvas.centered(area.row(1), mark.center(min(area.width, 6)), role)
            canvas.target(
                area,
                self.after_closing(partial(self._play, day))
                if chosen
                else partial(self._go_to, day),
            )
