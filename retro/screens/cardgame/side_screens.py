"""The screens that open over the table. Each is imported late, so that a game starts sooner."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from retro.screens.cardgame.appraiser import Appraiser
from retro.screens.cardgame.decor import Decor
from retro.screens.cardgame.high_scores import HighScores
from retro.screens.cardgame.session import CardSession
from retro.screens.cardgame.signing import Signing
from retro.screens.cardgame.starting import Starter
from retro.screens.framework.app import App
from retro.screens.framework.layer import Layer
from retro.screens.widgets.feedback import Feedback
from retro.storage.book.card_games import CardRecord, Variant


class SideScreens(NamedTuple):
    app: App
    table: Layer
    session: CardSession[Any, Any]
    decor: Decor
    appraiser: Appraiser[Any, Any]
    signing: Signing
    starter: Starter
    feedback: Feedback

    def choose(self) -> None:
        from retro.screens.cardgame.choose import choose_menu

        self.app.push(choose_menu(self.app, self.session, self.starter, self.history))

    def setup(self) -> None:
        from retro.screens.cardgame.setup import Setup

        in_game = self.session.unfinished is not None
        self.app.push(Setup(self.app, self.decor.card_game, in_game))

    def statistics(self) -> None:
        from retro.screens.cardgame.statistics import Statistics

        self.app.push(Statistics(self.app, self.session, self.appraiser))

    def history(self) -> None:
        from retro.screens.cardgame.history import CardHistory

        self.app.push(CardHistory(self.app, self.session, self.signing, self._resume, self.review))

    def _resume(self, game: CardRecord) -> None:
        self.session.take(game)
        self.starter.begin(dealt=False)

    def high_scores(self) -> None:
        game, length = self.session.game, self.decor.card_game.entry.length_in(self.app.settings)
        if game and (game.course or not game.finished):
            length = game.length
        self.app.push(HighScores(self.app, self.decor, length))

    def _try_again(self, deal: int, variant: Variant, moves: Sequence[Any]) -> None:
        self.app.return_to(self.table)
        self.session.try_again(deal, variant, moves)
        self.starter.begin(dealt=False)
        self.feedback.say("Try again from here. This game is Practice.")

    def review_latest(self) -> None:
        session = self.session
        games = [session.game] if session.game else session.games(session.book.recent.saved_games)
        if game := next((game for game in games if game.ended_hands), None):
            self.review(game)
        else:
            noun = self.decor.card_game.terms.deal
            self.feedback.refuse(f"There is no {noun} to review until you have finished one")

    def review(self, game: CardRecord) -> None:
        from retro.screens.cardgame.review import Review, reviewable

        if hands := reviewable(self.session, game):
            decor = self.decor.for_review
            self.app.push(Review(self.app, decor, self.appraiser, game, hands, self._try_again))
        else:
            noun = self.decor.card_game.terms.deal
            self.feedback.refuse(f"The moves of that game's finished {noun}s were not kept")
