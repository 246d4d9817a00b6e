"""The card that a daily game or a course ends on. It lies on the table, under the table's keys."""

from collections.abc import Iterable
from datetime import date, timedelta
from functools import partial
from typing import Any, NamedTuple

from retro.engine.daily import day_number, streak_of_days
from retro.games import GAMES, Game
from retro.prose import counted
from retro.screens.common.opening import open_game
from retro.screens.daily import trophies
from retro.screens.daily.goals import (
    course_verdict,
    day_mark,
    day_verdict,
    made,
    stars_for_a_friend,
    stars_of,
)
from retro.screens.daily.today import TodayWatcher, time_to_midnight
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Action, Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.open_request import OpenRequest
from retro.screens.framework.outside import CopyLink
from retro.screens.framework.roles import PANEL, Role
from retro.screens.widgets.bars import fits
from retro.screens.widgets.buttons import SIDEWAYS_ROWS
from retro.screens.widgets.feedback import Feedback
from retro.screens.widgets.keys import keys_height, paint_keys
from retro.storage.book.book import Book
from retro.storage.book.days import DayResult
from retro.textmode.geometry import REST, Rect

_WIDTH, _WEEK = 55, 7
# The trophy with two lines of words, and the seven days with a rule above and a line below.
_RESULT_ROWS, _WEEK_ROWS = trophies.ROWS + 2, 4


class Finished(NamedTuple):
    """A game that gets a card."""

    result: DayResult
    # None for a course.
    day: date | None
    # What a friend is told that it was, and the link that plays it.
    name: str
    link: str
    review: Action
    again: Action
    # A second line, under the verdict.
    remark: str = ""

    @classmethod
    def daily(
        cls, game: Game, day: date, result: DayResult, review: Action, again: Action
    ) -> "Finished":
        link = f"{game.name}/day/{day_number(day)}"
        return cls(result, day, f"Daily {game.title}, {day}", link, review, again)


def _holes(result: DayResult) -> str:
    return f"Holes: {' '.join(map(str, result.holes))}"


class ResultCard:
    def __init__(self, app: App, game: Game, book: Book[Any], feedback: Feedback) -> None:
        self._app, self._game, self._book, self._feedback = app, game, book, feedback
        self._today = TodayWatcher(app.files)
        self._finished: Finished | None = None
        # The result that is to be copied as soon as it is complete.
        self._to_copy: int | None = None
        self._week: dict[date, DayResult | None] = {}
        self._streak = 0
        self._read_from: object = None
        self._next: Game | None = None

    @property
    def showing(self) -> bool:
        return self._finished is not None

    def show(self, finished: Finished | None) -> None:
        """Painting reads no files, so this is called after each event."""
        self._finished = finished
        if not finished or finished.result.game != self._to_copy:
            self._to_copy = None
        elif finished.result.caddie is not None:
            self._copy(finished)
        if finished and finished.day:
            self._read_days(self._app.today)

    def _read_days(self, today: date) -> None:
        days = [today - timedelta(ago) for ago in reversed(range(_WEEK))]
        if self._read_from != (read_from := (today, self._book.recent)):
            self._read_from = read_from
            self._week = dict.fromkeys(days) | self._book.results_on(*days)
            self._streak = streak_of_days(today, self._book.days_done())
        games, to_play = list(GAMES.values()), self._today.on(today).to_play
        at = games.index(self._game)
        self._next = next((game for game in games[at:] + games[:at] if game in to_play), None)

    def in_words(self) -> str:
        assert self._finished
        return " ".join(self._words(self._finished))

    def _words(self, finished: Finished) -> tuple[str, str]:
        result = finished.result
        if finished.day:
            return day_verdict(self._game, result), finished.remark
        caddie = "" if result.caddie is None else f" The caddie made {result.caddie}."
        return course_verdict(self._game, result), f"Total {result.score}.{caddie}"

    def bindings(self) -> list[Binding]:
        if not (finished := self._finished):
            return []
        keys = [Binding("F4", finished.review, "F4", "Review")]
        if self._app.outside.abilities.copies_links:
            keys.append(Binding("C", partial(self._copy, finished), "C", "Copy"))
        keys.append(Binding("A", finished.again, "A", "Play Again"))
        if finished.day and (game := self._next):
            words = "Today's" if game is self._game else f"Next: {game.title}"
            button = words if game is self._game else "Next Game"
            keys.append(Binding("N", partial(self._play_today, game), "N", words, button=button))
        return keys

    def _copy(self, finished: Finished) -> None:
        result, self._to_copy = finished.result, None
        if not finished.day and result.caddie is None:
            self._to_copy = result.game
            self._feedback.say("It will be copied as soon as the caddie has finished.")
            return
        lines = [f"{finished.name}, Practice" if result.practice else finished.name]
        if result.holes:
            lines.append(_holes(result))
        stars = f"{stars_for_a_friend(self._game, result)} {made(self._game, result)}"
        lines.append(stars if finished.day else self._words(finished)[1])
        self._feedback.clear()
        self._app.request(CopyLink(finished.link, "\n".join(lines)))

    def _play_today(self, game: Game) -> None:
        self._app.pop()
        open_game(self._app, game, OpenRequest(mode="today"))

    def paint(self, canvas: Canvas, area: Rect, keys: Iterable[Binding]) -> None:
        """`keys` are its own as the table shows them. Spare rows become margins."""
        assert self._finished
        finished, narrow = self._finished, canvas.bounds.narrow
        width = min(_WIDTH, area.width)
        sideways = self._app.tapping and not narrow
        key_rows = SIDEWAYS_ROWS if sideways else keys_height(self.bindings(), width - 2, narrow)
        week_rows = _WEEK_ROWS if finished.day else 0
        least = _RESULT_ROWS + week_rows + key_rows + 3
        margin = min(4 if finished.day else 3, max(0, area.height - least))
        box = area.centered(width, least + margin)
        canvas.target(box, lambda: None)
        inside = canvas.window(box, self._title(finished))
        result, week, rule, foot = inside.split_rows(REST, week_rows + (margin > 3), 1, key_rows)
        self._paint_result(canvas, result, finished, margin)
        if finished.day:
            self._paint_week(canvas, week)
        canvas.rule(rule)
        paint_keys(canvas, foot, list(keys), PANEL)

    def _title(self, finished: Finished) -> str:
        if not (day := finished.day):
            return finished.name.partition(",")[0]
        if day == self._app.today:
            return f"Today's {self._game.title}"
        return f"{self._game.title}, {day.day} {day:%B %Y}"

    def _paint_result(self, canvas: Canvas, area: Rect, finished: Finished, margin: int) -> None:
        result, (verdict, detail) = finished.result, self._words(finished)
        _, art, _, words = area.split_rows(margin > 0, trophies.ROWS, margin > 1, REST)
        # A course has a cup for what would be three stars.
        stars = stars_of(self._game, result)
        if finished.day:
            trophies.paint_stars(canvas, art, stars)
        else:
            trophies.paint_total(canvas, art, result.score, has_cup=bool(stars))
        canvas.centered(words, verdict, "panel good" if stars else "panel value")
        canvas.centered(words.row(1), detail, "panel")
        # In forty columns the card hides the scorecard.
        if (
            result.holes
            and canvas.bounds.narrow
            and margin > 2
            and fits(_holes(result), words.row(2))
        ):
            canvas.centered(words.row(2), _holes(result), "panel")

    def _paint_week(self, canvas: Canvas, area: Rect) -> None:
        rule, names, tiles, _, line = area.split_rows(1, 1, 1, REST, 1)
        canvas.rule(rule)
        pitch = area.width // _WEEK
        first = names.centered(pitch * _WEEK).sized(pitch)
        now = self._app.outside.now()
        for at, (day, result) in enumerate(self._week.items()):
            name, is_today = first.moved(pitch * at), day == now.date()
            canvas.centered(name, f"{day:%a}", "panel value" if is_today else "panel faint")
            tile = name.moved(0, tiles.y - names.y).centered(5)
            if result is None:
                canvas.centered(tile, "·", "panel faint")
            else:
                role: Role = "day met" if stars_of(self._game, result) else "day done"
                canvas.text(tile, day_mark(self._game, result).center(tile.width), role)
        waits = self._next is self._game
        coming = "Today's is ready" if waits else f"Next in {time_to_midnight(now)}"
        line = line.centered(pitch * _WEEK).inset(0 if canvas.bounds.narrow else 1)
        canvas.text(line, f"Streak: {counted(self._streak, 'day')}", "panel key")
        canvas.right_aligned(line, coming, "panel")
