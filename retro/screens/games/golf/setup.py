"""The Setup Menu."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from retro.prose import counted
from retro.screens.cardgame.speed_bar import SpeedBar
from retro.screens.cards.studio.color_screen import ColorScreen
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.screen import Screen
from retro.screens.widgets.bars import paint_backdrop, paint_sheet, paint_words
from retro.screens.widgets.buttons import BUTTON_ROWS, paint_list_button
from retro.screens.widgets.list_cursor import ListCursor
from retro.screens.widgets.switches import DISPLAY, MONITOR, Switch
from retro.storage.settings import Settings
from retro.textmode.events import KeyName
from retro.textmode.geometry import REST, Rect


class Entry(NamedTuple):
    """Its key steps its switch, unless it `opens` a screen. `remark` describes a value."""

    key: KeyName
    switch: Switch | str
    remark: Callable[[Any], str]
    opens: type[Screen] | None = None
    fixed_for_a_game: bool = False


def _either(off: str, on: str) -> Callable[[bool], str]:
    return lambda value: on if value else off


_OF_1989 = (
    Entry(
        "1",
        Switch("Display Shuffling", Settings.display_shuffling),
        _either("The shuffle is not shown.", "The pack is shuffled on screen before a deal."),
    ),
    Entry(
        "2",
        Switch("Sound", Settings.golf_sound),
        _either("Golf is silent.", "Golf plays its sounds on the PC speaker."),
    ),
    Entry(
        "3",
        Switch("Save High Games", Settings.save_high_games),
        _either("No high score is written.", "High scores are written to the .HIS files."),
    ),
    Entry(
        "4",
        Switch("Scoring Method", Settings.advanced_scoring, _either("STANDARD", "ADVANCED")),
        _either("Only the cards left count.", "Deck cards count too."),
        fixed_for_a_game=True,
    ),
    Entry(
        "5",
        Switch("Show Card Movement", Settings.card_movement),
        _either("Cards appear in their places at once.", "Cards travel to their places."),
    ),
    Entry(
        "6",
        Switch("Sliding Screens", Settings.sliding_screens),
        _either("A new screen appears at once.", "A new screen slides open."),
    ),
    Entry(
        "7",
        Switch("Snow Removal", Settings.snow_removal),
        _either(
            "A CGA shows snow whenever it changes.", "No snow, but a screen paints more slowly."
        ),
    ),
    Entry(
        "8",
        Switch("Allow Queen's on King's", Settings.queens_on_kings),
        _either("Nothing goes on a King.", "A Queen may go on a King."),
        fixed_for_a_game=True,
    ),
    Entry(
        "9",
        Switch("Card Movement Speed", Settings.card_speed, str),
        lambda speed: f"Cards move at {speed}, on a scale of 1 to 50.",
        opens=SpeedBar,
    ),
    Entry(
        "0",
        Switch("Type of Game Play", Settings.holes, lambda holes: counted(holes, "Hole")),
        lambda holes: f"A game is {counted(holes, 'hole')}.",
        fixed_for_a_game=True,
    ),
    Entry("A", "Change Card Colors", lambda _: "Design your own cards.", opens=ColorScreen),
)
_ADDED = (
    Entry(
        "B",
        DISPLAY,
        lambda name: "Sixteen colours." if name == "cga" else f"Monochrome, with {name} phosphor.",
    ),
    Entry(
        "C",
        Switch("Winnable Deals Only", Settings.winnable_only),
        _either("A random deal may be impossible to clear.", "Every random deal can be cleared."),
    ),
    Entry(
        "D",
        Switch("Winnable Lamp", Settings.golf_lamp),
        _either("No lamp shows whether you can still clear.", "The lamp makes a game Practice."),
    ),
    Entry(
        "E",
        Switch("Four-Color Suits", Settings.four_color_suits),
        _either("The suits have two colours.", "Each suit has its own colour on a CGA."),
    ),
    Entry(
        "F",
        MONITOR,
        lambda name: "A picture tube, as in 1989." if name == "tube" else "Flat, sharp pixels.",
    ),
    Entry(
        "G",
        Switch("Cards to Come", Settings.cards_to_come),
        _either(
            "The deck's cards are not counted for you.", "You see how many of each rank are left."
        ),
    ),
)
_ENTRIES = _OF_1989 + _ADDED
_NARROW_PAGE = 9


class Setup(Screen):
    help_topic = "Golf Setup"

    def __init__(self, app: App, in_game: bool) -> None:
        super().__init__(app)
        self._in_game = in_game
        self._cursor = ListCursor(len(_ENTRIES))

    def bindings(self) -> list[Binding]:
        at = self._cursor.at
        return [
            *(Binding(entry.key, partial(self._pick, at)) for at, entry in enumerate(_ENTRIES)),
            *self._cursor.bindings("Choose"),
            Binding("LEFT", partial(self._step, -1), "←"),
            Binding("RIGHT", partial(self._step, 1), "→"),
            Binding("SPACE", partial(self._pick, at), "Space", "Change", button=""),
            *self._page_key(),
            Binding(("F10", "ENTER", "ESC"), self.close, "F10", "Leave", spare="ESC"),
            self.help_key(),
        ]

    def _page_key(self) -> list[Binding]:
        other = partial(self._cursor.go_to, _NARROW_PAGE * (self._cursor.at < _NARROW_PAGE))
        return [Binding(("PGDN", "PGUP"), other, "PgDn", "More")] if self.app.bounds.narrow else []

    def _pick(self, at: int) -> None:
        self._cursor.go_to(at)
        if opens := _ENTRIES[at].opens:
            self.app.push(opens(self.app))
        else:
            self._step(1)

    def _step(self, step: int) -> None:
        switch = _ENTRIES[self._cursor.at].switch
        if isinstance(switch, Switch):
            self.app.preferences.step(switch.setting, step)
        else:
            self._pick(self._cursor.at)

    def _remark(self) -> str:
        entry = _ENTRIES[self._cursor.at]
        value = self.settings[entry.switch.setting] if isinstance(entry.switch, Switch) else None
        later = self._in_game and entry.fixed_for_a_game
        return entry.remark(value) + " This applies from the next game." * later

    def paint(self, canvas: Canvas) -> None:
        room = paint_backdrop(
            canvas, self.program, self.live_keys(), "Setup Menu" * canvas.bounds.narrow
        )
        if room.narrow:
            self._paint_narrow(canvas, room)
            return
        inside = paint_sheet(canvas, room.centered(64, len(_ENTRIES) + 5), "Setup Menu")
        for at in range(len(_ENTRIES)):
            self._paint_entry(canvas, inside.row(at + (at >= len(_OF_1989))), at)
        canvas.rule(inside.row(len(_OF_1989)))
        canvas.rule(inside.row(-2))
        canvas.centered(inside.row(-1), self._remark(), "panel good")
        canvas.announcement += self._remark()

    def _words(self, at: int) -> tuple[str, str]:
        switch = _ENTRIES[at].switch
        return (
            (switch, "") if isinstance(switch, str) else (switch.label, switch.shown(self.settings))
        )

    def _paint_narrow(self, canvas: Canvas, room: Rect) -> None:
        entries, remark = room.split_rows(BUTTON_ROWS * _NARROW_PAGE, REST)
        for row, at in enumerate(self._cursor.page(_NARROW_PAGE)):
            place, (name, shown) = (
                entries.below(BUTTON_ROWS * row).split_rows(BUTTON_ROWS)[0],
                self._words(at),
            )
            key = f"{_ENTRIES[at].key} " * (not self.app.tapping)
            paint_list_button(canvas, place, key + name, shown, at == self._cursor.at)
            canvas.target(place, partial(self._pick, at))
        canvas.fill(remark, "panel")
        paint_words(canvas, remark, self._remark(), "panel good", centered=True)
        canvas.announcement = "{} {}. {}".format(*self._words(self._cursor.at), self._remark())

    def _paint_entry(self, canvas: Canvas, line: Rect, at: int) -> None:
        entry, (name, shown) = _ENTRIES[at], self._words(at)
        mark, key, label, value = line.centered(52).split(2, 3, REST, 9)
        canvas.text(key, entry.key, "panel key")
        leader = canvas.text(label, name, "panel").inset(1)
        if shown:
            canvas.fill(leader, "panel faint", "·")
            canvas.text(value, shown, "panel" if shown == "Off" else "panel value")
        canvas.target(line, partial(self._pick, at))
        if at == self._cursor.at:
            canvas.text(mark, "►", "panel value")
            canvas.text(label, name, "panel value")
            canvas.announcement = f"{name} {shown}. "
