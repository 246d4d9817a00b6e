"""Golf's opening screen."""

from collections.abc import Callable

from retro.engine.golf.cards import Card
from retro.screens.app import App
from retro.screens.canvas import DOUBLE, Canvas
from retro.screens.golf.card_colors import card_look
from retro.screens.golf.cards import paint_card
from retro.screens.screen import Screen
from retro.screens.widgets.big_letters import paint_big
from retro.storage.settings import factory_settings
from retro.textmode.cells import WHOLE_SCREEN
from retro.textmode.events import Key
from retro.textmode.video import FRAMES_PER_SECOND

PROGRAM = "GOLF SOLITAIRE"
_FRAMES = 3 * FRAMES_PER_SECOND
_RUN = ("9S", "TH", "JC", "QD", "KS")
_GREEN = (
    "       ▄▄▄▄███████████▄▄▄▄      ",
    "▄▄▄██████████████████████████▄▄▄",
)
# This screen blinks, which leaves a CGA no bright backgrounds: light gray is its whitest card.
_CARD_COLORS = (15, 4, 12, 8, 7, 7)


class Title(Screen):
    help_topic = "Golf"

    def __init__(self, app: App, next_screen: Callable[[], Screen]) -> None:
        super().__init__(app)
        self._next_screen = next_screen
        self._frames = 0

    @property
    def busy(self) -> bool:
        return True

    def tick(self) -> None:
        self._frames += 1
        if self._frames >= _FRAMES:
            self._give_way()
            self.app.update()

    def on_other_key(self, key: Key) -> None:
        self._give_way()

    def _give_way(self) -> None:
        self.app.replace(self._next_screen())

    def paint(self, canvas: Canvas) -> None:
        canvas.cells.blink = True
        canvas.frame(WHOLE_SCREEN, "title sky", DOUBLE)
        paint_big(canvas, WHOLE_SCREEN, 2, "GOLF", "title letters", "title letters low")
        paint_big(canvas, WHOLE_SCREEN, 6, "SOLITAIRE", "title bright", "title")
        look = card_look(factory_settings()._replace(card_colors=_CARD_COLORS), canvas.has_color)
        for i, name in enumerate(_RUN):
            paint_card(canvas, (8 + 6 * i, 11 + abs(i - 2) // 2), Card.parse(name), look)
        self._paint_green(canvas, 43, 11)
        for y, line in enumerate(
            (
                "After Golf Solitaire 2.00 by Raymond M. Buti, 1989",
                "An unaffiliated remake",
            ),
            19,
        ):
            canvas.centered(WHOLE_SCREEN, y, line, "title")
        canvas.centered(WHOLE_SCREEN, 22, "Press any key", "title prompt")
        canvas.target(WHOLE_SCREEN, self._give_way)
        canvas.announcement = "Golf Solitaire. Press any key."

    def _paint_green(self, canvas: Canvas, x: int, y: int) -> None:
        for row, line in enumerate(_GREEN, y + 4):
            canvas.text(x, row, line, "title grass")
        for row in range(y, y + 4):
            canvas.text(x + 18, row, "▐", "title bright")
        canvas.text(x + 19, y, "██▄▄", "title flag")
        canvas.text(x + 19, y + 1, "▀▀", "title flag")
        for dx, dy in ((1, 3), (3, 2), (6, 1), (9, 1), (12, 2)):
            canvas.text(x + dx, y + dy, "·", "title")
        canvas.text(x + 14, y + 3, "•", "title bright")
