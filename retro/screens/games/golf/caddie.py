"""The caddie's work in the background: its own score on each hole, and its verdict on yours."""

from typing import TypeAlias

from retro.engine.golf.fair import play_hole
from retro.engine.golf.review import Decision, Verdict, decisions, judge
from retro.engine.golf.rules import Rules, deal
from retro.engine.slices import Sliced
from retro.screens.framework.oracle import Oracle
from retro.screens.games.golf.session import Session
from retro.storage.golf_games import UNKNOWN_DEAL, Appraisal, GolfGame, Hole

_MOST_REMEMBERED = 500
_Deal: TypeAlias = tuple[int, Rules]


class Caddie:
    def __init__(self, session: Session, eager: bool) -> None:
        """Unless it is `eager`, it does only what the screen is waiting to show."""
        self._session = session
        self._scores: dict[_Deal, int] = {}
        self._verdicts: dict[Decision, Verdict] = {}
        self.oracle = Oracle(self._appraise, background=True)
        self._appraises = self._plays_ahead = eager
        self._done: set[int] = set()

    @property
    def behind(self) -> bool:
        """Whether a finished hole is not yet in its statistics."""
        return self._unappraised() is not None

    def catch_up(self) -> None:
        self._appraises = True
        self.update()

    def judge(self, decision: Decision) -> Sliced[Verdict]:
        """The review and the statistics share each verdict."""
        if decision not in self._verdicts:
            verdict = yield from judge(decision)
            if len(self._verdicts) >= _MOST_REMEMBERED:
                self._verdicts.clear()
            self._verdicts[decision] = verdict
        return self._verdicts[decision]

    def scores(self, game: GolfGame) -> list[int | None]:
        """For each finished hole, or None while the caddie is still playing it."""
        known = [each and each.caddie for each in game.appraisals]
        later = game.holes[len(known) : len(game.results)]
        return [*known, *(self._scores.get((hole.deal, hole.rules)) for hole in later)]

    def update(self) -> None:
        """Enter what is ready in the book, and start on the next piece of work."""
        while unplayed := self._unplayed():
            if self.oracle.ask(unplayed) is None:
                return
        while wanted := self._unappraised():
            game, hole = wanted
            appraisal = None if hole.deal == UNKNOWN_DEAL else self.oracle.ask(hole)
            if appraisal is None and hole.deal != UNKNOWN_DEAL:
                return
            self._session.amend(game._replace(appraisals=(*game.appraisals, appraisal)))
            if self._unappraised() == wanted:  # Another window has changed that hole.
                break
        self.oracle.give_up()

    def _unplayed(self) -> Hole | None:
        """A hole of the game on the table that the caddie has yet to play, as it was dealt."""
        game = self._session.game
        for hole in game.holes[len(game.appraisals) :] if game else ():
            known = hole.deal == UNKNOWN_DEAL or (hole.deal, hole.rules) in self._scores
            if not known and (hole.result or self._plays_ahead):
                return Hole(hole.deal, hole.rules)
        return None

    def _unappraised(self) -> tuple[GolfGame, Hole] | None:
        book = self._session.book
        for page in book.front.pages if self._appraises else ():
            if hash(page) not in self._done:
                game = book.read(page)
                if game and len(game.appraisals) < len(game.results) and book.playable(page):
                    return game, game.holes[len(game.appraisals)]
                self._done.add(hash(page))
        return None

    def _appraise(self, hole: Hole) -> Sliced[Appraisal]:
        start, key = deal(hole.deal, hole.rules), (hole.deal, hole.rules)
        if key not in self._scores:
            self._scores[key] = (yield from play_hole(start)).score
        given_away = 0.0
        for decision in decisions(start, hole.moves) if hole.result else ():
            verdict = yield from self.judge(decision)
            given_away += verdict.cost * verdict.mistake
        return Appraisal(self._scores[key], round(10 * given_away))
