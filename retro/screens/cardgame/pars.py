"""What the solver and the caddie make of a deal."""

from collections.abc import Sequence
from typing import Generic, NamedTuple

from retro.engine.slices import Sliced
from retro.screens.cardgame.game import CardGame, M, P
from retro.storage.book.card_games import CardRecord, Variant
from retro.storage.book.days import DayResult, total


class Par(NamedTuple):
    """What others made of a deal: the best possible, and the caddie's own score."""

    best: int | None = None
    caddie: int | None = None
    # The solver's score, if it gave up before it could prove that nothing is better.
    found: int | None = None


class Pars(Generic[P, M]):
    """Each deal's par is worked out once."""

    def __init__(self, card_game: CardGame[P, M]) -> None:
        self._card_game = card_game
        self._known: dict[tuple[int, Variant], Par] = {}

    def work_out(self, deal: int, variant: Variant) -> Sliced[Par]:
        if (deal, variant) not in self._known:
            start, par = self._card_game.entry.deal(deal, variant), Par()
            if solver := self._card_game.solver:
                solution = yield from solver.search(start)
                par = Par(best=solution.best) if solution.proven else Par(found=solution.best)
            if caddie := self._card_game.caddie:
                par = par._replace(caddie=(yield from caddie.play(start)).score)
            self._known[deal, variant] = par
        return self._known[deal, variant]

    def known(self, game: CardRecord, deal: int) -> Par | None:
        """A hand keeps the score that it was given, though a later caddie plays otherwise."""
        par = self._known.get((deal, game.variant))
        for hand in game.hands:
            if hand.deal == deal and hand.appraisal:
                par = par or Par(hand.best)
                if hand.appraisal.caddie is not None:
                    return par._replace(caddie=hand.appraisal.caddie)
        return par


def with_pars(result: DayResult, pars: Sequence[Par]) -> DayResult:
    """Where the solver gave up, the best line that it found stands in for the best possible."""
    bests = [par.found if par.best is None else par.best for par in pars]
    return result._replace(best=total(bests), caddie=total([par.caddie for par in pars]))
