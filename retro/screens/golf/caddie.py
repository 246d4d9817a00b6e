"""The caddie's work in the background: its own score on each hole, and its verdict on yours."""

from typing import TypeAlias

from retro.engine.golf.fair import play_hole
from retro.engine.golf.review import Decision, Verdict, decisions, judge
from retro.engine.golf.rules import Rules, deal
from retro.engine.slices import Sliced
from retro.screens.golf.session import Session
from retro.screens.oracle import Oracle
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
        self._catches_up = self._plays_ahead = eager
        self._done: set[int] = set()

    @property
    def behind(self) -> bool:
        """Whether a finished hole is not yet in its statistics."""
        wanted = self._wanted()
        return wanted is not None and wanted[1].result is not None

    def catch_up(self) -> None:
        self._catches_up = True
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
        """Enter what is ready in the book, and start on the next hole that needs it."""
        while wanted := self._wanted():
            game, hole = wanted
            appraisal = None
            if hole.deal != UNKNOWN_DEAL:
                # Its own play comes first, as a question that the end of the hole doesn't change.
                played = (hole.deal, hole.rules) in self._scores
                appraisal = self.oracle.ask(hole if played else Hole(hole.deal, hole.rules))
                if appraisal is None:
                    return
            self._session.amend(game._replace(appraisals=(*game.appraisals, appraisal)))
            if self._wanted() == wanted:  # Another window has changed that hole.
                break
        self.oracle.give_up()

    def _wanted(self) -> tuple[GolfGame, Hole] | None:
        on_table, book = self._session.game, self._session.book
        if on_table and len(on_table.appraisals) < len(on_table.results):
            return on_table, on_table.holes[len(on_table.appraisals)]
        if on_table and on_table.playing and self._plays_ahead:
            ahead = Hole(on_table.hole.deal, on_table.hole.rules)
            if (ahead.deal, ahead.rules) not in self._scores:
                return on_table, ahead
        for page in book.front.pages if self._catches_up else ():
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
