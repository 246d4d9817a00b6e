"""A beam search, which finds most wins quickly but can't prove that there is none.

The cards of one rank are the "sweepers". Between them they match every suit, so if they are
kept uncovered at the right end they can gather up the last few piles, and then one another.
"""

from heapq import heappush, heappushpop

from retro.engine.accordion.packed import TOPS, Packed, Path, Progress, matches_at, successors
from retro.engine.cards import PACK, RANKS
from retro.engine.slices import Sliced

_RANK_OF = bytes(card.rank for card in PACK).ljust(256)
# A sweeper may be covered only when this few piles are left.
_ENDGAME_PILES = 10
# The weights of `_rating`, tuned on deals 5001 to 6000. Two piles that match are worth most at a
# gap of 1 or 3, where one can move. At 2 or 4, one move between them brings them within reach.
_WORTH_OF_GAP = {1: 0.4, 2: 0.3, 3: 0.7, 4: 0.3}
_WORTH_OF_SAME_RANK = 3
_COST_OF_LAG = 1 / 30


def sweeper_ranks(piles: Packed) -> list[int]:
    """Every rank, beginning with those whose cards are uncovered and near the right end."""
    nearness = dict.fromkeys(RANKS, 0)
    for place, top in enumerate(piles[TOPS], 1):
        nearness[_RANK_OF[top]] += place
    return sorted(RANKS, key=nearness.__getitem__, reverse=True)


def _rating(tops: bytes, sweeper: int) -> float:
    """How promising these top cards look, beside others that have as many piles."""
    ranks = tops.translate(_RANK_OF)
    rating = _WORTH_OF_SAME_RANK * sum(map(ranks.count, ranks)) / len(tops)
    for gap, worth in _WORTH_OF_GAP.items():
        rating += worth * matches_at(tops, gap).count(1)
    # The lag counts, for each sweeper, the piles of other ranks to its right.
    runs = ranks.split(bytes([sweeper]))
    lag = sum(sweepers_to_left * len(run) for sweepers_to_left, run in enumerate(runs))
    return rating - _COST_OF_LAG * lag * len(tops)


def beam_search(progress: Progress, sweeper: int, effort: int) -> Sliced[None]:
    """Go one move at a time, keeping only the positions that are rated highest."""
    beam: list[tuple[float, Packed, Path]] = [(0, progress.start, b"")]
    for piles_left in range(len(progress.start[TOPS]), 0, -1):
        # A short line has few moves, so the beam can widen at no extra cost.
        width = effort * len(PACK) // piles_left
        parents, beam, seen = beam, [], set()
        for _, piles, path in parents:
            progress.note(piles, path)
            if progress.finished:
                return
            for move, after in successors(piles):
                tops, covered = after[TOPS], _RANK_OF[move[1]]
                if tops in seen or (covered == sweeper and piles_left > _ENDGAME_PILES):
                    continue
                seen.add(tops)
                progress.positions += 1
                keep = heappush if len(beam) < width else heappushpop
                keep(beam, (_rating(tops, sweeper), after, path + move))
            yield
