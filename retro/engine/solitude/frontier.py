"""The positions that wait to be expanded, and whose turn is next."""

import sys
from heapq import heappop, heappush

from retro.engine.slices import Sliced

_IDLE = sys.maxsize
_POINTS_A_TURN = 3


class Frontier:
    """A priority queue for each number of tiles left, lowest points first and then newest.

    Each turn that a queue takes counts against it, so a dead end that looks good can't hold
    up the search. A queue's records all have one length, and those with equal points lie end
    to end in a bytearray: the garbage collector has nothing to walk, however many there are.
    """

    def __init__(self, most_tiles: int) -> None:
        levels = range(most_tiles + 1)
        self._buckets: list[dict[int, bytearray]] = [{} for _ in levels]
        self._points: list[list[int]] = [[] for _ in levels]  # heaps of the buckets' keys
        self._widths = [0 for _ in levels]
        self._handicaps = [0 for _ in levels]
        self._ranks = [_IDLE for _ in levels]

    def push(self, tiles: int, points: int, record: bytes) -> None:
        buckets = self._buckets[tiles]
        if points in buckets:
            buckets[points] += record
            return
        buckets[points] = bytearray(record)
        heap = self._points[tiles]
        heappush(heap, points)
        self._widths[tiles] = len(record)
        self._ranks[tiles] = heap[0] + self._handicaps[tiles]

    def pop(self) -> tuple[int, bytes] | None:
        """The next record and its number of tiles, or None if all the queues are empty."""
        best = min(self._ranks)
        if best == _IDLE:
            return None
        tiles = self._ranks.index(best)
        heap, width = self._points[tiles], self._widths[tiles]
        bucket = self._buckets[tiles][heap[0]]
        record = bytes(bucket[-width:])
        del bucket[-width:]
        if not bucket:
            del self._buckets[tiles][heappop(heap)]
        self._handicaps[tiles] += _POINTS_A_TURN
        self._ranks[tiles] = heap[0] + self._handicaps[tiles] if heap else _IDLE
        return tiles, record

    def release(self) -> Sliced[None]:
        """Give the memory back a little at a time. The frontier can't be used afterwards."""
        for buckets in self._buckets:
            while buckets:
                buckets.popitem()
                if not len(buckets) % 16:
                    yield
