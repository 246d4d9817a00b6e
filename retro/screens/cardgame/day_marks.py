"""The marks of the day's game that is on the table, and the stars that it earns."""

from typing import Any

from retro.engine.slices import Sliced, finish
from retro.screens.cardgame.game import CardGame
from retro.screens.cardgame.pars import Par, Pars
from retro.screens.cardgame.stars import Marks, marks_of
from retro.screens.framework.oracle import Oracle
from retro.storage.book.card_games import CardRecord, Variant
from retro.storage.book.days import total


def _stars_by(marks: Marks, game: CardRecord) -> int:
    return marks.stars(game.piles or game.total, game.hand.won)


class DayMarks:
    """A slow caddie's score joins the other marks when the appraiser has worked it out."""

    def __init__(self, card_game: CardGame[Any, Any], pars: Pars[Any, Any]) -> None:
        self._card_game, self._pars = card_game, pars
        self.oracle = Oracle(self._work_out)

    def deals(self, game: CardRecord) -> tuple[int, ...]:
        return tuple(self._card_game.entry.course_deals(game.course, game.daily, game.level))

    def of(self, game: CardRecord) -> Marks | None:
        """None while they are worked out, and if an earlier release gave its stars by others."""
        marks = self.oracle.ask((self.deals(game), game.variant))
        marks = marks and self._with_caddie(marks, game)
        if marks and marks.three is not None and game.stars is not None:
            return marks if _stars_by(marks, game) == game.stars else None
        return marks

    def stars(self, game: CardRecord) -> int:
        """Of a game that is played out. By then there is nearly always nothing to wait for."""
        marks = self.oracle.wait_for((self.deals(game), game.variant))
        for deal in self.deals(game) if marks.three is None else ():
            if self._caddie_on(game, deal) is None:
                finish(self._pars.work_out(deal, game.variant))
        return _stars_by(self._with_caddie(marks, game), game)

    def _with_caddie(self, marks: Marks, game: CardRecord) -> Marks:
        if marks.three is not None:
            return marks
        return marks._replace(three=total([self._caddie_on(game, d) for d in self.deals(game)]))

    def _caddie_on(self, game: CardRecord, deal: int) -> int | None:
        return (self._pars.known(game, deal) or Par()).caddie

    def _work_out(self, question: tuple[tuple[int, ...], Variant]) -> Sliced[Marks]:
        (deals, variant), caddie, scores = question, self._card_game.caddie, []
        for deal in deals if caddie and caddie.quick else ():
            scores.append((yield from self._pars.work_out(deal, variant)).caddie)
        starts = [self._card_game.entry.deal(deal, variant) for deal in deals]
        return (yield from marks_of(self._card_game, starts, total(scores) if scores else None))
