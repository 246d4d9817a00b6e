"""Golf's statistics. Every hole counts, cleared or not."""

from retro.engine.golf.rules import SCORES, Scoring
from retro.prose import share
from retro.screens.app import App
from retro.screens.canvas import Canvas
from retro.screens.golf.title import PROGRAM
from retro.screens.screen import Binding, Screen
from retro.screens.widgets.bars import paint_backdrop
from retro.screens.widgets.keys import paint_key_bar
from retro.storage.golf_records import GOLF_RECORDS, Tally
from retro.textmode.cells import Rect

_BOX = Rect(4, 2, 72, 21)
_CHART_ROWS = 6
_CHART_BOTTOM = _BOX.bottom - 3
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
        other_chart = Binding("TAB SPACE RIGHT", self._next_chart, "Tab", "Next Chart")
        return [*[other_chart] * (len(self._charts) > 1), self.leave_key(), self.help_key()]

    def _next_chart(self) -> None:
        self._charts.append(self._charts.pop(0))

    def paint(self, canvas: Canvas) -> None:
        paint_backdrop(canvas, PROGRAM)
        canvas.shadow(_BOX)
        canvas.window(_BOX, "Statistics")
        canvas.announcement = "Statistics"
        for column, (kind, tally) in enumerate(self._tallies.items()):
            x = _BOX.x + 35 + 17 * column
            canvas.text(x + 16 - len(kind), _BOX.y + 1, kind, "panel heading")
            for y, (label, figure) in enumerate(_figures(tally).items(), _BOX.y + 2):
                canvas.text(_BOX.x + 3, y, label, "panel")
                canvas.text(x, y, f"{figure:>16}", "panel value")
        canvas.rule(_BOX, _BOX.y + 9)
        self._paint_histogram(canvas)
        paint_key_bar(canvas, self.bindings())

    def _paint_histogram(self, canvas: Canvas) -> None:
        kind, scoring = self._charts[0]
        counts = dict(zip(SCORES, self._tallies[kind].scores(scoring), strict=True))
        scores = _STANDARD_SCORES if scoring is Scoring.STANDARD else SCORES
        most = max(counts.values())
        caption = f"{kind} holes by {scoring.name} score"
        canvas.centered(_BOX, _BOX.y + 10, caption if most else "No holes yet", "panel")
        left = _BOX.x + (_BOX.width - len(scores)) // 2 + 2
        top = _CHART_BOTTOM - _CHART_ROWS
        canvas.text(left - 1 - len(str(most)), top, f"{most}┐", "panel faint")
        canvas.fill(Rect(left - 1, top + 1, 1, _CHART_ROWS - 1), "panel faint", "│")
        canvas.text(left - 1, _CHART_BOTTOM, "└" + "─" * len(scores), "panel faint")
        for x, score in enumerate(scores, left):
            if score % 5 == 0:
                canvas.text(x, _CHART_BOTTOM, "┬", "panel faint")
                canvas.text(x + 1 - len(str(score)), _CHART_BOTTOM + 1, str(score), "panel")
            halves = -(-counts[score] * 2 * _CHART_ROWS // most) if most else 0
            bar = "█" * (halves // 2) + "▄" * (halves % 2)
            for height, block in enumerate(bar, 1):
                role = "panel key" if score % 2 else "panel good"
                canvas.text(x, _CHART_BOTTOM - height, block, role)
