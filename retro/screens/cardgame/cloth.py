"""A game's cards on the cloth, at the table and in a review."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import Generic

from retro.engine.cards import Card
from retro.screens.cardgame.decor import Decor
from retro.screens.cardgame.game import CardGame, M, P, TableView
from retro.screens.cardgame.layout import Spot
from retro.screens.cards.faces import paint_outlined
from retro.screens.cards.flight import CardsInView, Lying
from retro.screens.cards.sizes import CARD_WIDTH, NARROW_CARD_WIDTH, TALL_CARD_HEIGHT
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.widgets.win_show import Piece, WinShow

_BOUNCING = "KH back QS JD back AC KS back QH TD JC AS"


class Cloth(Generic[P, M]):
    def __init__(self, app: App, decor: Decor) -> None:
        self._app, self._decor = app, decor
        self._card_game: CardGame[P, M] = decor.card_game
        self._cards = CardsInView(app, decor.card_look)
        self.show = WinShow(app)
        # A key asks for these several times, and most keys don't change them.
        self._spots = lru_cache(maxsize=2)(self._card_game.spots)

    @property
    def dealing(self) -> bool:
        return self._cards.dealing

    def _view(self, reviewing: bool = False, ended: bool = False) -> TableView:
        return TableView(self._app.bounds, self._app.settings, reviewing, ended)

    def paint_bare(self, canvas: Canvas) -> None:
        self._decor.dress(canvas, self._app.settings)
        canvas.fill(canvas.bounds, "table")

    def paint(
        self, canvas: Canvas, position: P | None, reviewing: bool = False, ended: bool = False
    ) -> None:
        card_game, view = self._card_game, self._view(reviewing, ended)
        self.paint_bare(canvas)
        if position is None:
            how = (
                "Tap here" if self._app.tapping else f"Press {self._app.key_or('F1 or ', '')}Enter"
            )
            self._decor.paint_empty(canvas, view, how)
            return
        card_game.paint_cloth(canvas, position, view)
        self._cards.paint(canvas, card_game.place(position, view))
        if position.won and not self._cards.in_flight:
            card_game.paint_win(canvas, position, self.show.progress)

    def lying(self, position: P) -> list[Lying]:
        """The cards as the player has them in play."""
        return self._card_game.place(position, self._view())

    def spots(self, position: P) -> Mapping[int, Spot]:
        return self._spots(position, self._app.bounds)

    def lift(self, cards: Sequence[Lying]) -> None:
        self._cards.lifted = cards

    def paint_flying(self, canvas: Canvas) -> None:
        self._cards.paint_flying(canvas)

    def show_deal(self, position: P, shuffled: bool = False) -> None:
        view = self._view()
        shuffles = view.settings.display_shuffling and not shuffled
        self._cards.show_deal(
            self._card_game.place(position, view),
            self._card_game.areas(view.bounds).deck.area,
            self._card_game.areas(view.bounds).shuffle if shuffles else None,
        )

    def show_shuffle(self) -> None:
        self._cards.show_shuffle(self._card_game.areas(self._app.bounds).shuffle)

    def show_move(self, before: P, after: P, reviewing: bool = False) -> None:
        was, now = (
            self._card_game.place(position, self._view(reviewing)) for position in (before, after)
        )
        moving = self._cards.moving(was, now)
        if after.won and not reviewing:
            show = partial(self.show.play, pieces=self._pieces())
            moving = self._decor.finale(self._app, after, moving, show)
        self._app.animate(moving)

    def _pieces(self) -> list[Piece]:
        """In the player's own look."""
        app = self._app
        look = self._decor.card_look(app.settings, app.display.adapter.has_color)
        width = NARROW_CARD_WIDTH if app.bounds.narrow else CARD_WIDTH
        cards = [None if name == "back" else Card.parse(name) for name in _BOUNCING.split()]
        return [
            Piece(width, TALL_CARD_HEIGHT, partial(paint_outlined, card=card, look=look))
            for card in cards
        ]
