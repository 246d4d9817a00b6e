"""A card game's opening screen."""

from collections.abc import Callable
from functools import partial

from retro.screens.cardgame.decor import Decor
from retro.screens.cards.colors import card_look
from retro.screens.framework.app import App
from retro.screens.framework.canvas import DOUBLE, Action, Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.roles import STATUS
from retro.screens.framework.screen import Screen
from retro.screens.widgets.bars import paint_words
from retro.screens.widgets.big_letters import big_width, paint_big
from retro.screens.widgets.keys import paint_keys
from retro.storage.settings import CardColors, Settings, factory_settings
from retro.textmode.events import Key
from retro.textmode.memory import FRAMES_PER_SECOND

_FRAMES = 3 * FRAMES_PER_SECOND
# This screen blinks, which leaves a CGA no bright backgrounds: light gray is its whitest card.
_CARD_COLORS = CardColors(
    back_line=15, back_behind=4, pattern=12, face_line=8, face_behind=7, face=7
)
# Skin is a background too, so it is brown here, and the gold is yellow.
_COURT_COLORS = {"s": 6, "g": 14}


class Title(Screen):
    def __init__(self, app: App, decor: Decor, next_screen: Callable[[], Screen]) -> None:
        super().__init__(app)
        self.program, self.help_topic = decor.program, decor.card_game.entry.title
        self._decor, self._next_screen = decor, next_screen
        self._frames = 0

    @property
    def busy(self) -> bool:
        return True

    def tick(self) -> None:
        self._frames += 1
        if self._frames >= _FRAMES:
            self._give_way()
            self.app.update()

    def bindings(self) -> list[Binding]:
        return [
            key._replace(action=partial(self._give_way, key.action))
            for key in self._decor.title_keys(self.app)
        ]

    def on_other_key(self, key: Key) -> None:
        self._give_way()

    def _give_way(self, first: Action = lambda: None) -> None:
        first()
        self.app.replace(self._next_screen())

    def paint(self, canvas: Canvas) -> None:
        canvas.cells.blink = True
        canvas.frame(canvas.bounds, "title sky", DOUBLE)
        narrow, room = canvas.bounds.narrow, canvas.bounds.inset(1).centered(80, 21)
        words, picture, credit, prompt = room.split_rows(*((6, 11) if narrow else (9, 8)), 3, 1)
        name = self._decor.name
        if big_width(name) <= words.width:
            paint_big(canvas, words, name, "title letters", "title letters low")
        else:
            plaque = canvas.frame(words.below(1).centered(23).sized(23, 3), "title letters", DOUBLE)
            canvas.centered(plaque, " ".join(name), "title letters")
        if narrow:
            canvas.centered(words.row(4), "S O L I T A I R E", "title bright")
        else:
            paint_big(canvas, words.below(4), "SOLITAIRE", "title bright", "title")
        settings = factory_settings().under(
            {Settings.card_colors: _CARD_COLORS, Settings.face_style: "pips"}
        )
        look = card_look(settings, canvas.has_color)
        if canvas.has_color:
            look = look._replace(letters={**look.letters, **_COURT_COLORS})
        self._decor.paint_title_picture(canvas, picture.centered(64), look)
        origin = f"After {self._decor.card_game.original}"
        credit = credit.centered(26) if narrow else credit
        credit = paint_words(canvas, credit, origin, "title", centered=True)
        canvas.centered(credit, "An unaffiliated remake", "title")
        going_on = "Tap anywhere" if self.app.tapping else "Press any key"
        canvas.centered(prompt, going_on, "title prompt")
        canvas.target(canvas.bounds, self._give_way)
        if keys := self.shown_keys():
            paint_keys(
                canvas, prompt.moved(0, -1), [key._replace(shows_key=True) for key in keys], STATUS
            )
        canvas.announcement = f"{self.program.title()}. {going_on}."
