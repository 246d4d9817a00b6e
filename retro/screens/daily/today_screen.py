"""Today: every game's daily with its stars, the streak, and a calendar of them all."""

from datetime import date
from functools import partial

from retro.engine.daily import day_number
from retro.games import GAMES, Game
from retro.prose import counted
from retro.screens.common.opening import open_game
from retro.screens.daily.goals import (
    MOST_STARS,
    PRACTICE_MARK,
    STAR,
    TICK,
    day_verdict,
    made,
    stars_for_a_friend,
    stars_of,
)
from retro.screens.daily.month import Month, days_in_month
from retro.screens.daily.today import TodayWatcher
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.open_request import OpenRequest
from retro.screens.framework.outside import CopyLink
from retro.screens.framework.roles import Role
from retro.screens.framework.screen import Screen
from retro.screens.widgets.bars import paint_backdrop
from retro.screens.widgets.buttons import BUTTON_ROWS, paint_slab, row_role
from retro.screens.widgets.fireworks import paint_fireworks
from retro.screens.widgets.list_cursor import ListCursor
from retro.screens.widgets.win_show import FINALE_FRAMES
from retro.storage.book.days import DayResult
from retro.storage.book.saved_games import Status
from retro.textmode.events import key_for
from retro.textmode.geometry import REST, Rect


def results_in_words(watcher: TodayWatcher, day: date, today: date) -> str:
    """For a chat. The stars come first, so that they line up in any font."""
    lines, stars = [], 0
    for name, book in watcher.books.items():
        if result := book.results_on(day).get(day):
            game, practice = GAMES[name], " (Practice)" if result.practice else ""
            lines.append(f"{stars_for_a_friend(game, result)} {game.title}{practice}")
            stars += stars_of(game, result)
    streak = f" Streak: {counted(watcher.on(today).streak, 'day')}." if day == today else ""
    total = f"{stars} of {MOST_STARS * len(GAMES)} stars.{streak}"
    return "\n".join([f"Retro Solitaire, {day}", *lines, total])


class TodayScreen(Screen):
    help_topic, route_name = "Daily Games", "today"

    def __init__(self, app: App, watcher: TodayWatcher) -> None:
        super().__init__(app)
        self._watcher, self._games = watcher, list(GAMES.values())
        self._month, self._cursor = Month(app.today), ListCursor(len(GAMES))
        self._results: dict[str, dict[date, DayResult]] = {}
        self._read_from: object = None
        # The frame at which the fireworks for a full day began.
        self._cheering_since: int | None = None
        self.update()
        for game in self._today.to_play[:1]:
            self._cursor.go_to(self._games.index(game))

    def update(self) -> None:
        self._month.follow(self.app.today)
        self._today, days = self._watcher.on(self._month.today), days_in_month(self._month.day)
        if self._read_from != (
            read_from := (days[0], [b.recent for b in self._watcher.books.values()])
        ):
            self._read_from = read_from
            self._results = {
                name: book.results_on(*days) for name, book in self._watcher.books.items()
            }
        if (
            len(self._today.done) == len(GAMES)
            and self._cheering_since is None
            and not self.app.outside.reduced_motion
        ):
            self._cheering_since = self.app.frame

    def follow(self) -> bool:
        before = self._read_from
        if not self.covered:
            self.update()
        if self._read_from is not before:
            self.app.repaint()
        return False

    def tick(self) -> None:
        if (
            self._cheering_since is not None
            and self.app.frame - self._cheering_since <= FINALE_FRAMES
        ):
            self.app.repaint()

    def _played(self, day: date) -> list[tuple[Game, DayResult]]:
        return [(GAMES[name], days[day]) for name, days in self._results.items() if day in days]

    def bindings(self) -> list[Binding]:
        month, game = self._month, self._games[self._cursor.at]
        enter = "Result" if month.day in self._results[game.name] else "Play"
        keys = [
            *(Binding(key_for(each.key), partial(self._play, each)) for each in self._games),
            *self._cursor.bindings("Game"),
            Binding("LEFT", partial(month.step, -1), "←", repeats=True),
            Binding("RIGHT", partial(month.step, 1), "→", "Day", True, button=""),
            *month.page_keys(),
            Binding("ENTER", partial(self._play, game), "Enter", enter, button=""),
        ]
        if self._played(month.day) and self.app.outside.abilities.copies_links:
            keys.append(Binding(("C", "R"), self._copy, "C", "Copy"))
        return [*keys, Binding(("ESC", "F10"), self.close, "Esc", "Leave"), self.help_key()]

    def _play(self, game: Game) -> None:
        self._cursor.go_to(self._games.index(game))
        day, today = self._month.day, self._month.today
        open_game(
            self.app,
            game,
            OpenRequest(mode="today") if day == today else OpenRequest(day_number(day), "day"),
        )

    def _copy(self) -> None:
        self.app.request(
            CopyLink("", results_in_words(self._watcher, self._month.day, self._month.today))
        )

    def _done(self, day: date) -> int:
        return sum(not result.ended_early for _, result in self._played(day))

    def _stars(self, day: date) -> int:
        return sum(stars_of(*each) for each in self._played(day))

    def _is_full(self, day: date) -> bool:
        return self._done(day) == len(GAMES)

    def _mark(self, day: date) -> tuple[str, Role]:
        if self._played(day):
            mark = (
                f"{STAR}{self._stars(day)}"
                if self._stars(day)
                else TICK
                if self._done(day)
                else "-"
            )
            return mark, "day met" if self._is_full(day) else "day done"
        return "", "panel"

    def _day_words(self) -> str:
        done, stars = self._done(self._month.day), counted(self._stars(self._month.day), "star")
        return (
            f"A full day! {stars}."
            if done == len(GAMES)
            else f"{done} of {len(GAMES)} done, {stars}."
        )

    def paint(self, canvas: Canvas) -> None:
        day, narrow = self._month.day, canvas.bounds.narrow
        name = "Today" if day == self._month.today else f"{day:%A}"
        streak = f"Streak: {counted(self._today.streak, 'day')}"
        if narrow:
            room = paint_backdrop(
                canvas,
                f"{name[:3] if name != 'Today' else name}, {day.day} {day:%b %Y}",
                self.live_keys(),
                streak,
            )
            games, _, days = room.split_rows(BUTTON_ROWS * -(-len(GAMES) // 2), 1, REST)
            words = days.row(-1).after(days.width // 3)  # A sixth week has two days at most.
            canvas.fill(room, "panel")
        else:
            room = paint_backdrop(canvas, self.program, self.live_keys(), streak)
            left, _, right = room.centered(78, 21).split(REST, 1, 37)
            games, _, words = canvas.window(left, f"{name}, {day.day} {day:%B}").split_rows(
                REST, 1, 1
            )
            days = canvas.window(right, f"{day:%B %Y}").centered(right.width, 13)
        self._month.paint(canvas, days, self._mark, self._month.go_to)
        (self._paint_buttons if self.large else self._paint_list)(canvas, games)
        canvas.centered(
            words, self._day_words(), "panel key" if self._is_full(day) else "panel value"
        )
        if self._cheering_since is not None:
            paint_fireworks(canvas, room, self.app.frame - self._cheering_since, "+•", "panel")
        game = self._games[self._cursor.at]
        result = self._results[game.name].get(day)
        state = (
            day_verdict(game, result)
            if result
            else "Waiting."
            if self._is_waiting(game)
            else "Not played."
        )
        canvas.announcement = (
            f"{name}, {day.day} {day:%B}. {game.title}: {state} {self._day_words()} {streak}."
        )

    def _stars_and_words(self, game: Game) -> tuple[str, str]:
        if result := self._results[game.name].get(self._month.day):
            tick = "-" if result.ended_early else PRACTICE_MARK if result.practice else TICK
            words = "Ended early" if result.ended_early else made(game, result)
            return f"{(STAR * stars_of(game, result)).ljust(MOST_STARS, '·')} {tick}", words
        if self._is_waiting(game):
            return f"{'·' * MOST_STARS} ■", "Waiting"
        level = game.daily_level(self._month.day)
        return "·" * MOST_STARS, "" if level == "any" else level.title()

    def _is_waiting(self, game: Game) -> bool:
        book = self._watcher.books[game.name]
        number = book.number_of_day(self._month.day)
        begun = (
            s for s in book.recent.saved_games if (s.number, s.status) == (number, Status.BEGUN)
        )
        return any(book.is_daily(each, self._month.day) for each in map(book.read, begun) if each)

    def _paint_list(self, canvas: Canvas, area: Rect) -> None:
        pitch = 2 if 2 * len(GAMES) - 1 <= area.height else 1
        area = area.centered(area.width, pitch * (len(GAMES) - 1) + 1)
        for at, game in enumerate(self._games):
            line, (stars, words) = area.row(pitch * at), self._stars_and_words(game)
            lit: Role | None = "panel choice" if at == self._cursor.at else None
            canvas.fill(line, lit or "panel")
            mark, key, title, earned, rest = line.split(2, 3, 11, 7, REST)
            canvas.text(mark, "►" if lit else "", lit or "panel")
            canvas.text(key, game.key, lit or "panel key")
            canvas.text(title, game.title, lit or "panel value")
            canvas.text(earned, stars, lit or "panel key")
            canvas.text(rest, words, lit or "panel")
            canvas.target(line, partial(self._play, game))

    def _paint_buttons(self, canvas: Canvas, area: Rect) -> None:
        places = area.grid(2, area.height // -(-len(GAMES) // 2))
        for at, (place, game) in enumerate(zip(places, self._games, strict=False)):
            ink = row_role(chosen=at == self._cursor.at)
            face = paint_slab(canvas, place, ink, lines=1).after(1)
            canvas.text(face, game.title if self.app.tapping else f"{game.key} {game.title}", ink)
            canvas.text(
                face.after(face.width - 5 - (face.width > 17)), self._stars_and_words(game)[0], ink
            )
            canvas.target(place, partial(self._play, game))
