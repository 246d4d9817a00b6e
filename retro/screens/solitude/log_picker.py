"""Choosing a log to replay."""

from functools import partial

from retro.engine.solitude.log import parse_log
from retro.engine.solitude.rules import deal
from retro.errors import RetroError
from retro.screens.app import App
from retro.screens.canvas import Canvas
from retro.screens.screen import Binding
from retro.screens.solitude.replay import Replay
from retro.screens.widgets.dialogs import Alert, Dialog
from retro.storage.catalog import player_files
from retro.storage.store import StoreError
from retro.textmode.cells import Rect
from retro.textmode.events import Key

_ROWS, _COLUMNS, _COLUMN_WIDTH = 8, 3, 15
_PAGE = _ROWS * _COLUMNS


def _shortened(name: str) -> str:
    return name if len(name) < _COLUMN_WIDTH else name[: _COLUMN_WIDTH - 2] + "»"


class LogPicker(Dialog):
    def __init__(self, app: App) -> None:
        words = "No logs yet. Turn on Log in the Options menu before you start a game."
        try:
            self._names = [name for name in player_files(app.files.store) if name.endswith(".LOG")]
        except StoreError as error:
            self._names, words = [], f"The logs can't be listed: {error}."
        super().__init__(app, "Replay Log", *(("", _ROWS + 1) if self._names else (words, 0)))
        self.help_topic = "Log Files"
        self._at = 0
        self._typed = ""

    def bindings(self) -> list[Binding]:
        if not self._names:
            return [self.leave_key("OK")]
        steps = {"UP": -1, "DOWN": 1, "LEFT": -_ROWS, "RIGHT": _ROWS, "PGUP": -_PAGE, "PGDN": _PAGE}
        steps |= {"HOME": -len(self._names), "END": len(self._names)}
        moves = {
            key: Binding(key, partial(self._move, n), repeats=True) for key, n in steps.items()
        }
        if len(self._names) > _PAGE:
            moves["PGUP"] = moves["PGUP"]._replace(label="PgUp")
            moves["PGDN"] = moves["PGDN"]._replace(label="PgDn", text="Page")
        return [
            *moves.values(),
            Binding("ENTER", partial(self._open, self._at), "Enter", "Replay"),
            Binding("ESC F10", self.close, "Esc", "Cancel"),
        ]

    def on_other_key(self, key: Key) -> None:
        """Typing any part of a name finds it."""
        for typed in (self._typed + key.text.upper(), key.text.upper()) if key.text else ():
            found = next((at for at, name in enumerate(self._names) if typed in name), None)
            if found is not None:
                self._at, self._typed = found, typed
                return

    def _move(self, step: int) -> None:
        self._at, self._typed = max(0, min(self._at + step, len(self._names) - 1)), ""

    def _open(self, at: int) -> None:
        self._at, name = at, self._names[at]
        try:
            log = parse_log(self.app.files.store.read(name) or b"")
        except RetroError as error:
            self.app.push(Alert(self.app, "That Log Won't Play", f"{name}: {error}."))
            return
        title, start = f"{log.mode.label} {log.game}", deal(log.game, log.mode)
        self.app.replace(Replay(self.app, name, title, start, log.moves))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        first = self._at - self._at % _PAGE
        for at, name in enumerate(self._names[first : first + _PAGE], first):
            column, row = divmod(at - first, _ROWS)
            cell = Rect(self.body.x + column * _COLUMN_WIDTH, self.body.y + row, _COLUMN_WIDTH)
            role = "dialog choice" if at == self._at else "dialog"
            canvas.text(cell.x, cell.y, f" {_shortened(name)}".ljust(cell.width), role)
            canvas.target(cell, partial(self._open, at))
        if self._names:
            count = f"{self._at + 1:,} of {len(self._names):,}. Type a number to find it."
            name = self._names[self._at]
            count = count if name == _shortened(name) else name[: self.body.width]
            canvas.centered(self.body, self.body.bottom - 1, count, "dialog faint")
            canvas.announcement = self._names[self._at]
