"""Golf's History."""

from collections.abc import Callable
from functools import partial

from retro.screens.common.history import History
from retro.screens.framework.app import App
from retro.screens.framework.layer import Binding
from retro.screens.games.golf.session import Session
from retro.screens.games.golf.signing import Signing
from retro.storage.golf_games import GolfGame


class GolfHistory(History[GolfGame]):
    def __init__(
        self,
        app: App,
        session: Session,
        signing: Signing,
        resume: Callable[[GolfGame], None],
        review: Callable[[GolfGame], None],
    ) -> None:
        super().__init__(app, session.book, resume, review)
        self._signing = signing

    def keys_for(self, game: GolfGame) -> list[Binding]:
        keys = []
        if game.results and not game.finished:
            keys.append(Binding("F4", partial(self.review, game), "F4", "Review"))
        if self._signing.is_open(game):
            sign = self.after_closing(partial(self._signing.ask, game, 5))
            keys.append(Binding("S", sign, "S", "Record"))
        return keys
