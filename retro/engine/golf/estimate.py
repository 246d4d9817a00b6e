"""The expected score of dealing at the end of each run: exact, or from a race and corrected."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from retro.engine.golf.exact import exact_dealing_scores, is_short
from retro.engine.golf.foresight import optimism
from retro.engine.golf.layouts import Layout, Layouts, cards_lost
from retro.engine.golf.race import race
from retro.engine.golf.sight import Sight
from retro.engine.slices import Sliced

# The search serves a laggard less well, so the part of a gap beyond this is too wide by a share.
_TRUE_GAP = 0.5
_WIDE_GAP_EXCESS = 0.065


class Estimate(NamedTuple):
    """`error` is the most that its gap to the best estimate is likely off by; None if exact."""

    expected: float
    error: float | None = None


def dealing_scores(
    sight: Sight, layouts: Layouts, ends_by_move: Sequence[Collection[Layout]]
) -> Sliced[dict[Layout, Estimate]]:
    """At least one end of each move gets an estimate. None of the ends may be a clear layout."""
    if is_short(sight):
        every_end = sorted({end for ends in ends_by_move for end in ends})
        exact = yield from exact_dealing_scores(sight, layouts, every_end)
        return {end: Estimate(score) for end, score in exact.items()}
    winner, mean, breadth, gaps = yield from race(sight, layouts, ends_by_move)
    cards_left, deck_left = sight.cards_left, sight.deck_left
    best = mean + optimism(sight, cards_left - cards_lost(winner), mean, breadth)
    estimates = {}
    for end, (strokes, standard_error, search_error) in gaps.items():
        expected = best + strokes - _WIDE_GAP_EXCESS * max(strokes - _TRUE_GAP, 0.0)
        at_worst = sight.rules.score(cards_left - cards_lost(end), deck_left - 1)
        error = 1.5 * standard_error + search_error / 2
        estimates[end] = Estimate(min(expected, float(at_worst)), error)
    return estimates
