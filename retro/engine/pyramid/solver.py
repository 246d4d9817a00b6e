"""Pyramid's solver: whether a position can be won, its best score, and a line that reaches it."""

from retro.engine.pyramid.one_pass import OnePassSearch
from retro.engine.pyramid.one_pass_verdict import OnePassVerdict
from retro.engine.pyramid.redeals import RedealsSearch
from retro.engine.pyramid.rules import Move, Position
from retro.engine.slices import Sliced, finish
from retro.engine.solution import Solution

# A limit counts the entries of a one-pass table. This one is more than the best line can ever
# need. The tables for redeals stay small by themselves, and have no limit.
TABLE_LIMIT = 200_000


def verdict(position: Position, limit: int | None = None) -> Sliced[bool | None]:
    """Whether the game can still be won, or None if the table reached the limit first."""
    if position.rules.redeals:
        return (yield from RedealsSearch(position).winnable())
    return (yield from OnePassVerdict(position, limit).run())


def search(position: Position, limit: int | None = None) -> Sliced[Solution[Move]]:
    """`solve`, as a generator that yields often. At the limit, it settles for what it has."""
    one_pass = OnePassSearch(position, limit)
    moves = yield from one_pass.run()
    end = yield from _end_of(position, moves)
    if end.won:
        return Solution(winnable=True, best=end.score, moves=tuple(moves), proven=True)
    if not position.rules.redeals:
        proven = not one_pass.gave_up
        return Solution(False if proven else None, end.score, tuple(moves), proven)
    longer = yield from RedealsSearch(position).run()
    longer_end = yield from _end_of(position, longer)
    if longer_end.won or longer_end.score > end.score:
        moves, end = longer, longer_end
    ceiling = position.score + position.cards_left * position.card_points
    return Solution(end.won, end.score, tuple(moves), proven=not moves or end.score == ceiling)


def solve(position: Position) -> Solution[Move]:
    """The highest score within reach. With redeals, a win if there is one, and a good score."""
    return finish(search(position))


def _end_of(position: Position, moves: list[Move]) -> Sliced[Position]:
    for move in moves:
        position = position.play(move)
        yield
    return position
