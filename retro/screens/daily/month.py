"""A month of days, as the calendars show it."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.roles import Role
from retro.textmode.geometry import Rect

_FIRST_DAY = date(1980, 1, 1)
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_WEEKS = 6


def days_in_month(day: date) -> list[date]:
    days = (day.replace(day=1) + timedelta(later) for later in range(31))
    return [each for each in days if each.month == day.month]


class Month:
    """The chosen day, which is never later than today."""

    def __init__(self, today: date) -> None:
        self.day = self.today = today

    def follow(self, today: date) -> None:
        """At midnight it moves on, and so does the cursor if it was on today."""
        before, self.today = self.today, today
        self.go_to(today if self.day == before else self.day)

    def go_to(self, day: date) -> None:
        self.day = max(_FIRST_DAY, min(day, self.today))

    def step(self, days: int) -> None:
        self.go_to(self.day + timedelta(days))

    def page_keys(self) -> list[Binding]:
        days = days_in_month(self.day)
        return [
            Binding("PGUP", partial(self.go_to, days[0] - timedelta(1)), "PgUp", button="◄Month"),
            Binding(
                "PGDN",
                partial(self.go_to, days[-1] + timedelta(1)),
                "PgDn",
                "Month",
                button="Month►",
            ),
        ]

    def paint(
        self,
        canvas: Canvas,
        area: Rect,
        mark_of: Callable[[date], tuple[str, Role]],
        click: Callable[[date], object],
    ) -> None:
        """A day has its mark under its number, or with no room for that only the mark's colour."""
        width, height = area.width // len(_WEEKDAYS), min(2, (area.height - 1) // _WEEKS)
        corner = area.below(1).centered(width * len(_WEEKDAYS)).sized(width, height)
        for column, name in enumerate(_WEEKDAYS):
            canvas.centered(corner.moved(column * width, -1), name, "panel heading")
        days = days_in_month(self.day)
        for day in days:
            row, column = divmod(days[0].weekday() + day.day - 1, len(_WEEKDAYS))
            place, is_past = corner.moved(column * width, row * height), day <= self.today
            mark, role = mark_of(day) if is_past else ("", "panel faint")
            own: Role = "panel" if is_past and height > 1 else role
            if day == self.day:
                own = role = "panel choice"
            canvas.fill(place, own)
            canvas.centered(place, f"{day.day:2}", own)
            if is_past:
                if height > 1:
                    canvas.centered(
                        place.row(1), (mark or "·").rjust(2).center(min(width - 1, 6)), role
                    )
                canvas.target(place, partial(click, day))
