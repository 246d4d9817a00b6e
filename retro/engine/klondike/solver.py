"""Klondike's solver, which sees the hidden cards."""

from retro.engine.history import History
from retro.engine.klondike.line import line_of
from retro.engine.klondike.outline import Deal
from retro.engine.klondike.rules import Move, Position
from retro.engine.klondike.search import Found, Search
from retro.engine.slices import Sliced, finish
from retro.engine.solution import Solution

# Positions. Each takes about 350 bytes.
LIMIT, TABLE_LIMIT = 500_000, 200_000


def solve(position: Position) -> Solution[Move]:
    """A win, though not the shortest, or else the best line that it found."""
    return finish(search(position, LIMIT))


def search(start: Position, limit: int) -> Sliced[Solution[Move]]:
    deal = Deal(start, start.rules.draw)
    found = yield from _settle(start, deal, limit)
    moves = yield from line_of(start, deal, found.steps)
    best = History[Position, Move](start, moves).position.score
    return Solution(found.winnable, best, tuple(moves), proven=False)


def verdict(position: Position, limit: int) -> Sliced[bool | None]:
    return (yield from _settle(position, Deal(position, position.rules.draw), limit)).winnable


def _settle(start: Position, deal: Deal, limit: int) -> Sliced[Found]:
    """What is lost under Draw One is lost under Draw Three, and that is far quicker to prove."""
    if deal.draw > 1 and (yield from Search(Deal(start, 1)).run(limit // 16)).winnable is False:
        return (yield from Search(deal).run(limit // 64))._replace(winnable=False)
    return (yield from Search(deal).run(limit))
