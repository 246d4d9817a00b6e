"""The high-score tables."""

from collections.abc import Sequence
from functools import partial

from retro.prose import counted
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.roles import Role
from retro.screens.framework.screen import Screen
from retro.screens.widgets.bars import paint_backdrop, paint_sheet, paint_words
from retro.storage.high_scores import (
    HEADING,
    HIGH_SCORE_FILES,
    TABLE_ROWS,
    HighScore,
    Table,
    format_row,
)
from retro.textmode.events import KeyName, key_for
from retro.textmode.geometry import REST, Rect

_BEST_OF_EACH = 0
_VIEWS: dict[KeyName, int] = {
    **{key_for(holes): holes for holes in HIGH_SCORE_FILES},
    "A": _BEST_OF_EACH,
}


_NARROW_HEADING = f"   {'Name':<22} Par Date    "


def _narrow_row(place: int, row: HighScore) -> str:
    """The title has the number of holes."""
    return f"{place:>2} {row.signature:<22}{row.score:>4} {row.day:%y-%m-%d}"


def _paint_rows(
    canvas: Canvas, area: Rect, rows: Sequence[HighScore | None], first: int, lit: HighScore | None
) -> None:
    """`first` is the place of the first row."""
    narrow = canvas.bounds.narrow
    canvas.text(area, _NARROW_HEADING if narrow else HEADING, "panel heading")
    for place, row in enumerate(rows, first):
        line = (
            (_narrow_row if narrow else format_row)(place, row)
            if row
            else f"{place:>2}. {'·' * 22}"
        )
        role: Role = "panel faint" if not row else "panel value" if place == 1 else "panel"
        canvas.text(
            area.row(place - first + 1), line, "panel choice" if row and row == lit else role
        )


def paint_new_high_score(canvas: Canvas, area: Rect, table: Table, row: HighScore) -> None:
    """As much of the table as the area holds, down to the new row at least."""
    title = f"High Scores: {counted(row.holes, 'Hole')}"
    margin = 0 if canvas.bounds.narrow else 1
    inside = canvas.window(area, title).inset(margin)
    room = inside.height - 1
    skipped = max(0, table.index(row) + 1 - room) if row in table else 0
    _paint_rows(canvas, inside, [*table, *[None] * TABLE_ROWS][skipped:][:room], skipped + 1, row)


class HighScores(Screen):
    help_topic = "High Scores"

    def __init__(self, app: App, holes: int) -> None:
        super().__init__(app)
        self._tables = {length: app.files.load(file) for length, file in HIGH_SCORE_FILES.items()}
        self._view = holes

    def bindings(self) -> list[Binding]:
        narrow = self.app.bounds.narrow
        return [
            *(Binding(key, partial(self._show, view)) for key, view in _VIEWS.items()),
            Binding(
                "LEFT", partial(self._show, self._view - 1), "←" * narrow, repeats=True, button="◄"
            ),
            Binding(
                "RIGHT",
                partial(self._show, self._view + 1),
                "→" if narrow else "1-9",
                "Holes",
                repeats=True,
                button="►",
            ),
            Binding("A", partial(self._show, _BEST_OF_EACH), "A", "Best of Each"),
            self.leave_key(),
            self.help_key(),
        ]

    def _show(self, view: int) -> None:
        self._view = view % len(_VIEWS)

    def paint(self, canvas: Canvas) -> None:
        if self._view == _BEST_OF_EACH:
            title = "Best of Each Length"
            rows = [table[0] if table else None for table in self._tables.values()]
        else:
            title = counted(self._view, "Hole")
            rows = [*self._tables[self._view], *[None] * TABLE_ROWS][:TABLE_ROWS]
        room = paint_backdrop(canvas, self.program, self.live_keys())
        inside = paint_sheet(canvas, room.centered(62, TABLE_ROWS + 6), f"High Scores: {title}")
        if room.narrow:
            table, remark = inside.split_rows(REST, 2)
        else:
            self._paint_tabs(canvas, inside)
            _, table, remark = inside.inset(4).split_rows(2, REST, 1)
        _paint_rows(canvas, table, rows, 1, None)
        if not self.settings.save_high_games:
            words = "Save High Games is Off: new scores are not written."
            paint_words(canvas, remark, words, "panel good", centered=True)

    def _paint_tabs(self, canvas: Canvas, inside: Rect) -> None:
        tabs = inside.row(0).centered(5 * len(_VIEWS)).split(*[5] * len(_VIEWS))
        for tab, (key, view) in zip(tabs, _VIEWS.items(), strict=True):
            canvas.text(tab, key.center(5), "panel choice" if view == self._view else "panel key")
            canvas.target(tab, partial(self._show, view))
        canvas.rule(inside.row(1))
