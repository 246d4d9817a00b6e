"""The start menu."""

from functools import partial

from retro.screens import launch
from retro.screens.app import App
from retro.screens.canvas import Canvas
from retro.screens.screen import Binding, Screen
from retro.screens.widgets.big_letters import paint_big
from retro.screens.widgets.keys import paint_key_bar
from retro.textmode.cells import WHOLE_SCREEN, Rect

_BOX = Rect(10, 11, 60, 11)


class StartMenu(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._at = 0
        self._entries = (
            ("G", "Golf", "Seven columns, nine holes. 1989", partial(launch.open_golf, app)),
            ("S", "Solitude", "48 tiles, 60,000 games. 1995", partial(launch.open_solitude, app)),
            ("M", "Manual", "The rules and the keys", app.show_help),
            ("D", "DOS Prompt", "Your scores and logs", partial(launch.open_prompt, app)),
        )

    def bindings(self) -> list[Binding]:
        # A browser has no shell to go back to.
        leave = partial(self._start, 3) if self.app.outside.in_browser else self.close
        return [
            *(
                Binding(f"{e[0]} {i + 1}", partial(self._start, i))
                for i, e in enumerate(self._entries)
            ),
            Binding("UP", partial(self._move, -1), "↑", repeats=True),
            Binding("DOWN", partial(self._move, 1), "↓", "Choose", repeats=True),
            Binding("ENTER", partial(self._start, self._at), "Enter", "Start"),
            self.help_key(),
            Binding("F10 ESC", leave, "F10", "Quit"),
        ]

    def _move(self, step: int) -> None:
        self._at = (self._at + step) % len(self._entries)

    def _start(self, at: int) -> None:
        self._at = at
        self._entries[at][-1]()

    def paint(self, canvas: Canvas) -> None:
        paint_big(canvas, WHOLE_SCREEN, 1, "RETRO", "title letters", "title letters low")
        paint_big(canvas, WHOLE_SCREEN, 5, "SOLITAIRE", "title bright", "title")
        for x, suit, role in ((14, "♠", "title"), (18, "♥", "title flag")):
            canvas.text(x, 2, suit, role)
        for x, suit, role in ((61, "♦", "title flag"), (65, "♣", "title")):
            canvas.text(x, 2, suit, role)
        canvas.window(_BOX, "")
        for at, (key, name, remark, _) in enumerate(self._entries):
            line = Rect(_BOX.x + 3, _BOX.y + 2 + 2 * at, _BOX.width - 6)
            chosen = "panel choice" if at == self._at else ""
            canvas.text(line.x, line.y, f"{'':20}{remark}".ljust(line.width), chosen or "panel")
            canvas.text(line.x + 2, line.y, key, chosen or "panel key")
            canvas.text(line.x + 5, line.y, name, chosen or "panel value")
            canvas.target(line._replace(height=2), partial(self._start, at))
        canvas.announcement = f"Start menu: {self._entries[self._at][1]}"
        paint_key_bar(canvas, self.bindings())
