"""A screen's keys as large buttons, for a finger or a gamepad."""

from collections.abc import Sequence
from functools import partial

from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.roles import Role
from retro.screens.framework.screen import Screen
from retro.screens.widgets.bars import paint_backdrop
from retro.screens.widgets.buttons import paint_button, row_role
from retro.screens.widgets.list_cursor import ListCursor
from retro.textmode.geometry import REST, Rect


class ButtonMenu(Screen):
    """Each group stands apart, so that what ends a game is not beside what is used in play."""

    slides, is_menu = False, True

    def __init__(self, app: App, groups: Sequence[Sequence[Binding]]) -> None:
        super().__init__(app)
        self.help_topic = app.top.help_topic
        self._groups = [
            [binding._replace(action=self.after_closing(binding.action)) for binding in group]
            for group in groups
            if group
        ]
        self._buttons = [binding for group in self._groups for binding in group]
        self._cursor = ListCursor(len(self._buttons))

    def bindings(self) -> list[Binding]:
        return [
            Binding("LEFT", partial(self._cursor.move, -1), repeats=True),
            Binding("RIGHT", partial(self._cursor.move, 1), repeats=True),
            Binding("UP", partial(self._change_row, -1), repeats=True),
            Binding("DOWN", partial(self._change_row, 1), repeats=True),
            Binding(("ENTER", "SPACE"), self._buttons[self._cursor.at].action),
            Binding(("ESC", "M"), self.close, "Esc", "Go Back"),
            *self._buttons,
        ]

    def _places(self, bounds: Rect) -> list[Rect]:
        """With buttons as tall as will fit above the bar of keys."""
        room, across = bounds.split_rows(2, REST, 3)[1].inset(1), 2 if bounds.narrow else 4
        rows = sum(-(-len(group) // across) for group in self._groups)
        height = max(
            2, min(3 if bounds.narrow else 4, (room.height + 2 - len(self._groups)) // rows)
        )
        gap = rows * height + len(self._groups) <= room.height + 2
        places = []
        for group in self._groups:
            first = room.sized(room.width // across, height)
            spots = (divmod(at, across) for at in range(len(group)))
            places += [first.moved(first.width * column, height * row) for row, column in spots]
            room = room._replace(y=places[-1].bottom + gap)
        return places

    def _change_row(self, step: int) -> None:
        places = self._places(self.app.bounds)
        here, rows = places[self._cursor.at], sorted({place.y for place in places})
        row = rows[(rows.index(here.y) + step) % len(rows)]
        there = min((at for at in places if at.y == row), key=lambda at: abs(at.x - here.x))
        self._cursor.go_to(places.index(there))

    def paint(self, canvas: Canvas) -> None:
        back = [key for key in self.live_keys() if key.label == "Esc"][:1]
        paint_backdrop(canvas, self.program, back, "Menu")
        chosen = None if self.app.pointing else self._buttons[self._cursor.at]
        for binding, place in zip(self._buttons, self._places(canvas.bounds), strict=True):
            # In monochrome only the chosen one is in reverse video.
            ink: Role = row_role(binding is chosen) if chosen else "button"
            paint_button(canvas, place, self.shown(binding), ink)
        canvas.announcement = f"Menu. {chosen.caption}" if chosen else "Menu"
