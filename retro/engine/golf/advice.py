"""What the solver can tell a player: a hint, the cost of each move, and a winnable deal."""

from collections.abc import Sequence
from typing import NamedTuple

from retro.engine.cards import LAST_DEAL
from retro.engine.golf.rules import DEAL, Move, Position, Rules, deal
from retro.engine.golf.solver import search
from retro.engine.slices import Sliced


class Advice(NamedTuple):
    """`move` keeps the score `best` possible. It is None when only stopping does."""

    winnable: bool
    best: int
    move: Move | None


def advise(position: Position) -> Sliced[Advice]:
    winnable, best, moves = yield from search(position)
    if moves:
        return Advice(winnable, best, moves[0])
    # Nothing betters the present score, but dealing may still do no harm.
    harmless = position.refusal(DEAL) is None and (
        (yield from search(position.play(DEAL))).best == best
    )
    return Advice(winnable, best, DEAL if harmless else None)


class Analysis(NamedTuple):
    """`bests` has the best score still possible at the start and after each move."""

    bests: tuple[int, ...]
    best_line: tuple[Move, ...]


def analyse(positions: Sequence[Position]) -> Sliced[Analysis]:
    solutions = []
    for position in positions:
        solutions.append((yield from search(position)))
    return Analysis(tuple(solution.best for solution in solutions), solutions[0].moves)


def winnable_deal(number: int, rules: Rules) -> Sliced[int]:
    """The first deal from this number on whose layout can be cleared."""
    while not (yield from search(deal(number, rules))).winnable:
        number = number % LAST_DEAL + 1
    return number
