"""A complete search for a win at Solitude: best first, with every position kept.

Nothing is pruned but repeats. Two positions count as the same only if they differ just in the
order of their stacks (each with its flip) or of their home areas, which no rule looks at. The
estimates decide what is tried first, so they affect the time taken and never the verdict.
"""

from typing import NamedTuple

from retro.engine.slices import Sliced, finish
from retro.engine.solitude.estimate import HomesByCensus, StackFeatures, census, points
from retro.engine.solitude.frontier import Frontier
from retro.engine.solitude.packed import changes, key_of, make_move, pack, stacks_of
from retro.engine.solitude.rules import Move, Position
from retro.engine.solitude.tidy import tidy

# The limit for a search during play. A kept position takes up to about 250 bytes.
PLAY_LIMIT = 750_000
# How many positions are spent on a win without flips, before flips are tried too.
_FLIPLESS_LIMIT = 100_000

_POINTS_A_MOVE = 6
_POINTS_FOR_BREAKING_A_RUN = 36
_POINTS_FOR_USING_AN_EMPTY_STACK = -10
# For doing anything else while a tile could join its month at home.
_POINTS_FOR_DAWDLING = 36
# Positions with the same months going home are mostly reshuffles of each other, so a crowd of them
# makes the rest dearer. The cap keeps the frontier's buckets few.
_CROWD_A_POINT = 33
_LARGEST_CROWD = 32_000
# So does each doubling of those that have just the same tiles left.
_POINTS_A_DOUBLING = 3
_CENSUS_SLOTS = 8_171  # a prime; censuses that share a slot only blur the estimate

# A single table of positions would stall a frame each time it grew, and again when freed.
_SHARDS = 1_024
# So few, because the last positions to go hand whole blocks back to the operating system.
_FREED_A_SLICE = 16


class Solution(NamedTuple):
    winnable: bool | None  # None only when the limit stopped the search
    moves: tuple[Move, ...]
    expanded: int  # the positions whose moves were generated


def search(position: Position, limit: int | None = None) -> Sliced[Solution]:
    """Find a win or show that there is none, keeping at most `limit` positions."""
    if position.won:
        return Solution(True, (), 0)
    spent = 0
    if any(position.flips):
        # A win without flips is a win with them. Any other outcome here proves nothing.
        flipless = position._replace(flips=(False,) * len(position.flips))
        budget = _FLIPLESS_LIMIT if limit is None else min(limit, _FLIPLESS_LIMIT)
        attempt = yield from _Search(flipless).run(budget)
        if attempt.winnable:
            return attempt
        spent = attempt.expanded
    solution = yield from _Search(position).run(limit)
    return solution._replace(expanded=spent + solution.expanded)


def solve(position: Position) -> Solution:
    return finish(search(position))


class _Search:
    """One search. A record is a position's key and then a byte for the moves that reached it."""

    def __init__(self, start: Position) -> None:
        self._start = start
        self._frontier = Frontier(start.tiles_left)
        # From each key to its parent's record, sharded by the key's hash.
        self._parents: dict[int, dict[bytes, bytes]] = {}
        self._expanded = 0

    def run(self, limit: int | None) -> Sliced[Solution]:
        outcome = yield from self._explore(limit)
        if isinstance(outcome, bytes):
            line = yield from self._line_to(outcome)
            yield from self._release()
            return Solution(True, (yield from tidy(self._start, line)), self._expanded)
        yield from self._release()
        return Solution(outcome, (), self._expanded)

    def _explore(self, limit: int | None) -> Sliced[bytes | bool | None]:
        """The key of a won position, False if there is none, or None at the limit. A hot path."""
        parents, frontier = self._parents, self._frontier
        features_of, homes_of = StackFeatures(), HomesByCensus(self._start)
        crowds: dict[bytes, int] = {}
        alike = [0] * _CENSUS_SLOTS
        key = key_of(pack(self._start))
        parents[hash(key) % _SHARDS] = {key: b""}
        frontier.push(self._start.tiles_left, 0, key + b"\0")
        kept = 1
        while entry := frontier.pop():
            yield
            tiles, record = entry
            stacks = stacks_of(record[:-1])
            depth = min(record[-1] + 1, 255)
            suffix = depth.to_bytes()
            parts = [features_of[stack] for stack in stacks]
            total = sum(parts)
            counts = census(total)
            homes = homes_of[counts]
            could_go_home = any(stack[-1] in homes.in_use for stack in stacks)
            self._expanded += 1
            for source, rest, target, moved, breaks_run in changes(stacks, homes.welcome):
                after = stacks.copy()
                after[source], after[target] = rest, moved
                key = key_of(after)
                shard = parents.get(hash(key) % _SHARDS)
                if shard is None:
                    shard = parents[hash(key) % _SHARDS] = {}
                elif key in shard:
                    continue
                if limit is not None and kept >= limit:
                    return None
                shard[key] = record
                kept += 1

                features = total - parts[source] + features_of[rest]
                cost = _POINTS_A_MOVE * depth + (_POINTS_FOR_BREAKING_A_RUN if breaks_run else 0)
                if source != target:
                    features += features_of[moved] - parts[target]
                    left, new_counts, new_homes = tiles, counts, homes
                    if len(stacks[target]) == 1:
                        cost += _POINTS_FOR_USING_AN_EMPTY_STACK
                else:
                    left = tiles - len(stacks[source]) + len(rest)
                    if not left:
                        return key
                    new_counts = census(features)
                    new_homes = homes_of[new_counts]
                if could_go_home and (left == tiles or stacks[source][-1] not in homes.in_use):
                    cost += _POINTS_FOR_DAWDLING
                crowd, slot = crowds.get(new_homes.in_use, 0), new_counts % _CENSUS_SLOTS
                cost += points(features, new_homes) + crowd // _CROWD_A_POINT
                cost += _POINTS_A_DOUBLING * alike[slot].bit_length()
                crowds[new_homes.in_use] = min(crowd + 1, _LARGEST_CROWD)
                alike[slot] += 1
                frontier.push(left, cost, key + suffix)
        return False

    def _line_to(self, key: bytes) -> Sliced[list[Move]]:
        keys = []
        while record := self._parents[hash(key) % _SHARDS][key]:
            keys.append(key)
            key = record[:-1]
            yield
        stacks = pack(self._start)
        line = []
        for key in reversed(keys):
            line.append(make_move(stacks, key))
            self._expanded += 1
            yield
        return line

    def _release(self) -> Sliced[None]:
        yield from self._frontier.release()
        while self._parents:
            _, shard = self._parents.popitem()
            while shard:
                shard.popitem()
                if not len(shard) % _FREED_A_SLICE:
                    yield
