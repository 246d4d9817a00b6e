"""The Setup Menu."""

from functools import partial
from typing import NamedTuple

from retro.engine.golf.rules import MOST_HOLES
from retro.prose import counted, on_off
from retro.screens.app import App
from retro.screens.canvas import Action, Canvas
from retro.screens.golf.color_screen import ColorScreen
from retro.screens.golf.speed_bar import SpeedBar
from retro.screens.golf.title import PROGRAM
from retro.screens.screen import Binding, Screen
from retro.screens.widgets.bars import paint_backdrop
from retro.screens.widgets.keys import paint_key_bar
from retro.textmode.cells import Rect

_MENU = Rect(13, 2, 54, 20)
_ENTRIES_OF_1989 = 11
# These are fixed when a game's first hole is dealt.
_FIXED_FOR_A_GAME = "480"
_REMARKS = {
    "1": "Shuffles the pack on screen before each deal.",
    "3": "Writes high scores to the .HIS files.",
    "4": "ADVANCED also counts the deck cards you use.",
    "5": "Cards travel to their places.",
    "7": "Writes only during retrace: clean, but slower.",
    "C": "Every random deal can be cleared.",
    "D": "The lamp makes a game Practice.",
    "E": "Each suit has its own colour on a CGA.",
}


class Entry(NamedTuple):
    key: str
    label: str
    value: str
    action: Action


class Setup(Screen):
    help_topic = "Golf Setup"

    def __init__(self, app: App, in_game: bool) -> None:
        super().__init__(app)
        self._in_game = in_game
        self._last_key = ""

    def _switch(self, key: str, label: str, name: str) -> Entry:
        on = getattr(self.settings, name)
        return Entry(key, label, on_off(on), partial(self.app.preferences.change, **{name: not on}))

    def _entries(self) -> list[Entry]:
        app, settings = self.app, self.settings
        scoring = self._switch("4", "Scoring Method", "advanced_scoring")
        add_hole = partial(app.preferences.change, holes=settings.holes % MOST_HOLES + 1)
        speed = str(settings.card_speed)
        return [
            self._switch("1", "Display Shuffling", "display_shuffling"),
            self._switch("2", "Sound", "golf_sound"),
            self._switch("3", "Save High Games", "save_high_games"),
            scoring._replace(value="ADVANCED" if settings.advanced_scoring else "STANDARD"),
            self._switch("5", "Show Card Movement", "card_movement"),
            self._switch("6", "Sliding Screens", "sliding_screens"),
            self._switch("7", "Snow Removal", "snow_removal"),
            self._switch("8", "Allow Queen's on King's", "queens_on_kings"),
            Entry("9", "Card Movement Speed", speed, lambda: app.push(SpeedBar(app))),
            Entry("0", "Type of Game Play", counted(settings.holes, "Hole"), add_hole),
            Entry("A", "Change Card Colors", "", lambda: app.push(ColorScreen(app))),
            Entry("B", "Display", app.display.label, app.next_display),
            self._switch("C", "Winnable Deals Only", "winnable_only"),
            self._switch("D", "Winnable Lamp", "golf_lamp"),
            self._switch("E", "Four-Color Suits", "four_color_suits"),
        ]

    def bindings(self) -> list[Binding]:
        entries = [Binding(entry.key, partial(self._pick, entry)) for entry in self._entries()]
        return [*entries, Binding("F10 ENTER ESC", self.close, "F10", "Leave"), self.help_key()]

    def _pick(self, entry: Entry) -> None:
        self._last_key = entry.key
        entry.action()

    def _remark(self) -> str:
        if not self._last_key:
            return "Press an entry's key to change it."
        if self._in_game and self._last_key in _FIXED_FOR_A_GAME:
            return "This applies from the next game."
        return _REMARKS.get(self._last_key, "")

    def paint(self, canvas: Canvas) -> None:
        paint_backdrop(canvas, PROGRAM)
        canvas.shadow(_MENU)
        canvas.window(_MENU, "Setup Menu")
        canvas.rule(_MENU, _MENU.y + 1 + _ENTRIES_OF_1989)
        for row, entry in enumerate(self._entries()):
            y = _MENU.y + 1 + row + (row >= _ENTRIES_OF_1989)
            canvas.text(_MENU.x + 4, y, entry.key, "panel key")
            x = canvas.text(_MENU.x + 7, y, entry.label, "panel")
            if entry.value:
                canvas.text(x + 1, y, "·" * (_MENU.x + 40 - x), "panel faint")
                role = "panel" if entry.value == "Off" else "panel value"
                canvas.text(_MENU.x + 42, y, entry.value, role)
            canvas.target(Rect(_MENU.x + 1, y, _MENU.width - 2), partial(self._pick, entry))
            if entry.key == self._last_key:
                canvas.text(_MENU.x + 2, y, "►", "panel value")
                canvas.announcement = f"{entry.label} {entry.value}. "
        canvas.rule(_MENU, _MENU.bottom - 3)
        canvas.centered(_MENU, _MENU.bottom - 2, self._remark(), "panel good")
        canvas.announcement += self._remark()
        paint_key_bar(canvas, self.bindings())
