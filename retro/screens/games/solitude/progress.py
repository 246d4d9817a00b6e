"""The player's progress at Solitude: the statistics, and the Challenge."""

from collections.abc import Callable
from functools import partial
from math import prod

from retro.engine.solitude.challenge import UNWINNABLE
from retro.engine.solitude.rules import LAST_GAME, Mode
from retro.prose import counted, share
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.screen import Screen
from retro.screens.widgets.bars import paint_backdrop, paint_sheet, paint_words
from retro.screens.widgets.chart import paint_recent
from retro.screens.widgets.standing import improvement, more_key, paint_standing
from retro.storage.book.solitude_book import SolitudeBook
from retro.storage.book.solitude_statistics import Numbers, SolitudeTally
from retro.textmode.geometry import REST, Rect

_QUESTION = (
    "In 1995 the authors asked whether every Hard game can be won. "
    "For the games of this remake, a complete search gives the answer."
)


def _average_moves(progress: SolitudeTally) -> str:
    return f"{sum(progress.recent) / len(progress.recent):.1f}" if progress.recent else "-"


def _figures(progress: SolitudeTally, numbers: Numbers) -> dict[str, str]:
    return {
        "Average moves, lately": _average_moves(progress),
        "Fewest moves": str(progress.fewest_moves or "-"),
        "Played": f"{progress.played:,}",
        "Won": f"{progress.wins:,}",
        "Won unaided": f"{progress.unaided_wins:,}",
        "Win rate": share(progress.wins, progress.played),
        "Different games won": f"{len(numbers.won):,}",
        "Streak of wins": f"{progress.streak:,}",
        "Longest streak": f"{progress.longest_streak:,}",
    }


class SolitudeStatistics(Screen):
    help_topic = "History"

    def __init__(self, app: App, book: SolitudeBook, mode: Mode) -> None:
        """The first page is about `mode`, unless only the other has been won."""
        super().__init__(app)
        self._progress = {each: book.progress(each) for each in Mode}
        self._numbers = {each: book.numbers(each) for each in Mode}
        charted = [each for each in Mode if self._progress[each].recent]
        charts = sorted(charted, key=lambda each: each is not mode) or [mode]
        # The mode of each page's chart. The pages after the first have all the figures.
        self._pages, self._page = [charts[0], *charts], 0

    def bindings(self) -> list[Binding]:
        more = more_key(self._page, len(self._pages), partial(setattr, self, "_page"))
        return [more, self.leave_key(), self.help_key()]

    def paint(self, canvas: Canvas) -> None:
        room, mode = paint_backdrop(canvas, self.program, self.live_keys()), self._pages[self._page]
        inside = paint_sheet(
            canvas, room.centered(72, 22), "Statistics" if self._page else "Your Play"
        )
        if self._page:
            rest = self._paint_table(canvas, inside)
        else:
            note = f"Moves are of {mode.label} wins only."
            rest = paint_standing(canvas, inside, self._standing(mode), note)
        rule, chart = rest.split_rows(1, REST)
        canvas.rule(rule)
        if moves := self._progress[mode].recent:
            canvas.centered(chart, f"Moves in your latest {mode.label} wins", "panel")
            paint_recent(canvas, chart.below(1).inset(5).moved(1), moves)
        else:
            remark = "A game counts as played from its first move."
            paint_words(canvas, chart.below(chart.height // 2), remark, "panel", centered=True)

    def _standing(self, mode: Mode) -> list[tuple[str, str]]:
        own = self._progress[mode]
        return [
            ("Games played", f"{sum(each.played for each in self._progress.values()):,}"),
            *(
                (f"Won at {each.label}", f"{progress.wins:,} of {progress.played:,}")
                for each, progress in self._progress.items()
            ),
            ("Your fewest moves", str(own.fewest_moves or "-")),
            ("Your average moves, lately", _average_moves(own)),
            improvement(own.recent, low_wins=True),
        ]

    def _paint_table(self, canvas: Canvas, area: Rect) -> Rect:
        """Returns the room below."""
        table, rest = area.split_rows(10, REST)
        labels, *columns = table.centered(50).split(REST, 8, 8)
        for column, (mode, progress) in zip(columns, self._progress.items(), strict=True):
            canvas.right_aligned(column, mode.label, "panel heading")
            figures = _figures(progress, self._numbers[mode])
            for row, (label, figure) in enumerate(figures.items(), 1):
                canvas.text(labels.row(row), label, "panel")
                canvas.right_aligned(column.row(row), figure, "panel value")
        return rest


def _next_to_try(numbers: Numbers, mode: Mode) -> int | None:
    """The first game not yet won, or else the first not yet won unaided."""
    for won in (numbers.won, numbers.won_unaided):
        left = (n for n in range(1, LAST_GAME + 1) if n not in won and n not in UNWINNABLE[mode])
        if first := next(left, None):
            return first
    return None


def _answer(mode: Mode) -> str:
    lost = UNWINNABLE[mode]
    if not lost:
        return f"All {LAST_GAME:,} {mode.label} games can be won."
    winnable, numbers = LAST_GAME - len(lost), ", ".join(map(str, lost))
    return f"{winnable:,} {mode.label} games can be won. {len(lost)} can't: {numbers}."


class Challenge(Screen):
    help_topic = "The Challenge"

    def __init__(self, app: App, book: SolitudeBook, start: Callable[[int, Mode], None]) -> None:
        super().__init__(app)
        self._start = start
        self._book = book
        self._show(Mode.HARD)

    def _show(self, mode: Mode) -> None:
        self._mode, self._numbers, self._page = mode, self._book.numbers(mode), 0
        self._won, self._next = sorted(self._numbers.won), _next_to_try(self._numbers, mode)

    @property
    def _list_shape(self) -> tuple[int, int]:
        """Its columns and its rows."""
        return (5, 3) if self.app.bounds.narrow else (9, 5)

    @property
    def _list_page(self) -> int:
        return prod(self._list_shape)

    def _turn_page(self, step: int) -> None:
        self._page = (self._page + step) % -(-len(self._won) // self._list_page)

    def bindings(self) -> list[Binding]:
        other = Mode.NORMAL if self._mode is Mode.HARD else Mode.HARD
        keys = [
            Binding(
                "TAB", partial(self._show, other), "Tab", f"{other.label} Games", button=other.label
            )
        ]
        if number := self._next:
            play = self.after_closing(partial(self._start, number, self._mode))
            keys.insert(0, Binding("P", play, "P", "Play Next"))
        if len(self._won) > self._list_page:
            keys += [
                Binding(
                    ("UP", "PGUP"), partial(self._turn_page, -1), "↑", repeats=True, button="▲"
                ),
                Binding(
                    ("DOWN", "PGDN"),
                    partial(self._turn_page, 1),
                    "↓",
                    "Page",
                    repeats=True,
                    button="▼",
                ),
            ]
        return [*keys, self.leave_key(), self.help_key()]

    def paint(self, canvas: Canvas) -> None:
        room = paint_backdrop(canvas, self.program, self.live_keys())
        inside = paint_sheet(canvas, room.centered(72, 21), "The Challenge")
        story, rule, own = inside.split_rows(REST, 1, self._list_shape[1] + 4)
        margin = 0 if room.narrow else 1
        story = paint_words(
            canvas, story.inset(2 * margin).below(margin), _QUESTION, "panel"
        ).below(margin)
        for mode in (Mode.HARD, Mode.NORMAL):
            story = paint_words(canvas, story, _answer(mode), "panel value")
        canvas.announcement = _answer(Mode.HARD)
        canvas.rule(rule)
        self._paint_progress(canvas, own.inset(2 * margin))

    def _paint_progress(self, canvas: Canvas, area: Rect) -> None:
        numbers, label, listed = self._numbers, self._mode.label, area.below(4)
        won = counted(len(self._won), f"{label} game")
        unaided = f"{len(numbers.won_unaided):,} unaided"
        canvas.text(area, f"Won: {won}, {unaided}.", "panel value")
        following = f"Next to try: {label} {self._next}" if self._next else "You have done it all."
        canvas.text(area.row(1), following, "panel key")
        canvas.text(area.row(3), "Games won (* unaided)", "panel heading")
        if not self._won:
            paint_words(
                canvas, listed, "None yet. Each game that you win is listed here.", "panel faint"
            )
        for i, game in enumerate(self._won[self._page * self._list_page :][: self._list_page]):
            row, column = divmod(i, self._list_shape[0])
            place = listed.row(row).after(7 * column)
            if game in numbers.won_unaided:
                canvas.text(place, f"{game:>5}*", "panel good")
            else:
                canvas.text(place, f"{game:>5}", "panel")
