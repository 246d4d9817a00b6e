"""A card game's statistics. Every deal counts, won or not."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Any, NamedTuple

from retro.prose import counted, share
from retro.screens.cardgame.appraiser import Appraiser
from retro.screens.cardgame.game import CardGame
from retro.screens.cardgame.session import CardSession
from retro.screens.cardgame.standing import standing
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.screen import Screen
from retro.screens.widgets.bars import paint_backdrop, paint_sheet
from retro.screens.widgets.chart import paint_chart, paint_recent
from retro.screens.widgets.standing import more_key, paint_standing
from retro.storage.book.card_statistics import Tally
from retro.storage.high_scores import METHOD_NAMES
from retro.textmode.geometry import REST, Rect

_MOST_BARS, _MOST_NARROW_BARS = 60, 30


class Figure(NamedTuple):
    label: str
    # For forty columns.
    short_label: str
    value: str


def _mean(total: float, count: int) -> str:
    return f"{total / count:.1f}" if count else "-"


def _of_all(count: int, whole: int) -> str:
    return f"{count:,} ({share(count, whole)})" if count else "0"


def _averages(tally: Tally, methods: list[str]) -> list[Figure]:
    """Scores by different methods can't be mixed, so each has a row."""
    figures = []
    for method in methods:
        scores = [(score, n) for (letter, score), n in tally.scores.items() if letter == method]
        mean = _mean(sum(score * n for score, n in scores), sum(n for _, n in scores))
        if len(methods) == 1:
            figures.append(Figure("Average score", "Average score", mean))
        else:
            name = METHOD_NAMES[method]
            figures.append(Figure(f"Average score, {name.upper()}", f"Avg. {name}", mean))
    return figures


def _figures(card_game: CardGame[Any, Any], tally: Tally, turned: str) -> list[Figure]:
    """What a player can improve comes first, and what depends on the deal after it."""
    noun, won = card_game.terms.deal, card_game.terms.won
    nouns, settled, figures = f"{noun.title()}s", tally.played - tally.unsettled, []
    if card_game.caddie:
        record = f"{tally.beat_caddie}-{tally.tied_caddie}-{tally.lost_to_caddie}"
        given_away = _mean(tally.given_away / 10, tally.against_caddie)
        figures += [
            Figure("Beat, tied or lost to the caddie", "Beat-tied-lost", record),
            Figure("Average cost of your mistakes", "Mistakes, avg.", given_away),
        ]
    if card_game.solver and card_game.solver.proves_best:
        mean = _mean(tally.shortfall, settled)
        figures += [
            Figure("Average gap to the best possible *", "Gap to best *", mean),
            Figure("Total gap to the best possible *", "Total gap *", f"{tally.shortfall:,}"),
            Figure("Made the best possible *", "Made the best *", _of_all(tally.perfect, settled)),
        ]
    streaks = f"{tally.streak:,} / {tally.longest_streak:,}"
    return [
        *figures,
        Figure(f"{nouns} played, {won} or not", f"{nouns} played", f"{tally.played:,}"),
        Figure(f"{nouns} {won}", won.title(), _of_all(tally.won, tally.played)),
        Figure(f"{won.title()} in a row: now / most", "In a row / most", streaks),
        Figure(f"{nouns} that became Practice", "Became Practice", turned),
    ]


class Statistics(Screen):
    help_topic = "Hints and Review"

    def __init__(
        self, app: App, session: CardSession[Any, Any], appraiser: Appraiser[Any, Any]
    ) -> None:
        super().__init__(app)
        self._book, self._card_game, self._appraiser = session.book, session.card_game, appraiser
        # The first page is about the player. Each of the others has the details, and a chart.
        self._page, self._method = 0, session.next_variant.method
        appraiser.catch_up()
        self._count()

    def _count(self) -> None:
        self._counted_from, self._all = self._book.recent, self._book.statistics()
        self._tallies = {"Counted": self._all.counted, "Practice": self._all.practice}

    def update(self) -> None:
        if self._book.recent is not self._counted_from:
            self._count()

    def follow(self) -> bool:
        if self._book.recent is not self._counted_from:
            self._count()
            self.app.repaint()
        return False

    def _charts(self) -> list[Callable[[Canvas, Rect], None]]:
        charts: list[Callable[[Canvas, Rect], None]] = [
            partial(self._paint_histogram, kind, method)
            for kind, tally in self._tallies.items()
            for method in METHOD_NAMES
            if any(letter == method for letter, _ in tally.scores)
        ]
        if given_away := [round(tenths / 10) for tenths in self._all.recent_given_away]:
            charts.append(partial(self._paint_recent, "Cost of mistakes", given_away))
        return charts

    def bindings(self) -> list[Binding]:
        pages = 1 + max(1, len(self._charts()))
        more = more_key(self._page, pages, partial(setattr, self, "_page"))
        return [more, self.leave_key(), self.help_key()]

    def paint(self, canvas: Canvas) -> None:
        room = paint_backdrop(canvas, self.program, self.live_keys())
        inside = paint_sheet(
            canvas, room.centered(72, 22), "Statistics" if self._page else "Your Play"
        )
        if self._page:
            rest, charts = self._paint_details(canvas, inside), self._charts()
        else:
            figures, note, scores = standing(self._card_game, self._all, self._method)
            rest = paint_standing(canvas, inside, figures, note)
            charts = [partial(self._paint_recent, "Your scores", scores)] if scores else []
        rule, chart = rest.split_rows(1, REST)
        canvas.rule(rule)
        if self._page and self._appraiser.behind:
            who = "caddie" if self._card_game.caddie else "solver"
            canvas.centered(rule, f" The {who} is still counting ", "panel good")
        elif self._page and self._card_game.odds:
            canvas.centered(rule, f" {self._card_game.odds} ", "panel")
        if charts:
            charts[(self._page - 1) % len(charts)](canvas, chart)
        else:
            canvas.centered(
                chart.row(chart.height // 2), f"No {self._card_game.terms.deal}s yet.", "panel"
            )

    def _paint_details(self, canvas: Canvas, area: Rect) -> Rect:
        """Returns the room below."""
        inside = area if canvas.bounds.narrow else area.inset(2)
        rows = self._paint_table(canvas, inside)
        if not (self._card_game.solver and self._card_game.solver.proves_best):
            return area.below(rows)
        note = "* That is, with every card known."
        if unsettled := sum(tally.unsettled for tally in self._tallies.values()):
            note = f"* Leaves out {unsettled:,} with no proven best."
        canvas.text(inside.row(rows), note, "panel faint")
        return area.below(rows + 1)

    def _paint_table(self, canvas: Canvas, area: Rect) -> int:
        """Returns how many rows it took."""
        narrow = canvas.bounds.narrow
        labels, *columns = area.split(REST, *[11 if narrow else 16] * 2)
        played = {letter for tally in self._tallies.values() for letter, _ in tally.scores}
        methods = [method for method in METHOD_NAMES if method in played] or ["S"]
        turned = {"Counted": f"{self._all.turned_practice:,}", "Practice": ""}
        for column, (kind, tally) in zip(columns, self._tallies.items(), strict=True):
            canvas.right_aligned(column, kind, "panel heading")
            figures = _averages(tally, methods)
            figures += _figures(self._card_game, tally, turned[kind])
            for row, figure in enumerate(figures, 1):
                canvas.text(
                    labels.row(row), figure.short_label if narrow else figure.label, "panel"
                )
                # A share gives way if a count leaves it no room.
                value = (
                    figure.value if len(figure.value) <= column.width else figure.value.split()[0]
                )
                canvas.right_aligned(column.row(row), value, "panel value")
        return 1 + len(figures)

    def _paint_histogram(self, kind: str, method: str, canvas: Canvas, area: Rect) -> None:
        scores = self._card_game.scores.get(method, self._card_game.scores["S"])
        most = _MOST_NARROW_BARS if canvas.bounds.narrow else _MOST_BARS
        scores = scores[:: ceil(len(scores) / most)]
        bars = [0] * len(scores)
        for (letter, score), count in self._tallies[kind].scores.items():
            if letter == method:
                bars[max(0, min((score - scores.start) // scores.step, len(bars) - 1))] += count
        has_methods = any(option.method for option in self._card_game.entry.options)
        by = f"{METHOD_NAMES[method].upper()} score" if has_methods else "score"
        canvas.centered(area, f"{kind} {self._card_game.terms.deal}s by {by}", "panel")
        _, chart, _ = area.centered(len(scores)).moved(2).split_rows(1, REST, 1)
        axis = paint_chart(canvas, chart, bars)
        for x, score in enumerate(scores, axis.x):
            if score % (5 * scores.step) == 0:
                canvas.draw(x, axis.y, "┬", "panel faint")
                canvas.draw(x + 1 - len(str(score)), axis.bottom, str(score), "panel")

    def _paint_recent(self, caption: str, values: list[int], canvas: Canvas, area: Rect) -> None:
        chart = area.below(1).inset(5).moved(1)
        shown, noun = min(len(values), chart.width), self._card_game.terms.deal
        last = counted(shown, noun) if shown > 1 else noun
        canvas.centered(area, f"{caption}, last {last}", "panel")
        paint_recent(canvas, chart, values)
