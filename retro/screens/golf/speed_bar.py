"""The Card Movement Speed bar along the bottom of the Setup Menu."""

from functools import partial

from retro.engine.golf.cards import ACE, Card
from retro.screens.app import Animation, App
from retro.screens.canvas import Canvas
from retro.screens.golf.card_colors import card_look
from retro.screens.golf.cards import CARD_HEIGHT, card_area, paint_card
from retro.screens.screen import Binding, Screen
from retro.screens.widgets.keys import paint_key_bar
from retro.screens.widgets.motion import path
from retro.storage.settings import SPEEDS
from retro.textmode.cells import COLUMNS, Rect

_BOX = Rect(0, 15, COLUMNS, 9)
_TRACK = Rect(1, _BOX.y + 1, COLUMNS - 2, CARD_HEIGHT)
_ENDS = ((3, _TRACK.y), (70, _TRACK.y))
_GAUGE = Rect(13, _BOX.bottom - 2, len(SPEEDS))


class SpeedBar(Screen):
    area = _BOX._replace(height=_BOX.height + 1)
    help_topic = "Golf Setup"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._card_at = _ENDS[0]

    def bindings(self) -> list[Binding]:
        speed = self.settings.card_speed
        return [
            Binding("LEFT", partial(self._set, speed - 1), "←", "Slower", repeats=True),
            Binding("RIGHT", partial(self._set, speed + 1), "→", "Faster", repeats=True),
            Binding("ENTER", lambda: self.app.animate(self._show()), "Enter", "Show Speed"),
            Binding("F10 ESC", self.close, "F10", "Leave"),
            self.help_key(),
        ]

    def _set(self, speed: int) -> None:
        if speed in SPEEDS:
            self.app.preferences.change(card_speed=speed)

    def _show(self) -> Animation:
        start, end = _ENDS if self._card_at == _ENDS[0] else reversed(_ENDS)
        try:
            for at in path(start, end, self.settings.card_speed):
                self._card_at = at
                yield
        finally:
            self._card_at = end

    def paint(self, canvas: Canvas) -> None:
        canvas.window(_BOX, "Card Movement Speed")
        canvas.fill(_TRACK, "table")
        for end in _ENDS:
            canvas.frame(card_area(end), "table")
        look = card_look(self.settings, canvas.has_color)
        paint_card(canvas, self._card_at, Card(ACE, "S"), look)
        speed, y = self.settings.card_speed, _GAUGE.y
        canvas.text(_GAUGE.x - 6, y, "Slow", "panel")
        canvas.fill(_GAUGE, "panel faint", "░")
        canvas.text(_GAUGE.x, y, "█" * speed, "panel key")
        x = canvas.text(_GAUGE.right + 2, y, "Fast", "panel")
        canvas.text(x + 3, y, f"{speed:2}", "panel value")
        for x, choice in enumerate(SPEEDS, _GAUGE.x):
            canvas.target(Rect(x, y - 1, 1, 3), partial(self._set, choice))
        canvas.announcement = f"Speed {speed}"
        paint_key_bar(canvas, self.bindings())
