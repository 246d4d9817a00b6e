"""The high-score tables."""

from collections.abc import Sequence
from functools import partial

from retro.prose import counted
from retro.screens.cardgame.decor import Decor
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.roles import Role
from retro.screens.framework.screen import Screen
from retro.screens.widgets.bars import paint_backdrop, paint_sheet, paint_words
from retro.storage.high_scores import TABLE_ROWS, HighScore, Rows, ScoreTable
from retro.textmode.events import KeyName, key_for
from retro.textmode.geometry import REST, Rect

_BEST_OF_EACH = 0


def _title(decor: Decor, table: ScoreTable) -> str:
    title = decor.high_scores_title
    return f"{title}: {counted(table.holes, 'Hole')}" if table.holes else title


def _paint_rows(
    canvas: Canvas,
    area: Rect,
    table: ScoreTable,
    rows: Sequence[HighScore | None],
    first: int = 1,
    lit: HighScore | None = None,
) -> None:
    """`first` is the place of the first row. In a tight spot only the title has the holes."""
    narrow = area.width < len(table.heading)
    canvas.text(area, table.short_heading if narrow else table.heading, "panel heading")
    for place, row in enumerate(rows, first):
        role: Role = "panel choice" if row == lit else "panel value" if place == 1 else "panel"
        if row is None:
            line, role = f"{place:>2}. {'·' * 22}", "panel faint"
        elif narrow:
            line = table.short_line(place, row)
        else:
            line = table.line(place, row)
        canvas.text(area.row(place - first + 1), line, role)


def paint_new_high_score(
    canvas: Canvas, area: Rect, decor: Decor, table: ScoreTable, rows: Rows, new: HighScore
) -> None:
    """As much of the table as the area holds, down to the new row at least."""
    area = area.split_rows(TABLE_ROWS + 3)[0]
    decor.dress_high_scores(canvas)
    inside = canvas.window(area, _title(decor, table)).centered(len(table.heading))
    room = inside.height - 1
    skipped = max(0, rows.index(new) + 1 - room) if new in rows else 0
    shown = [*rows, *[None] * TABLE_ROWS][skipped:][:room]
    _paint_rows(canvas, inside, table, shown, skipped + 1, new)


class HighScores(Screen):
    """A game with several `tables` has a view of each, and one of the best of each."""

    help_topic = "High Scores"

    def __init__(self, app: App, decor: Decor, length: int) -> None:
        super().__init__(app)
        self._decor, tables = decor, decor.card_game.entry.score_tables
        self._tables, self._view = tables, length
        self._rows = [app.files.load(table.file) for table in tables]
        self._views: dict[KeyName, int] = {}
        if len(tables) > 1:
            self._views = {key_for(view): view for view in range(1, len(tables) + 1)}
            self._views["A"] = _BEST_OF_EACH

    def bindings(self) -> list[Binding]:
        return [*(self._view_keys() if self._views else ()), self.leave_key(), self.help_key()]

    def _view_keys(self) -> list[Binding]:
        back, on = partial(self._show, self._view - 1), partial(self._show, self._view + 1)
        left, right = ("←", "→") if self.large else ("", "1-9")
        return [
            *(Binding(key, partial(self._show, view)) for key, view in self._views.items()),
            Binding("LEFT", back, left, repeats=True, button="◄"),
            Binding("RIGHT", on, right, "Holes", repeats=True, button="►"),
            Binding("A", partial(self._show, _BEST_OF_EACH), "A", "Best of Each"),
        ]

    def _show(self, view: int) -> None:
        self._view = view % len(self._views)

    def paint(self, canvas: Canvas) -> None:
        table = self._tables[self._view - 1]
        if self._view == _BEST_OF_EACH:
            title = f"{self._decor.high_scores_title}: Best of Each Length"
            rows = [rows[0] if rows else None for rows in self._rows]
        else:
            title, rows = (
                _title(self._decor, table),
                [*self._rows[self._view - 1], *[None] * TABLE_ROWS],
            )
        self._decor.dress_high_scores(canvas)
        room = paint_backdrop(canvas, self.program, self.live_keys())
        inside = paint_sheet(canvas, room.centered(62, TABLE_ROWS + 6), title)
        if room.narrow:
            area, remark = inside.split_rows(REST, 2)
        elif self._views and not self.large:
            self._paint_tabs(canvas, inside)
            _, area, remark = inside.inset(4).split_rows(2, REST, 1)
        else:
            _, area, remark = inside.inset(4).split_rows(1, REST, 1)
        _paint_rows(canvas, area, table, rows[:TABLE_ROWS])
        if not self.settings.save_high_games:
            words = "Save High Games is Off: new scores are not written."
            paint_words(canvas, remark, words, "panel good", centered=True)

    def _paint_tabs(self, canvas: Canvas, inside: Rect) -> None:
        tabs = inside.row(0).centered(5 * len(self._views)).split(*[5] * len(self._views))
        for tab, (key, view) in zip(tabs, self._views.items(), strict=True):
            canvas.text(tab, key.center(5), "panel choice" if view == self._view else "panel key")
            canvas.target(tab, partial(self._show, view))
        canvas.rule(inside.row(1))
