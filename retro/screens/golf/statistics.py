"""Golf's statistics. Every hole counts, cleared or not."""

from collections.abc import Callable
from functools import partial

from retro.engine.golf.rules import SCORES, Scoring
from retro.prose import counted, share
from retro.screens.app import App
from retro.screens.canvas import Canvas
from retro.screens.golf.title import PROGRAM
from retro.screens.layer import Binding
from retro.screens.screen import Screen
from retro.screens.widgets.bars import paint_backdrop, paint_sheet
from retro.screens.widgets.chart import paint_chart, paint_recent
from retro.storage.golf_totals import GolfTotals, Tally
from retro.textmode.geometry import REST, Rect

_STANDARD_SCORES = range(36)


def _figures(tally: Tally) -> dict[str, str]:
    def of_holes(count: int) -> str:
        return f"{count:,} ({share(count, tally.holes)})" if count else "0"

    mean_over = f"{tally.strokes_over / tally.holes:.1f}" if tally.holes else "-"
    return {
        "Holes played, cleared or not": f"{tally.holes:,}",
        "Holes cleared": of_holes(tally.cleared),
        "Streak of cleared holes": f"{tally.streak:,}",
        "Longest streak": f"{tally.longest_streak:,}",
        "Holes played perfectly": of_holes(tally.perfect),
        "Strokes over the best possible": f"{tally.strokes_over:,}",
        "Strokes over, for each hole": mean_over,
    }


class Statistics(Screen):
    help_topic = "Hints and Review"

    def __init__(self, app: App, totals: GolfTotals) -> None:
        super().__init__(app)
        self._totals = totals
        self._tallies = {"Counted": totals.ordinary, "Practice": totals.practice}
        self._charts: list[Callable[[Canvas, Rect], None]] = [
            partial(self._paint_histogram, kind, scoring)
            for kind, tally in self._tallies.items()
            for scoring in Scoring
            if any(tally.scores(scoring))
        ]
        self._charts += [self._paint_recent] * bool(totals.recent)

    def bindings(self) -> list[Binding]:
        other_chart = Binding(("TAB", "SPACE", "RIGHT"), self._next_chart, "Tab", "Next Chart")
        return [*[other_chart] * (len(self._charts) > 1), self.leave_key(), self.help_key()]

    def _next_chart(self) -> None:
        self._charts.append(self._charts.pop(0))

    def paint(self, canvas: Canvas) -> None:
        room = paint_backdrop(canvas, PROGRAM, self.bindings())
        inside = paint_sheet(canvas, room.centered(72, 21), "Statistics")
        table, rule, chart = inside.split_rows(9, 1, REST)
        labels, ordinary, _, practice = table.after(2).split(32, 16, 1, 16)
        for column, (kind, tally) in zip((ordinary, practice), self._tallies.items(), strict=True):
            canvas.right_aligned(column, kind, "panel heading")
            for row, (label, figure) in enumerate(_figures(tally).items(), 1):
                canvas.text(labels.row(row), label, "panel")
                canvas.right_aligned(column.row(row), figure, "panel value")
        canvas.text(labels.row(-1), "Holes that became Practice", "panel")
        canvas.right_aligned(ordinary.row(-1), f"{self._totals.turned_practice:,}", "panel value")
        canvas.rule(rule)
        if self._charts:
            self._charts[0](canvas, chart)
        else:
            canvas.centered(chart.row(chart.height // 2), "No holes yet.", "panel")

    def _paint_histogram(self, kind: str, scoring: Scoring, canvas: Canvas, area: Rect) -> None:
        counts = dict(zip(SCORES, self._tallies[kind].scores(scoring), strict=True))
        scores = _STANDARD_SCORES if scoring is Scoring.STANDARD else SCORES
        canvas.centered(area, f"{kind} holes by {scoring.name} score", "panel")
        _, chart, _ = area.centered(len(scores)).moved(2).split_rows(1, REST, 1)
        axis = paint_chart(canvas, chart, [counts[score] for score in scores])
        for x, score in enumerate(scores, axis.x):
            if score % 5 == 0:
                canvas.draw(x, axis.y, "┬", "panel faint")
                canvas.draw(x + 1 - len(str(score)), axis.bottom, str(score), "panel")

    def _paint_recent(self, canvas: Canvas, area: Rect) -> None:
        scores = [result.score for result in self._totals.recent]
        caption = f"Recent scores: your last {counted(len(scores), 'hole')}. Lower is better."
        canvas.centered(area, caption, "panel")
        paint_recent(canvas, area.below(1).inset(5).moved(1), scores)
