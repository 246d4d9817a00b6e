"""Work in the background: what the solver and the caddie make of each deal, and of your play."""

from typing import Generic

from retro.engine.slices import Sliced
from retro.engine.verdicts import Decision, Verdict
from retro.screens.cardgame.game import M, P
from retro.screens.cardgame.pars import Par
from retro.screens.cardgame.session import CardSession
from retro.screens.framework.oracle import Oracle
from retro.storage.book.card_games import UNKNOWN_DEAL, Appraisal, CardRecord, Hand, Variant
from retro.storage.book.saved_games import SavedGame

_MOST_REMEMBERED = 500


class Appraiser(Generic[P, M]):
    def __init__(self, session: CardSession[P, M], eager: bool) -> None:
        """An `eager` one works ahead. Any other does only what a screen is waiting to show."""
        self._session, self._card_game = session, session.card_game
        self._pars, self.par_of = session.pars, session.pars.work_out
        self._verdicts: dict[Decision[P, M], Verdict[P, M]] = {}
        self.oracle = Oracle(self._appraise, background=True)
        self._appraises = self._plays_ahead = eager
        self._done: set[SavedGame] = set()

    @property
    def behind(self) -> bool:
        """Whether a finished hand is not yet in the statistics."""
        return self._unappraised() is not None

    def catch_up(self) -> None:
        self._appraises = True
        self.update()

    def judge(self, decision: Decision[P, M]) -> Sliced[Verdict[P, M]]:
        """Verdicts are remembered, since the review and the statistics both need them."""
        assert self._card_game.caddie
        if decision not in self._verdicts:
            verdict = yield from self._card_game.caddie.judge(decision)
            if len(self._verdicts) >= _MOST_REMEMBERED:
                self._verdicts.clear()
            self._verdicts[decision] = verdict
        return self._verdicts[decision]

    def pars(self, game: CardRecord) -> list[Par | None]:
        """The par of each finished hand, or None for one that is still being worked out."""
        return [self._pars.known(game, hand.deal) for hand in game.ended_hands]

    def update(self) -> None:
        """Enter what is ready in the book, and start on the next piece of work."""
        while unplayed := self._unplayed():
            if self.oracle.ask(unplayed) is None:
                return
        while wanted := self._unappraised():
            game, at = wanted
            hand = self.oracle.ask((game.hands[at], game.variant))
            if hand is None:
                return
            self._session.amend(game.with_note(at, hand))
            if self._unappraised() == wanted:  # The book kept another window's copy instead.
                break
        self.oracle.give_up()

    def _unplayed(self) -> tuple[Hand, Variant] | None:
        """A deal of the game on the table that has no par yet, as it was dealt."""
        game = self._session.game
        if game is None:
            return None
        deals = [hand.deal for hand in (game.hands if self._plays_ahead else game.ended_hands)]
        if game.daily and self._plays_ahead:  # The third star needs the holes to come as well.
            deals += self._session.day_marks.deals(game)
        for deal in deals:
            if deal != UNKNOWN_DEAL and not self._pars.known(game, deal):
                return Hand(deal), game.variant
        return None

    def _unappraised(self) -> tuple[CardRecord, int] | None:
        book = self._session.book
        for saved in book.recent.saved_games if self._appraises else ():
            if saved not in self._done:
                game = book.read(saved)
                for at, hand in enumerate(game.ended_hands if game else ()):
                    if game and hand.appraisal is None:
                        return game, at
                if len(self._done) >= _MOST_REMEMBERED:
                    self._done.clear()
                self._done.add(saved)
        return None

    def _appraise(self, question: tuple[Hand, Variant]) -> Sliced[Hand]:
        hand, variant = question
        try:
            history = self._session.replay_hand(hand, variant)
        except ValueError:  # Version 1 didn't keep its deal, or its moves are damaged.
            return hand._replace(appraisal=Appraisal())
        start, caddie = history.positions[0], self._card_game.caddie
        par, given_away = (yield from self.par_of(hand.deal, variant)), 0.0
        for decision in caddie.decisions(start, history.moves) if caddie and hand.ended else ():
            verdict = yield from self.judge(decision)
            given_away += verdict.cost if verdict.mistake else 0
        return hand._replace(best=par.best, appraisal=Appraisal(par.caddie, round(10 * given_away)))
