"""A depth-first search of every reachable position, which is what proves an answer."""

from binascii import crc32
from collections import defaultdict

from retro.engine.accordion.packed import TOPS, Packed, Path, Progress, successors
from retro.engine.slices import Sliced

_VISITS_A_SLICE = 40
_SETS = 256


class ExhaustiveSearch:
    """Only the top cards decide a win, so a search for one has fewer positions to tell apart."""

    def __init__(self, progress: Progress, *, tops_only: bool) -> None:
        self.progress = progress
        self.tops_only = tops_only
        self.waiting: list[tuple[Packed, Path]] = [(progress.start, b"")]
        # One large set would stall the screen whenever it grew, so there are many small ones.
        self.seen: defaultdict[int, set[bytes]] = defaultdict(set)

    def advance(self, positions: int) -> Sliced[bool]:
        """Visit about this many more positions. Returns whether none is left to visit."""
        progress, waiting = self.progress, self.waiting
        stop, visits = progress.positions + positions, 0
        while waiting and progress.positions < stop and not progress.finished:
            piles, path = waiting.pop()
            progress.note(piles, path)
            for move, after in successors(piles):
                key = after[TOPS] if self.tops_only else after
                seen = self.seen[crc32(key) % _SETS]
                if key not in seen:
                    seen.add(key)
                    progress.positions += 1
                    waiting.append((after, path + move))
            visits += 1
            if visits % _VISITS_A_SLICE == 0:
                yield
        return not waiting

    def forget(self) -> Sliced[None]:
        """Free the memory a little at a time, since freeing it at once would stall the screen."""
        while self.seen:
            self.seen.popitem()
            yield
