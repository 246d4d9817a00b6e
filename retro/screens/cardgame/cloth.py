"""A game's cards on the cloth, at the table and in a review."""

from typing import Generic

from retro.screens.cardgame.decor import Decor
from retro.screens.cardgame.game import CardGame, M, P, TableView
from retro.screens.cards.faces import paint_card
from retro.screens.cards.flight import CardsInView
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas


class Cloth(Generic[P, M]):
    def __init__(self, app: App, decor: Decor) -> None:
        self._app, self._decor = app, decor
        self._card_game: CardGame[P, M] = decor.card_game
        self._cards = CardsInView(app, decor.card_look)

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
        field = card_game.areas(view.bounds).panels.field
        self.paint_bare(canvas)
        card_game.paint_cloth(canvas, position, view)
        if position is None:
            look = self._decor.card_look(view.settings, canvas.has_color)
            paint_card(canvas, card_game.areas(view.bounds).deck.area, None, look)
            how = (
                "Tap here" if self._app.tapping else f"Press {self._app.key_or('F1 or ', '')}Enter"
            )
            self._decor.paint_empty(canvas, field, how, look)
            return
        self._cards.paint(canvas, card_game.place(position, view))
        if position.won and not self._cards.in_flight:
            self._decor.paint_win(canvas, field, position)
        self._cards.paint_fireworks(canvas, field)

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
        finale = (
            self._decor.finale(self._app, after, self._cards.fireworks()) if after.won else None
        )
        self._cards.show_move(was, now, finale)
