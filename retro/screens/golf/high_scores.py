"""The high-score tables."""

from functools import partial

from retro.prose import counted
from retro.screens.app import App
from retro.screens.canvas import Canvas
from retro.screens.golf.title import PROGRAM
from retro.screens.screen import Binding, Screen
from retro.screens.widgets.bars import paint_backdrop
from retro.screens.widgets.keys import paint_key_bar
from retro.storage.high_scores import HEADING, HIGH_SCORE_FILES, TABLE_ROWS, format_row
from retro.textmode.cells import Rect

_BOX = Rect(9, 2, 62, 21)
_BEST_OF_EACH = 0
_VIEWS = {**{str(holes): holes for holes in HIGH_SCORE_FILES}, "A": _BEST_OF_EACH}


class HighScores(Screen):
    help_topic = "High Scores"

    def __init__(self, app: App, holes: int) -> None:
        super().__init__(app)
        self._tables = {length: app.files.load(file) for length, file in HIGH_SCORE_FILES.items()}
        self._view = holes

    def bindings(self) -> list[Binding]:
        return [
            *(Binding(key, partial(self._show, view)) for key, view in _VIEWS.items()),
            Binding("LEFT", partial(self._show, self._view - 1), repeats=True),
            Binding("RIGHT", partial(self._show, self._view + 1), "1-9", "Holes", repeats=True),
            Binding("A", partial(self._show, _BEST_OF_EACH), "A", "Best of Each"),
            self.leave_key(),
            self.help_key(),
        ]

    def _show(self, view: int) -> None:
        self._view = view % len(_VIEWS)

    def paint(self, canvas: Canvas) -> None:
        paint_backdrop(canvas, PROGRAM)
        if self._view == _BEST_OF_EACH:
            title = "Best of Each Length"
            rows = [table[0] if table else None for table in self._tables.values()]
        else:
            title = counted(self._view, "Hole")
            rows = [*self._tables[self._view], *[None] * TABLE_ROWS][:TABLE_ROWS]
        canvas.shadow(_BOX)
        canvas.window(_BOX, f"High Scores: {title}")
        canvas.announcement = f"High Scores: {title}"
        for i, (key, view) in enumerate(_VIEWS.items()):
            tab = Rect(_BOX.x + 6 + 5 * i, _BOX.y + 1, 5)
            canvas.text(
                tab.x, tab.y, key.center(5), "panel choice" if view == self._view else "panel key"
            )
            canvas.target(tab, partial(self._show, view))
        canvas.rule(_BOX, _BOX.y + 2)
        x = _BOX.x + 5
        canvas.text(x, _BOX.y + 3, HEADING, "panel heading")
        for place, row in enumerate(rows, 1):
            line = format_row(place, row) if row else f"{place:>2}. {'·' * 22}"
            role = "panel faint" if not row else "panel value" if place == 1 else "panel"
            canvas.text(x, _BOX.y + 3 + place, line, role)
        if not self.settings.save_high_games:
            remark = "Save High Games is Off: new scores are not written."
            canvas.centered(_BOX, _BOX.bottom - 2, remark, "panel good")
        paint_key_bar(canvas, self.bindings())
