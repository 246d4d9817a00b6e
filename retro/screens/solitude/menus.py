"""The menu bar and its drop-down menus."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from retro.screens.app import App
from retro.screens.canvas import Action, Canvas
from retro.screens.screen import Binding, Screen
from retro.screens.widgets.keys import paint_key_bar
from retro.textmode.cells import WHOLE_SCREEN, Rect

TITLES = ("Game", "Options", "Help")
_WIDTH = 27


class Item(NamedTuple):
    """`key` is the letter of the label that picks it. `apart` draws a rule above it."""

    label: str
    key: str
    action: Action
    value: str = ""
    apart: bool = False


def _title_area(menu: int) -> Rect:
    return Rect(1 + sum(len(title) + 2 for title in TITLES[:menu]), 0, len(TITLES[menu]) + 2)


def menu_keys(open_menu: Callable[[int], None]) -> list[Binding]:
    return [Binding(f"ALT-{t[0]}", partial(open_menu, i)) for i, t in enumerate(TITLES)]


def paint_menu_titles(canvas: Canvas, open_menu: Callable[[int], None]) -> None:
    for menu, title in enumerate(TITLES):
        area = _title_area(menu)
        canvas.text(area.x + 1, 0, title, "bar")
        canvas.text(area.x + 1, 0, title[0], "bar key")
        canvas.target(area._replace(height=2), partial(open_menu, menu))


class Menus(Screen):
    area = Rect(0, 0, 50, 18)
    slides = False
    help_topic = "Solitude Menus"

    def __init__(self, app: App, menus: Sequence[Sequence[Item]], menu: int) -> None:
        super().__init__(app)
        self._menus = menus
        self._open(menu)

    def _open(self, menu: int) -> None:
        self._menu, self._at = menu % len(TITLES), 0

    def _move(self, step: int) -> None:
        self._at = (self._at + step) % len(self._menus[self._menu])

    def bindings(self) -> list[Binding]:
        picks = [
            Binding(i.key.upper(), self.after_closing(i.action)) for i in self._menus[self._menu]
        ]
        return [
            *picks,
            *menu_keys(self._open),
            Binding("LEFT", partial(self._open, self._menu - 1), "←", repeats=True),
            Binding("RIGHT", partial(self._open, self._menu + 1), "→", "Menu", repeats=True),
            Binding("UP", partial(self._move, -1), "↑", repeats=True),
            Binding("DOWN", partial(self._move, 1), "↓", "Item", repeats=True),
            Binding("ENTER SPACE", picks[self._at].action, "Enter", "Choose"),
            Binding("ESC F10", self.close, "Esc", "Close"),
            self.help_key(),
        ]

    def paint(self, canvas: Canvas) -> None:
        canvas.target(WHOLE_SCREEN, self.close)
        paint_menu_titles(canvas, self._open)
        title, items = _title_area(self._menu), self._menus[self._menu]
        canvas.text(title.x, 0, f" {TITLES[self._menu]} ", "bar choice")
        canvas.target(title, self.close)
        box = Rect(title.x, 1, _WIDTH, len(items) + sum(item.apart for item in items) + 2)
        canvas.shadow(box)
        canvas.frame(box, "dialog")
        y = box.y
        for at, item in enumerate(items):
            y += 1 + item.apart
            if item.apart:
                canvas.text(box.x, y - 1, "├" + "─" * (_WIDTH - 2) + "┤", "dialog")
            line = f" {item.label}".ljust(_WIDTH - 3 - len(item.value)) + f"{item.value} "
            canvas.text(box.x + 1, y, line, "dialog choice" if at == self._at else "dialog")
            key_at = item.label.index(item.key)
            role = "dialog choice key" if at == self._at else "dialog hot key"
            canvas.text(box.x + 2 + key_at, y, item.label[key_at], role)
            canvas.target(Rect(box.x, y, _WIDTH), self.after_closing(item.action))
        canvas.announcement = f"{items[self._at].label} {items[self._at].value}"
        paint_key_bar(canvas, self.bindings())
