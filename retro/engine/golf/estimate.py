"""The expected score of dealing at the end of each run: exact, or from a race and corrected."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from retro.engine.golf.exact import exact_dealing_scores, is_short
from retro.engine.golf.layouts import Layout, Layouts, cards_lost
from retro.engine.golf.race import race
from retro.engine.golf.rules import Scoring
from retro.engine.golf.sight import Sight
from retro.engine.slices import Sliced

# The search serves a laggard less well, so the part of a gap beyond this is too wide by a share.
_TRUE_GAP = 2.0
_WIDE_GAP_EXCESS = 0.08


class Estimate(NamedTuple):
    """`error` is the standard error of its gap to the best estimate, or None if it is exact."""

    expected: float
    error: float | None = None


def _optimism(sight: Sight, cards_left: int, mean: float) -> float:
    """What the trials gain by seeing their shuffles. A least-squares fit to exact values."""
    if sight.rules.scoring is Scoring.ADVANCED:
        strokes = 0.28 - 0.007 * sight.deck_left + 0.054 * cards_left - 0.072 * mean
    else:
        # Foresight gains less once nearly every shuffle clears, as no score is below 0.
        strokes = -0.68 + 0.017 * sight.deck_left + 0.029 * cards_left - 0.025 * mean
        strokes += 0.42 * min(mean, 1.0)
    return max(strokes, 0.0)


def dealing_scores(
    sight: Sight, layouts: Layouts, ends_by_move: Sequence[Collection[Layout]]
) -> Sliced[dict[Layout, Estimate]]:
    """At least one end of each move gets an estimate. None of the ends may be a clear layout."""
    if is_short(sight):
        every_end = sorted({end for ends in ends_by_move for end in ends})
        exact = yield from exact_dealing_scores(sight, layouts, every_end)
        return {end: Estimate(score) for end, score in exact.items()}
    winner, mean, gaps = yield from race(sight, layouts, ends_by_move)
    cards_left, deck_left = sight.cards_left, sight.deck_left
    best = mean + _optimism(sight, cards_left - cards_lost(winner), mean)
    estimates = {}
    for end, (strokes, error) in gaps.items():
        expected = best + strokes - _WIDE_GAP_EXCESS * max(strokes - _TRUE_GAP, 0.0)
        at_worst = sight.rules.score(cards_left - cards_lost(end), deck_left - 1)
        estimates[end] = Estimate(min(expected, float(at_worst)), error)
    return estimates
