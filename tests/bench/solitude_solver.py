"""Solitude's solver beside a plain best-first one: python -m tests.bench.solitude_solver [GAMES]"""

import statistics
import sys
import time
from array import array
from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise

from retro.engine.solitude.packed import changes, key_of, pack, stacks_of
from retro.engine.solitude.rules import HOME_AREAS, TILES_PER_MONTH, Mode, deal, next_month
from retro.engine.solitude.solver import search


@lru_cache(maxsize=100_000)
def plain_score(stack):
    """2 x tiles + breaks in calendar order."""
    tiles = stack[1:]
    return 2 * len(tiles) + sum(next_month(under) != over for under, over in pairwise(tiles))


def plain_search(position):
    """A Hard deal's verdict and the positions expanded, by best-first search on one heap.

    It has the solver's packed positions and move generator, and builds no winning line.
    """
    key = key_of(pack(position))
    seen = {key}
    heap = [(0, 0, key)]
    expanded = 0
    while heap:
        *_, key = heappop(heap)
        expanded += 1
        stacks = stacks_of(key)
        in_use = [month for month in range(12) if key.count(month) % TILES_PER_MONTH]
        welcome = in_use if len(in_use) == HOME_AREAS else range(12)
        for source, rest, target, moved, _ in changes(stacks, welcome):
            after = stacks.copy()
            after[source], after[target] = rest, moved
            key = key_of(after)
            if key not in seen:
                score = sum(map(plain_score, after))
                if not score:
                    return True, expanded
                seen.add(key)
                heappush(heap, (score, -len(seen), key))
    return False, expanded


def timed_search(position, slices):
    """The verdict, the positions expanded and the number of moves; each slice's time goes in
    `slices`. Keeping a thousand whole solutions would lengthen the garbage collector's pauses.
    """
    work = search(position)
    while True:
        start = time.thread_time()
        try:
            next(work)
        except StopIteration as stop:
            return stop.value.winnable, stop.value.expanded, len(stop.value.moves)
        finally:
            slices.append(time.thread_time() - start)


def main(games=1000):
    positions = [deal(number, Mode.HARD) for number in range(1, games + 1)]
    slices = array("d")
    # The solver goes first: clearing up after the plain search would be charged to its slices.
    results = [timed_search(position, slices) for position in positions]
    start = time.thread_time()
    verdicts, plain_counts = zip(*map(plain_search, positions), strict=True)
    plain = time.thread_time() - start
    assert list(verdicts) == [winnable for winnable, _, _ in results]
    ours = sum(slices)
    expanded = statistics.mean(count for _, count, _ in results)
    moves = statistics.median(length for winnable, _, length in results if winnable)
    plain_expanded = statistics.mean(plain_counts)
    slow = sum(took > 0.0005 for took in slices)
    print(f"Solitude, Hard 1-{games}")
    print(
        f"  plain best-first {plain / games * 1000:8.1f} ms a game, {plain_expanded:.0f} expanded"
    )
    print(f"  solver           {ours / games * 1000:8.1f} ms a game, {expanded:.0f} expanded")
    print(f"  ratio {plain / ours:.1f} (targets: at least 6, and at most 443 expanded)")
    print(f"  median solution {moves:.0f} moves (target: at most 90)")
    print(f"  longest slice {max(slices) * 1000:.2f} ms; {slow} of {len(slices)} over 0.5 ms")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
