"""The menu bar and its drop-down menus."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from retro.screens.framework.app import App
from retro.screens.framework.canvas import Action, Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.screen import Screen
from retro.screens.widgets.bars import paint_backdrop, paint_message
from retro.screens.widgets.buttons import BUTTON_ROWS, paint_button, paint_slab, row_role
from retro.screens.widgets.feedback import Feedback
from retro.screens.widgets.keys import paint_key_bar
from retro.screens.widgets.list_cursor import ListCursor
from retro.storage.settings import Settings
from retro.textmode.events import alt, key_for
from retro.textmode.geometry import REST, Rect

TITLES = ("Game", "Options", "Help")
_WIDTH = 27
_CHOOSE_AGAIN = "Choose it again to go on."


class MenuItem(NamedTuple):
    """`key` is the letter of the label that picks it. `apart` draws a rule above it.

    An item with a `warning` acts only when it is chosen a second time.
    """

    label: str
    key: str
    action: Action
    value: str = ""
    apart: bool = False
    warning: str = ""


def _title_area(menu: int) -> Rect:
    return Rect(1 + sum(len(title) + 2 for title in TITLES[:menu]), 0, len(TITLES[menu]) + 2)


def menu_keys(open_menu: Callable[[int], None]) -> list[Binding]:
    return [Binding(alt(key_for(t[0])), partial(open_menu, i)) for i, t in enumerate(TITLES)]


def paint_menu_titles(canvas: Canvas, open_menu: Callable[[int], None]) -> None:
    for menu, title in enumerate(TITLES):
        area = _title_area(menu)
        canvas.text(area.after(1), title, "bar")
        canvas.text(area.after(1), title[0], "bar key")
        canvas.target(area._replace(height=2), partial(open_menu, menu))


class Menus(Screen):
    slides = False
    help_topic = "Solitude Menus"

    def __init__(self, app: App, menus: Sequence[Sequence[MenuItem]], menu: int) -> None:
        super().__init__(app)
        self._menus = menus
        self._feedback = Feedback(app, Settings.solitude_sound)
        self._open(menu)

    def _open(self, menu: int) -> None:
        self._menu = menu % len(TITLES)
        self._cursor = ListCursor(len(self._menus[self._menu]))

    def _choose(self, at: int) -> None:
        """The menu stays open under a warning, so that the same key or click can answer it."""
        self._cursor.at, item = at, self._menus[self._menu][at]
        if not item.warning or self._feedback.confirmed(f"{item.warning} {_CHOOSE_AGAIN}"):
            self.close()
            item.action()

    def before_input(self) -> None:
        self._feedback.clear()

    def area(self, bounds: Rect) -> Rect:
        if self.large:
            return bounds
        items = self._menus[self._menu]
        height = len(items) + sum(item.apart for item in items) + 2
        return Rect(min(_title_area(self._menu).x, bounds.width - _WIDTH), 1, _WIDTH, height)

    def bindings(self) -> list[Binding]:
        picks = [
            Binding((key_for(item.key), alt(key_for(item.key))), partial(self._choose, at))
            for at, item in enumerate(self._menus[self._menu])
        ]
        return [
            *menu_keys(self._open),
            *picks,
            Binding("LEFT", partial(self._open, self._menu - 1), "←", repeats=True),
            Binding(
                "RIGHT", partial(self._open, self._menu + 1), "→", "Menu", repeats=True, button=""
            ),
            *self._cursor.bindings("Item"),
            Binding(
                ("ENTER", "SPACE"), picks[self._cursor.at].action, "Enter", "Choose", button=""
            ),
            Binding(("ESC", "F10"), self.close, "Esc", "Close"),
            self.help_key(),
        ]

    def paint(self, canvas: Canvas) -> None:
        if self.large:
            self._paint_large(canvas)
        else:
            self._paint_drop_down(canvas)

    def _paint_warning(self, canvas: Canvas, area: Rect) -> bool:
        if warning := self._feedback.message:
            again = partial(self._choose, self._cursor.at)
            paint_message(canvas, area, warning._replace(action=again))
        return warning is not None

    def _paint_drop_down(self, canvas: Canvas) -> None:
        canvas.target(canvas.bounds, self.close)
        paint_menu_titles(canvas, self._open)
        title, box = _title_area(self._menu), self.area(canvas.bounds)
        canvas.text(title, f" {TITLES[self._menu]} ", "bar choice")
        canvas.target(title, self.close)
        canvas.shadow(box)
        room = canvas.frame(box, "dialog")
        for at, item in enumerate(self._menus[self._menu]):
            if item.apart:
                canvas.text(room.inset(-1), "├" + "─" * room.width + "┤", "dialog")
            room = room.below(item.apart)
            self._paint_item(canvas, room.row(0), item, chosen=at == self._cursor.at)
            canvas.target(room.row(0).inset(-1), partial(self._choose, at))
            room = room.below(1)
        self._paint_warning(canvas, paint_key_bar(canvas, self.live_keys()).row(-1))

    def _paint_large(self, canvas: Canvas) -> None:
        """Tabs, and the items side by side, with a gap where the drop-down has a rule."""
        across, height = (2, BUTTON_ROWS) if canvas.bounds.narrow else (5, 3)
        tabs, _, room = paint_backdrop(canvas, "SOLITUDE", self.live_keys()).split_rows(
            height, 1, REST
        )
        # The items may fill the screen, so a warning takes the place of the tabs.
        warned = self._paint_warning(canvas, tabs.sized(tabs.width, height + 1))
        thirds = tabs.split(tabs.width // 3, REST, tabs.width // 3)
        for menu, tab in enumerate(() if warned else thirds):
            title = Binding((), partial(self._open, menu), text=TITLES[menu])
            if menu == self._menu:
                paint_button(canvas, tab, title._replace(text=f"► {title.text}"), "panel choice")
            else:
                paint_button(canvas, tab, title)
        column = 0
        for at, item in enumerate(self._menus[self._menu]):
            if item.apart or column == across:
                room, column = room.below(height + (item.apart and not canvas.bounds.short)), 0
            place = room.sized(room.width // across, height).moved(column * (room.width // across))
            ink = row_role(chosen=at == self._cursor.at)
            face = paint_slab(canvas, place, ink, lines=2 if item.value else 1)
            rest = canvas.text(face, f"{'►' if at == self._cursor.at else ' '}{item.label}", ink)
            canvas.text(face.row(1).after(1), item.value, ink)
            if not self.app.tapping:
                canvas.right_aligned(rest.inset(1), item.key.upper(), ink)
            canvas.target(place, partial(self._choose, at))
            column += 1
        chosen = self._menus[self._menu][self._cursor.at]
        if not warned:
            canvas.announcement = f"{chosen.label} {chosen.value}"

    def _paint_item(self, canvas: Canvas, line: Rect, item: MenuItem, chosen: bool) -> None:
        words = f" {item.label}".ljust(line.width - 1 - len(item.value)) + f"{item.value} "
        canvas.text(line, words, "dialog choice" if chosen else "dialog")
        letter = line.after(1 + item.label.index(item.key))
        canvas.text(letter, item.key, "dialog choice key" if chosen else "dialog hot key")
        if chosen:
            canvas.announcement = f"{item.label} {item.value}"
