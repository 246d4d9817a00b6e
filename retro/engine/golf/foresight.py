"""What a trial gains by seeing its whole shuffle, which a player can't. It is added back.

The weights are least-squares fits to the exact values of several thousand positions.
"""

from itertools import pairwise

from retro.engine.cards import KING
from retro.engine.golf.layouts import Layout, columns_of
from retro.engine.golf.rules import Scoring
from retro.engine.golf.sight import Sight
from retro.engine.golf.trials import squeeze

# In thousandths of a stroke, so that the sum is exact.
_TWO_RANKS_APART = 17
_UNCOVERED_BY_DECK_CARD = 10
_FITS_THE_CARD_OVER_IT = -40


def worth_of_choices(sight: Sight, end: Layout) -> float:
    """Foresight pays at a choice, so a trial overrates a layout that leaves many of them.

    Cards two ranks apart go on the same base, and a deck card that fits may be used or passed over.
    Cards that lie in sequence need no choosing. Only the difference between two ends means much.
    """
    held, to_come, worth = [0] * (KING + 1), (0, *sight.to_come, 0), 0
    for column in filter(None, columns_of(sight, end)):
        for rank in column:
            held[rank] += 1
        in_sequence = sum(sight.rules.fits(under, over) for over, under in pairwise(column))
        worth += _FITS_THE_CARD_OVER_IT * in_sequence
        worth += _UNCOVERED_BY_DECK_CARD * (to_come[column[0] - 1] + to_come[column[0] + 1])
    worth += _TWO_RANKS_APART * sum(low * high for low, high in zip(held, held[2:], strict=False))
    return worth / 1000


def optimism(sight: Sight, cards_left: int, mean: float, breadth: float) -> float:
    """How far the trials' mean is too low. Lines that a narrow search missed make up for some."""
    squeezed, deck_left = squeeze(cards_left, breadth), sight.deck_left
    if sight.rules.scoring is Scoring.ADVANCED:
        strokes = -0.5 + 0.037 * deck_left + 0.059 * cards_left - 0.028 * mean - 8.2 * squeezed
    else:
        strokes = -0.56 + 0.016 * deck_left + 0.05 * cards_left - 0.021 * mean - 6.1 * squeezed
    return max(strokes, 0.0)
