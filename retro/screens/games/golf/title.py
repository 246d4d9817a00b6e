"""Golf's opening screen."""

from collections.abc import Callable

from retro.engine.cards import Card
from retro.screens.cards.colors import card_look
from retro.screens.cards.faces import CARD_HEIGHT, CARD_WIDTH, paint_card
from retro.screens.framework.app import App
from retro.screens.framework.canvas import DOUBLE, Canvas
from retro.screens.framework.screen import Screen
from retro.screens.widgets.bars import paint_words
from retro.screens.widgets.big_letters import paint_big
from retro.storage.settings import CardColors, Settings, factory_settings
from retro.textmode.events import Key
from retro.textmode.memory import FRAMES_PER_SECOND

PROGRAM = "GOLF SOLITAIRE"
_FRAMES = 3 * FRAMES_PER_SECOND
_RUN = ("9S", "TH", "JC", "QD", "KS")
_GREEN = (
    "       ▄▄▄▄███████████▄▄▄▄      ",
    "▄▄▄██████████████████████████▄▄▄",
)
# This screen blinks, which leaves a CGA no bright backgrounds: light gray is its whitest card.
_CARD_COLORS = CardColors(
    back_line=15, back_behind=4, pattern=12, face_line=8, face_behind=7, face=7
)
# Skin is a background too, so it is brown here, and the gold is yellow.
_COURT_COLORS = {"s": 6, "g": 14}


class Title(Screen):
    help_topic = "Golf"

    def __init__(self, app: App, next_screen: Callable[[], Screen]) -> None:
        super().__init__(app)
        self.program = PROGRAM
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
        canvas.frame(canvas.bounds, "title sky", DOUBLE)
        narrow, room = canvas.bounds.narrow, canvas.bounds.inset(1).centered(80, 21)
        words, picture, credit, prompt = room.split_rows(*((6, 11) if narrow else (9, 8)), 3, 1)
        picture = picture.centered(64)
        paint_big(canvas, words, "GOLF", "title letters", "title letters low")
        if narrow:
            canvas.centered(words.row(4), "S O L I T A I R E", "title bright")
        else:
            paint_big(canvas, words.below(4), "SOLITAIRE", "title bright", "title")
        settings = factory_settings().under({Settings.card_colors: _CARD_COLORS})
        look, first = card_look(settings, canvas.has_color), picture.sized(CARD_WIDTH, CARD_HEIGHT)
        if canvas.has_color:
            look = look._replace(letters={**look.letters, **_COURT_COLORS})
        for i, name in enumerate(_RUN):
            paint_card(
                canvas,
                first.moved(7 * i + (1 if narrow else -4), abs(i - 2) // 2 * (not narrow)),
                Card.parse(name),
                look,
            )
        self._paint_green(canvas, *(picture.moved(3, 5) if narrow else picture.moved(35))[:2])
        origin = "After Golf Solitaire 2.00 by Raymond M. Buti, 1989"
        credit = paint_words(
            canvas, credit.centered(26) if narrow else credit, origin, "title", True
        )
        canvas.centered(credit, "An unaffiliated remake", "title")
        going_on = "Tap anywhere" if self.app.tapping else "Press any key"
        canvas.centered(prompt, going_on, "title prompt")
        canvas.target(canvas.bounds, self._give_way)
        canvas.announcement = f"Golf Solitaire. {going_on}."

    def _paint_green(self, canvas: Canvas, x: int, y: int) -> None:
        for row, line in enumerate(_GREEN, y + 4):
            canvas.draw(x, row, line, "title grass")
        for row in range(y, y + 4):
            canvas.draw(x + 18, row, "▐", "title bright")
        canvas.draw(x + 19, y, "██▄▄", "title flag")
        canvas.draw(x + 19, y + 1, "▀▀", "title flag")
        for dx, dy in ((1, 3), (3, 2), (6, 1), (9, 1), (12, 2)):
            canvas.draw(x + dx, y + dy, "·", "title")
        canvas.draw(x + 14, y + 3, "•", "title bright")
