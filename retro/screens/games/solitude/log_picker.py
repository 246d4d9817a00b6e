"""Choosing a log to replay."""

from functools import partial

from retro.engine.solitude.log import parse_log
from retro.engine.solitude.rules import deal
from retro.errors import RetroError
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.games.solitude.replay import Replay
from retro.screens.widgets.buttons import button_height, paint_list_button
from retro.screens.widgets.dialogs import Alert, Dialog
from retro.screens.widgets.list_cursor import ListCursor
from retro.storage.names import player_files
from retro.storage.store import StoreError
from retro.textmode.events import Key
from retro.textmode.geometry import Rect

_ROWS, _COLUMN_WIDTH = 8, 15


def _shortened(name: str) -> str:
    return name if len(name) < _COLUMN_WIDTH else name[: _COLUMN_WIDTH - 2] + "»"


class LogPicker(Dialog):
    def __init__(self, app: App) -> None:
        words = "No logs yet. Turn on Log in the Options menu before a game's first move."
        try:
            self._names = [name for name in player_files(app.files.store) if name.endswith(".LOG")]
        except StoreError as error:
            self._names, words = [], f"The logs can't be listed: {error}."
        super().__init__(app, "Replay Log", "" if self._names else words, 0)
        self.help_topic = "Log Files"
        self._cursor = ListCursor(len(self._names), wraps=False)
        # What has been typed, which holds for as long as the cursor stays on what it found.
        self._typed, self._found = "", 0

    @property
    def _grid(self) -> tuple[int, int, int]:
        """The columns and rows of a page, and the height of a name."""
        height = button_height(self.app.bounds) if self.large else 1
        return 2 if self.large else 3, min(_ROWS, 2 * _ROWS // height), height

    @property
    def _page(self) -> int:
        return self._grid[0] * self._grid[1]

    def rows(self, bounds: Rect) -> int:
        return self._grid[1] * self._grid[2] + 1 if self._names else 0

    def bindings(self) -> list[Binding]:
        if not self._names:
            return [self.leave_key("OK")]
        return [
            *self._cursor.bindings(),
            Binding("LEFT", partial(self._cursor.move, -_ROWS), repeats=True),
            Binding("RIGHT", partial(self._cursor.move, _ROWS), repeats=True),
            *self._cursor.page_bindings(self._page),
            Binding("ENTER", partial(self._open, self._cursor.at), "Enter", "Replay"),
            Binding(("ESC", "F10"), self.close, "Esc", "Cancel"),
        ]

    def on_other_key(self, key: Key) -> None:
        """Typing any part of a name finds it."""
        so_far = self._typed if self._found == self._cursor.at else ""
        for typed in (so_far + key.text.upper(), key.text.upper()) if key.text else ():
            found = next((at for at, name in enumerate(self._names) if typed in name), None)
            if found is not None:
                self._cursor.at, self._found, self._typed = found, found, typed
                return

    def _open(self, at: int) -> None:
        self._cursor.at, name = at, self._names[at]
        try:
            log = parse_log(self.app.files.store.read(name) or b"")
        except RetroError as error:
            self.app.push(Alert(self.app, "That Log Won't Play", f"{name}: {error}."))
            return
        title, start = f"{log.mode.label} {log.game}", deal(log.game, log.mode)
        self.app.replace(Replay(self.app, name, title, start, log.moves))

    def paint_body(self, canvas: Canvas, body: Rect) -> None:
        if not self._names:
            return
        columns, rows, height = self._grid
        for place, at in enumerate(self._cursor.page(self._page)):
            cell = body.grid(columns, height)[place % rows * columns + place // rows]
            name, chosen = _shortened(self._names[at]), at == self._cursor.at
            if self.large:
                paint_list_button(canvas, cell, name, "", chosen)
            else:
                canvas.text(
                    cell, f" {name}".ljust(cell.width), "dialog choice" if chosen else "dialog"
                )
            canvas.target(cell, partial(self._open, at))
        name = canvas.announcement = self._names[self._cursor.at]
        count = f"{self._cursor.at + 1:,} of {len(self._names):,}."
        count += "" if self.app.tapping else " Type part of a name."
        remark = count if name == _shortened(name) else name[: body.width]
        canvas.centered(body.row(-1), remark, "dialog faint")
