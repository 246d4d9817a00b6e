"""What the solver and the caddie make of a deal."""

from collections.abc import Sequence
from typing import NamedTuple

from retro.engine.slices import Sliced
from retro.screens.cardgame.game import CardGame, M, P
from retro.storage.book.days import DayResult, total


class Par(NamedTuple):
    """What others made of a deal: the best possible, and the caddie's own score."""

    best: int | None = None
    caddie: int | None = None
    # The solver's score, if it gave up before it could prove that nothing is better.
    found: int | None = None


def par_of(card_game: CardGame[P, M], start: P) -> Sliced[Par]:
    par = Par()
    if card_game.solver:
        solution = yield from card_game.solver.search(start)
        par = Par(best=solution.best) if solution.proven else Par(found=solution.best)
    if card_game.caddie:
        par = par._replace(caddie=(yield from card_game.caddie.play(start)).score)
    return par


def with_pars(result: DayResult, pars: Sequence[Par]) -> DayResult:
    """Where the solver gave up, the best line that it found stands in for the best possible."""
    bests = [par.found if par.best is None else par.best for par in pars]
    return result._replace(best=total(bests), caddie=total([par.caddie for par in pars]))
