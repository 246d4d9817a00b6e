"""Golf's statistics. Every hole counts, cleared or not."""

from collections.abc import Callable
from functools import partial

from retro.engine.golf.rules import SCORES, Scoring
from retro.prose import counted, share
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.screen import Screen
from retro.screens.games.golf.caddie import Caddie
from retro.screens.widgets.bars import paint_backdrop, paint_sheet
from retro.screens.widgets.chart import paint_chart, paint_recent
from retro.storage.golf_book import GolfBook
from retro.storage.golf_totals import Match, Tally
from retro.textmode.geometry import REST, Rect

_STANDARD_SCORES = range(36)
# Each row's label, and its short form for forty columns.
_LABELS = (
    ("Holes played, cleared or not", "Holes played"),
    ("Holes cleared", "Cleared"),
    ("Streak of cleared holes", "Streak"),
    ("Longest streak", "Longest"),
    ("Holes played perfectly", "Perfect"),
    ("Strokes over the best possible", "Over the best"),
    ("Strokes over, for each hole", "Over, a hole"),
    ("Holes that became Practice", "To Practice"),
    ("Won-tied-lost against caddie", "Won-tied-lost"),
    ("Strokes given away, each hole", "Given away"),
)


def _figures(tally: Tally, match: Match, turned: str) -> list[str]:
    def of_holes(count: int) -> str:
        return f"{count:,} ({share(count, tally.holes)})" if count else "0"

    return [
        *(f"{tally.holes:,}", of_holes(tally.cleared)),
        *(f"{tally.streak:,}", f"{tally.longest_streak:,}", of_holes(tally.perfect)),
        f"{tally.strokes_over:,}",
        f"{tally.strokes_over / tally.holes:.1f}" if tally.holes else "-",
        *(turned, f"{match.won}-{match.halved}-{match.lost}"),
        f"{match.given_away / match.holes / 10:.1f}" if match.holes else "-",
    ]


class Statistics(Screen):
    help_topic = "Hints and Review"

    def __init__(self, app: App, book: GolfBook, caddie: Caddie) -> None:
        super().__init__(app)
        self._book, self._caddie, self._chart = book, caddie, 0
        caddie.catch_up()

    @property
    def _tallies(self) -> dict[str, Tally]:
        totals = self._book.totals()
        return {"Counted": totals.ordinary, "Practice": totals.practice}

    def _charts(self) -> list[Callable[[Canvas, Rect], None]]:
        totals = self._book.totals()
        charts: list[Callable[[Canvas, Rect], None]] = [
            partial(self._paint_histogram, kind, scoring)
            for kind, tally in self._tallies.items()
            for scoring in Scoring
            if any(tally.scores(scoring))
        ]
        for caption, values in (
            ("Recent scores", [result.score for result in totals.recent]),
            ("Strokes given away", [round(tenths / 10) for tenths in totals.recent_given_away]),
        ):
            charts += [partial(self._paint_recent, caption, values)] * bool(values)
        return charts

    def bindings(self) -> list[Binding]:
        other_chart = Binding(("TAB", "SPACE", "RIGHT"), self._next_chart, "Tab", "Next Chart")
        return [*[other_chart] * (len(self._charts()) > 1), self.leave_key(), self.help_key()]

    def _next_chart(self) -> None:
        self._chart = (self._chart + 1) % len(self._charts())

    def paint(self, canvas: Canvas) -> None:
        room = paint_backdrop(canvas, self.program, self.live_keys())
        inside = paint_sheet(canvas, room.centered(72, 22), "Statistics")
        table, rule, chart = inside.split_rows(len(_LABELS) + 1, 1, REST)
        self._paint_table(canvas, table if room.narrow else table.inset(2))
        canvas.rule(rule)
        if self._caddie.behind:
            canvas.centered(rule, " The caddie is catching up ", "panel good")
        if charts := self._charts():
            charts[self._chart % len(charts)](canvas, chart)
        else:
            canvas.centered(chart.row(chart.height // 2), "No holes yet.", "panel")

    def _paint_table(self, canvas: Canvas, area: Rect) -> None:
        totals, narrow = self._book.totals(), canvas.bounds.narrow
        labels, *columns = area.split(REST, *[12 if narrow else 17] * 2)
        for row, label in enumerate(_LABELS, 1):
            canvas.text(labels.row(row), label[narrow], "panel")
        turned = (f"{totals.turned_practice:,}", "")
        for at, (kind, tally) in enumerate(self._tallies.items()):
            canvas.right_aligned(columns[at], kind, "panel heading")
            for row, figure in enumerate(_figures(tally, totals.matches[at], turned[at]), 1):
                canvas.right_aligned(columns[at].row(row), figure, "panel value")

    def _paint_histogram(self, kind: str, scoring: Scoring, canvas: Canvas, area: Rect) -> None:
        counts = dict(zip(SCORES, self._tallies[kind].scores(scoring), strict=True))
        scores = _STANDARD_SCORES if scoring is Scoring.STANDARD else SCORES
        # In forty columns a bar stands for two scores.
        each = 2 if canvas.bounds.narrow else 1
        scores = scores[::each]
        canvas.centered(area, f"{kind} holes by {scoring.name} score", "panel")
        _, chart, _ = area.centered(len(scores)).moved(2).split_rows(1, REST, 1)
        axis = paint_chart(canvas, chart, [sum(counts[s + i] for i in range(each)) for s in scores])
        for x, score in enumerate(scores, axis.x):
            if score % (5 * each) == 0:
                canvas.draw(x, axis.y, "┬", "panel faint")
                canvas.draw(x + 1 - len(str(score)), axis.bottom, str(score), "panel")

    def _paint_recent(self, caption: str, values: list[int], canvas: Canvas, area: Rect) -> None:
        chart = area.below(1).inset(5).moved(1)
        canvas.centered(
            area, f"{caption}, last {counted(min(len(values), chart.width), 'hole')}", "panel"
        )
        paint_recent(canvas, chart, values)
