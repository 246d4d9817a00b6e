"""Accordion's solver: a win if it can find one, and otherwise the best score.

The first stage looks for a win. Ever wider beams take turns with an exhaustive search, which
settles the matter if the line is short. If there is no win, a second stage finds the best score.
"""

from retro.engine.accordion.beam import beam_search, sweeper_ranks
from retro.engine.accordion.exhaustive import ExhaustiveSearch
from retro.engine.accordion.packed import SIZES, Path, Progress
from retro.engine.accordion.rules import DEAL, Move, Position
from retro.engine.cards import PACK
from retro.engine.slices import Sliced, finish
from retro.engine.solution import Solution

# The positions that each stage may visit, at the table and otherwise.
TABLE_LIMIT = 400_000
DEFAULT_LIMIT = 4_000_000

# Each round tries a beam for this many ranks, and then gives the exhaustive search a turn.
_RANKS_TRIED = 6
# The first turn is short, since it is wasted on a new deal. Turns grow faster than beams do,
# since a position that many beams have failed to win is more likely to be lost.
_FIRST_TURN = 2000
_TURN_GROWTH = 3
_BEAM_GROWTH = 2


def look_for_win(progress: Progress) -> Sliced[bool | None]:
    """Whether there is a win, or None if the limit came first."""
    exhaustive = ExhaustiveSearch(progress, tops_only=True)
    sweepers = sweeper_ranks(progress.start)[:_RANKS_TRIED]
    effort, turn, seen_all = 1, _FIRST_TURN, False
    while not (seen_all or progress.finished):
        for sweeper in sweepers:
            yield from beam_search(progress, sweeper, effort)
        seen_all = yield from exhaustive.advance(turn)
        effort, turn = effort * _BEAM_GROWTH, turn * _TURN_GROWTH
    yield from exhaustive.forget()
    if progress.best == progress.ceiling:
        return True
    return False if seen_all else None


def _look_for_best_score(progress: Progress, limit: int) -> Sliced[bool]:
    """Search a position that can't be won. Returns whether the best score is proven."""
    progress.limit = progress.positions + limit
    # The best that a lost game can do is to leave a single card in a second pile.
    progress.ceiling = progress.rules.score([sum(progress.start[SIZES]) - 1, 1])
    exhaustive = ExhaustiveSearch(progress, tops_only=False)
    seen_all = yield from exhaustive.advance(limit)
    yield from exhaustive.forget()
    return seen_all or progress.best == progress.ceiling


def _moves_to(score: int, position: Position, path: Path) -> Sliced[tuple[Move, ...]]:
    """The path's moves until this score is reached, dealing each card only when it is needed."""
    planned = [(PACK[path[i]], PACK[path[i + 1]]) for i in range(0, len(path), 2)]
    moves: list[Move] = []
    while position.score < score:
        ready = planned and position.refusal(planned[0]) is None
        moves.append(planned.pop(0) if ready else DEAL)
        position = position.play(moves[-1])
        yield
    return tuple(moves)


def verdict(position: Position, limit: int | None = None) -> Sliced[bool | None]:
    """Whether the game can be won, or None if `limit` positions were too few to tell."""
    return look_for_win(Progress(position, DEFAULT_LIMIT if limit is None else limit))


def search(position: Position, limit: int | None = None) -> Sliced[Solution[Move]]:
    """`solve`, as a generator that yields often. Each stage stops after `limit` positions."""
    limit = DEFAULT_LIMIT if limit is None else limit
    progress = Progress(position, limit)
    winnable = yield from look_for_win(progress)
    proven = winnable is True
    if winnable is False:
        proven = yield from _look_for_best_score(progress, limit)
    moves = yield from _moves_to(progress.best, position, progress.path)
    return Solution(winnable, progress.best, moves, proven)


def solve(position: Position) -> Solution[Move]:
    """The highest score that can be found from this position, under its rules."""
    return finish(search(position))
