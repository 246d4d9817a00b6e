"""A card game's History."""

from collections.abc import Callable
from functools import partial
from typing import Any

from retro.screens.cardgame.session import CardSession
from retro.screens.cardgame.signing import Signing
from retro.screens.common.history import HistoryScreen
from retro.screens.framework.app import App
from retro.screens.framework.layer import Binding
from retro.storage.book.card_games import CardRecord


class CardHistory(HistoryScreen[CardRecord]):
    def __init__(
        self,
        app: App,
        session: CardSession[Any, Any],
        signing: Signing,
        resume: Callable[[CardRecord], None],
        review: Callable[[CardRecord], None],
    ) -> None:
        super().__init__(app, session, resume, review)
        self._signing = signing

    def keys_for(self, game: CardRecord) -> list[Binding]:
        keys = []
        if game.ended_hands and not game.finished:
            keys.append(Binding("F4", partial(self.review, game), "F4", "Review"))
        if self._signing.is_open(game):
            sign = self.after_closing(partial(self._signing.ask, game, 5))
            keys.append(Binding("S", sign, "S", "Sign"))
        return keys
