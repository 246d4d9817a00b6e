"""A complete search for a win at Solitude."""

from heapq import heappop, heappush
from typing import NamedTuple

from retro.engine.slices import Sliced, finish
from retro.engine.solitude.rules import Move, Position, next_month


class Solution(NamedTuple):
    winnable: bool | None  # None only when the limit stopped the search
    moves: tuple[Move, ...]
    expanded: int


def _score(position: Position) -> int:
    open_months = {tiles[0] for tiles in position.homes if tiles}
    score = 4 * len(open_months) + 3 * position.tiles_left - 4 * sum(position.flips)
    for tiles in position.stacks:
        depth = 0
        for slot in reversed(range(len(tiles))):
            if tiles[slot] in open_months:
                score += depth
            if not slot or next_month(tiles[slot - 1]) != tiles[slot]:
                depth += 1
        score += 3 * depth if tiles else -6
    return score


def search(position: Position, limit: int | None = None) -> Sliced[Solution]:
    """Find a win or show that there is none, keeping at most `limit` positions."""
    if position.won:
        return Solution(True, (), 0)
    seen = {tuple(sorted(zip(position.stacks, position.flips, strict=True)))}
    queues: dict[int, list[tuple[int, int, Position, tuple[Move, ...]]]] = {
        position.tiles_left: [(0, 0, position, ())]
    }
    turns = [0] * 49
    expanded = 0
    while live := [left for left in queues if queues[left]]:
        left = min(live, key=lambda left: queues[left][0][0] + turns[left])
        turns[left] += 1
        _, _, parent, line = heappop(queues[left])
        expanded += 1
        for move in parent.legal_moves():
            child = parent.play(move)
            if child.won:
                return Solution(True, (*line, move), expanded)
            key = tuple(sorted(zip(child.stacks, child.flips, strict=True)))
            if key not in seen:
                if limit is not None and len(seen) >= limit:
                    return Solution(None, (), expanded)
                seen.add(key)
                entry = (_score(child), -len(seen), child, (*line, move))
                heappush(queues.setdefault(child.tiles_left, []), entry)
        yield
    return Solution(False, (), expanded)


def solve(position: Position) -> Solution:
    return finish(search(position))
