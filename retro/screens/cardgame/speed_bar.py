"""The Card Movement Speed bar along the bottom of the Setup Menu."""

from functools import partial

from retro.engine.cards import ACE, Card
from retro.screens.art.cloth import lay_cloth
from retro.screens.cards.colors import card_look
from retro.screens.cards.faces import paint_card
from retro.screens.cards.sizes import CARD_HEIGHT, CARD_WIDTH
from retro.screens.framework.app import Animation, App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.screen import Screen
from retro.screens.widgets.keys import keys_height, paint_key_bar
from retro.screens.widgets.motion import path
from retro.storage.settings import Settings
from retro.textmode.geometry import REST, Rect

_SPEEDS = Settings.card_speed.values


class SpeedBar(Screen):
    help_topic = "Setup"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._end = 0
        self._flying: Rect | None = None

    def area(self, bounds: Rect) -> Rect:
        return bounds.split_rows(REST, CARD_HEIGHT + 4 + self._key_rows)[1]

    @property
    def _key_rows(self) -> int:
        bounds = self.app.bounds
        return keys_height(self.shown_keys(), bounds.width, bounds.narrow)

    @property
    def _box(self) -> Rect:
        return self.area(self.app.bounds).split_rows(REST, self._key_rows)[0]

    @property
    def _track(self) -> Rect:
        return self._box.inset(1, 1).split_rows(CARD_HEIGHT)[0]

    @property
    def _ends(self) -> list[Rect]:
        return self._track.inset(2).split(CARD_WIDTH, REST, CARD_WIDTH)[::2]

    def bindings(self) -> list[Binding]:
        speed = self.settings.card_speed
        return [
            Binding("LEFT", partial(self._set, speed - 1), "←", "Slower", repeats=True),
            Binding("RIGHT", partial(self._set, speed + 1), "→", "Faster", repeats=True),
            Binding(
                "ENTER",
                lambda: self.app.animate(self._show()),
                "Enter",
                "Show Speed",
                button="Show",
            ),
            Binding(("F10", "ESC"), self.close, "F10", "Leave"),
            self.help_key(),
        ]

    def _set(self, speed: int) -> None:
        if speed in _SPEEDS:
            self.app.preferences.change(Settings.card_speed, speed)

    def _show(self) -> Animation:
        start, self._end = self._end, 1 - self._end
        try:
            for at in path(self._ends[start], self._ends[self._end], self.settings.card_speed):
                self._flying = at
                yield
        finally:
            self._flying = None

    def paint(self, canvas: Canvas) -> None:
        inside = canvas.window(self._box, "Card Movement Speed")
        lay_cloth(canvas, self.settings)
        canvas.fill(self._track, "table")
        for end in self._ends:
            canvas.frame(end, "table")
        look = card_look(self.settings, canvas.has_color)
        paint_card(canvas, self._flying or self._ends[self._end], Card(ACE, "S"), look)
        speed = self.settings.card_speed
        # In forty columns a cell of the gauge is two steps, and the buttons set it.
        each = 2 if canvas.bounds.narrow else 1
        line = inside.row(-1).centered(len(_SPEEDS) // each + (16 if each == 1 else 13))
        slow, gauge, fast, number = line.split(6 - (each > 1), len(_SPEEDS) // each, REST, 2)
        canvas.text(slow, "Slow", "panel")
        canvas.fill(gauge, "panel faint", "░")
        canvas.text(gauge, "█" * (speed // each) + "▌" * (speed % each), "panel key")
        canvas.text(fast.after(3 - each), "Fast", "panel")
        canvas.text(number.moved(2 - each), f"{speed:2}", "panel value")
        for column, choice in enumerate(_SPEEDS if each == 1 else ()):
            canvas.target(gauge.after(column).sized(1).inset(0, -1), partial(self._set, choice))
        canvas.announcement = f"Speed {speed}"
        paint_key_bar(canvas, self.live_keys())
