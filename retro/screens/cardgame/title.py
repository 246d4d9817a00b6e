"""A card game's opening screen."""

from collections.abc import Callable
from functools import partial

from retro.engine.cards import Card
from retro.screens.art.scenes import SCENE_WIDTH, paint_scene
from retro.screens.cardgame.decor import Decor
from retro.screens.cards.bold import paint_rim
from retro.screens.cards.faces import paint_card
from retro.screens.cards.sizes import CARD_WIDTH, TALL_CARD_HEIGHT
from retro.screens.common.guide import has_guide
from retro.screens.common.opening import open_guide
from retro.screens.framework.app import App
from retro.screens.framework.canvas import DOUBLE, Action, Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.roles import STATUS
from retro.screens.framework.screen import Screen
from retro.screens.widgets.bars import paint_words
from retro.screens.widgets.big_letters import big_width, paint_big
from retro.screens.widgets.keys import paint_keys
from retro.textmode.events import Key
from retro.textmode.geometry import REST, Rect
from retro.textmode.memory import FRAMES_PER_SECOND

_FRAMES = 3 * FRAMES_PER_SECOND
_BLINK_FRAMES = FRAMES_PER_SECOND // 2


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
        elif self._frames % _BLINK_FRAMES == 0:
            self.app.repaint()

    def bindings(self) -> list[Binding]:
        entry = self._decor.card_game.entry
        keys = [
            key._replace(action=partial(self._give_way, key.action))
            for key in self._decor.title_keys(self.app)
        ]
        learn = Binding("G", partial(open_guide, self.app, entry), "G", "Guided deal")
        return [learn, *keys] if has_guide(entry) else keys

    def on_other_key(self, key: Key) -> None:
        self._give_way()

    def _give_way(self, first: Action = lambda: None) -> None:
        first()
        self.app.replace(self._next_screen())

    def paint(self, canvas: Canvas) -> None:
        canvas.frame(canvas.bounds, "title sky", DOUBLE)
        narrow, keys = canvas.bounds.narrow, self.shown_keys()
        words, picture, credit, offer, prompt = canvas.bounds.inset(1, 1).split_rows(
            6 if narrow else 8, REST, 3 if narrow else 1, bool(keys) * (1 + narrow), 1
        )
        self._paint_name(canvas, words)
        paint_scene(canvas, picture, self._decor.card_game.entry.name)
        origin, remake = f"After {self._decor.card_game.original}", "An unaffiliated remake"
        if narrow:
            credit = paint_words(canvas, credit.centered(26), origin, "title", centered=True)
            canvas.centered(credit, remake, "title")
        else:
            self._paint_emblem(canvas, picture)
            canvas.centered(credit, f"{origin}. {remake}.", "title")
        going_on = "Tap anywhere" if self.app.tapping else "Press any key"
        # A CGA's own blinking would cost the picture its bright backgrounds.
        lit = self._frames // _BLINK_FRAMES % 2 == 0 or self.app.outside.reduced_motion
        canvas.centered(prompt, going_on, "title bright" if lit else "title")
        canvas.target(canvas.bounds, self._give_way)
        if keys:
            paint_keys(canvas, offer, [key._replace(shows_key=True) for key in keys], STATUS)
        canvas.announcement = f"{self.program.title()}. {going_on}."

    def _paint_name(self, canvas: Canvas, area: Rect) -> None:
        name = self._decor.name
        if big_width(name) <= area.width:
            paint_big(canvas, area, name, "title letters", "title letters low")
        else:
            plaque = canvas.frame(area.below(1).centered(23).sized(23, 3), "title letters", DOUBLE)
            canvas.centered(plaque, " ".join(name), "title letters")
        if canvas.bounds.narrow:
            canvas.centered(area.row(4), "S O L I T A I R E", "title bright")
        else:
            paint_big(canvas, area.below(4), "SOLITAIRE", "title bright", "title")

    def _paint_emblem(self, canvas: Canvas, picture: Rect) -> None:
        """One of the player's own cards on each side of the picture."""
        look = self._decor.card_look(self.settings, canvas.has_color)
        row = picture.centered(SCENE_WIDTH + 2 * (CARD_WIDTH + 3), TALL_CARD_HEIGHT)
        left, _, right = row.split(CARD_WIDTH, REST, CARD_WIDTH)
        for name, place in zip(self._decor.card_game.emblem.split(), (left, right), strict=True):
            paint_card(canvas, place, Card.parse(name), look)
            if look.frameless:
                paint_rim(canvas, place.moved(0, -1), place, look)
