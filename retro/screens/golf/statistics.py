"""Golf's statistics. Every hole counts, cleared or not."""

from retro.engine.golf.rules import SCORES, Scoring
from retro.prose import share
from retro.screens.app import App
from retro.screens.canvas import Canvas
from retro.screens.golf.title import PROGRAM
from retro.screens.layer import Binding
from retro.screens.screen import Screen
from retro.screens.widgets.bars import paint_backdrop, paint_sheet
from retro.storage.golf_records import GOLF_RECORDS, Tally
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

    def __init__(self, app: App) -> None:
        super().__init__(app)
        records = app.files.load(GOLF_RECORDS)
        self._tallies = {"Counted": records.ordinary, "Practice": records.practice}
        charts = [(kind, scoring) for kind in self._tallies for scoring in Scoring]
        used = [(kind, by) for kind, by in charts if any(self._tallies[kind].scores(by))]
        self._charts = used or charts[:1]

    def bindings(self) -> list[Binding]:
        other_chart = Binding(("TAB", "SPACE", "RIGHT"), self._next_chart, "Tab", "Next Chart")
        return [*[other_chart] * (len(self._charts) > 1), self.leave_key(), self.help_key()]

    def _next_chart(self) -> None:
        self._charts.append(self._charts.pop(0))

    def paint(self, canvas: Canvas) -> None:
        room = paint_backdrop(canvas, PROGRAM, self.bindings())
        inside = paint_sheet(canvas, room.centered(72, 21), "Statistics")
        table, rule, chart = inside.split_rows(8, 1, REST)
        labels, counted, _, practice = table.after(2).split(32, 16, 1, 16)
        for column, (kind, tally) in zip((counted, practice), self._tallies.items(), strict=True):
            canvas.right_aligned(column, kind, "panel heading")
            for row, (label, figure) in enumerate(_figures(tally).items(), 1):
                canvas.text(labels.row(row), label, "panel")
                canvas.text(column.row(row), figure.rjust(column.width), "panel value")
        canvas.rule(rule)
        self._paint_histogram(canvas, chart)

    def _paint_histogram(self, canvas: Canvas, area: Rect) -> None:
        kind, scoring = self._charts[0]
        counts = dict(zip(SCORES, self._tallies[kind].scores(scoring), strict=True))
        scores = _STANDARD_SCORES if scoring is Scoring.STANDARD else SCORES
        most = max(counts.values())
        caption = f"{kind} holes by {scoring.name} score"
        canvas.centered(area, caption if most else "No holes yet", "panel")
        _, bars, axis, _ = area.centered(len(scores)).moved(2).split_rows(2, REST, 1, 1)
        canvas.draw(bars.x - 1 - len(str(most)), bars.y, f"{most}┐", "panel faint")
        canvas.fill(bars.moved(-1, 1).sized(1, bars.height - 1), "panel faint", "│")
        canvas.draw(axis.x - 1, axis.y, "└" + "─" * len(scores), "panel faint")
        for x, score in enumerate(scores, bars.x):
            if score % 5 == 0:
                canvas.draw(x, axis.y, "┬", "panel faint")
                canvas.draw(x + 1 - len(str(score)), axis.bottom, str(score), "panel")
            halves = -(-counts[score] * 2 * bars.height // most) if most else 0
            for height, block in enumerate("█" * (halves // 2) + "▄" * (halves % 2), 1):
                canvas.draw(x, axis.y - height, block, "panel key" if score % 2 else "panel good")
