"""The Setup Menu."""

from functools import partial
from typing import NamedTuple

from retro.prose import counted
from retro.screens.app import App
from retro.screens.canvas import Canvas
from retro.screens.golf.color_screen import ColorScreen
from retro.screens.golf.speed_bar import SpeedBar
from retro.screens.golf.title import PROGRAM
from retro.screens.layer import Binding
from retro.screens.screen import Screen
from retro.screens.widgets.bars import paint_backdrop, paint_sheet
from retro.screens.widgets.switches import DISPLAY, Switch
from retro.storage.settings import Settings
from retro.textmode.events import KeyName
from retro.textmode.geometry import REST, Rect


class Entry(NamedTuple):
    """Its key steps its switch, unless it `opens` a screen."""

    key: KeyName
    label: str
    switch: Switch | None
    remark: str = ""
    opens: type[Screen] | None = None
    fixed_for_a_game: bool = False


def _entry(key: KeyName, switch: Switch, remark: str = "", fixed_for_a_game: bool = False) -> Entry:
    return Entry(key, switch.label, switch, remark, fixed_for_a_game=fixed_for_a_game)


_SCORING = Switch("Scoring Method", Settings.advanced_scoring, ("STANDARD", "ADVANCED").__getitem__)
_SPEED = Switch("Card Movement Speed", Settings.card_speed, str)
_HOLES = Switch("Type of Game Play", Settings.holes, lambda holes: counted(holes, "Hole"))
_OF_1989 = (
    _entry(
        "1",
        Switch("Display Shuffling", Settings.display_shuffling),
        "Shuffles the pack on screen before each deal.",
    ),
    _entry("2", Switch("Sound", Settings.golf_sound)),
    _entry(
        "3",
        Switch("Save High Games", Settings.save_high_games),
        "Writes high scores to the .HIS files.",
    ),
    _entry("4", _SCORING, "ADVANCED also counts the deck cards you use.", fixed_for_a_game=True),
    _entry(
        "5", Switch("Show Card Movement", Settings.card_movement), "Cards travel to their places."
    ),
    _entry("6", Switch("Sliding Screens", Settings.sliding_screens)),
    _entry(
        "7",
        Switch("Snow Removal", Settings.snow_removal),
        "Writes only during retrace: clean, but slower.",
    ),
    _entry("8", Switch("Allow Queen's on King's", Settings.queens_on_kings), fixed_for_a_game=True),
    _entry("9", _SPEED)._replace(opens=SpeedBar),
    _entry("0", _HOLES, fixed_for_a_game=True),
    Entry("A", "Change Card Colors", None, opens=ColorScreen),
)
_ADDED = (
    _entry("B", DISPLAY),
    _entry(
        "C",
        Switch("Winnable Deals Only", Settings.winnable_only),
        "Every random deal can be cleared.",
    ),
    _entry("D", Switch("Winnable Lamp", Settings.golf_lamp), "The lamp makes a game Practice."),
    _entry(
        "E",
        Switch("Four-Color Suits", Settings.four_color_suits),
        "Each suit has its own colour on a CGA.",
    ),
)


class Setup(Screen):
    help_topic = "Golf Setup"

    def __init__(self, app: App, in_game: bool) -> None:
        super().__init__(app)
        self._in_game = in_game
        self._last: Entry | None = None

    def bindings(self) -> list[Binding]:
        entries = [Binding(entry.key, partial(self._pick, entry)) for entry in _OF_1989 + _ADDED]
        leave = Binding(("F10", "ENTER", "ESC"), self.close, "F10", "Leave")
        return [*entries, leave, self.help_key()]

    def _pick(self, entry: Entry) -> None:
        self._last = entry
        if entry.opens:
            self.app.push(entry.opens(self.app))
        elif entry.switch:
            self.app.preferences.step(entry.switch.setting)

    def _remark(self) -> str:
        if not self._last:
            return "Press an entry's key to change it."
        if self._in_game and self._last.fixed_for_a_game:
            return "This applies from the next game."
        return self._last.remark

    def paint(self, canvas: Canvas) -> None:
        room = paint_backdrop(canvas, PROGRAM, self.bindings())
        box = room.centered(54, len(_OF_1989 + _ADDED) + 5)
        inside = paint_sheet(canvas, box, "Setup Menu")
        old, rule, added, last_rule, remark = inside.split_rows(len(_OF_1989), 1, REST, 1, 1)
        canvas.announcement = ""
        for entries, area, line in ((_OF_1989, old, rule), (_ADDED, added, last_rule)):
            for row, entry in enumerate(entries):
                self._paint_entry(canvas, area.row(row), entry)
            canvas.rule(line)
        canvas.centered(remark, self._remark(), "panel good")
        canvas.announcement += self._remark()

    def _paint_entry(self, canvas: Canvas, line: Rect, entry: Entry) -> None:
        _, mark, key, label, value = line.split(1, 2, 3, REST, 11)
        canvas.text(key, entry.key, "panel key")
        leader = canvas.text(label, entry.label, "panel").inset(1)
        shown = entry.switch.shown(self.settings) if entry.switch else ""
        if shown:
            canvas.fill(leader, "panel faint", "·")
            canvas.text(value, shown, "panel" if shown == "Off" else "panel value")
        canvas.target(line, partial(self._pick, entry))
        if entry is self._last:
            canvas.text(mark, "►", "panel value")
            canvas.announcement = f"{entry.label} {shown}. "
