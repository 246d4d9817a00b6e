"""A quick guess at how easily a layout will clear, for choosing among layouts of one size.

Points are on a logarithmic scale: 32 more are worth being reached by twice as many decks.
The weights were fitted to give the lowest scores from a narrow search.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import TypeAlias

from retro.engine.cards import KING, QUEEN
from retro.engine.golf.layouts import LEFT, LEFT_BITS, LEFT_COLUMNS, Layout, step_of
from retro.engine.golf.rules import Rules
from retro.engine.golf.sight import Sight
from retro.engine.slices import Sliced

_RUN_GOES_ON = 28
_HEIGHT_SQUARED = -3
_QUEEN_THAT_NEEDS_A_JACK = -9
_FITS_THE_CARD_OVER_IT = 8
_UNCOVERED_NEIGHBOURS = 17
SAMPLE_SIZE = 48
_DIGITS = step_of(1)
# For each two cards left, by how far apart their ranks are. These are in quarter points.
_PAIR_QUARTERS = {-1: 19, 0: -8, 1: 19}

# The sum over all pairs is one digit of a product: the counts of the ranks as the digits of one
# number, times the weighted counts in reverse. The offset keeps each digit of that positive.
_DIGIT_BITS = 15
_DIGIT = (1 << _DIGIT_BITS) - 1
_PAIRS_PLACE = (KING + 1) * _DIGIT_BITS
_OFFSET = ((1 << (_PAIRS_PLACE + _DIGIT_BITS)) - 1) // _DIGIT << (_DIGIT_BITS - 1)

# Of some columns: their own points, their uncovered ranks as bits, and the two factors above.
_Part: TypeAlias = tuple[int, int, int, int]


_points_for_count: list[int] = []


def _doublings(count: int) -> int:
    """32 log2(2n + 1), in whole numbers so that all hosts agree."""
    return ((2 * count + 1) ** 32).bit_length()


_RARITY = [-14 * _doublings(count) // 32 for count in range(SAMPLE_SIZE + 1)]


def points_for_counts(most: int) -> Sliced[list[int]]:
    """The points for being reached by each number of trials, up to at least this."""
    while (count := len(_points_for_count)) <= most:
        _points_for_count.append(_doublings(count))
        if not count % 256:
            yield
    return _points_for_count


def _column_part(ranks: tuple[int, ...], rules: Rules) -> _Part:
    points = _HEIGHT_SQUARED * len(ranks) ** 2
    points += _FITS_THE_CARD_OVER_IT * sum(rules.fits(b, a) for a, b in pairwise(ranks))
    if not rules.queens_on_kings:
        points += _QUEEN_THAT_NEEDS_A_JACK * ranks.count(QUEEN)
    counts = sum(1 << (rank * _DIGIT_BITS) for rank in ranks)
    weighted = sum(
        weight << (_PAIRS_PLACE - (rank + apart) * _DIGIT_BITS)
        for rank in ranks
        for apart, weight in _PAIR_QUARTERS.items()
    )
    return points, 1 << ranks[0] if ranks else 0, counts, weighted


def _table(columns: tuple[tuple[int, ...], ...], rules: Rules) -> dict[int, _Part]:
    table = {0: (0, 0, 0, 0)}
    for place, ranks in enumerate(columns):
        parts = [
            (lost * step_of(place), *_column_part(ranks[lost:], rules))
            for lost in range(len(ranks) + 1)
        ]
        table = {
            key + digit: (points + more, tops | top, counts + count, weighted + weight)
            for key, (points, tops, counts, weighted) in table.items()
            for digit, more, top, count, weight in parts
        }
    return table


def _pair_points(counts: int, weighted: int) -> int:
    """In quarter points, and with a constant added."""
    return (counts * weighted + _OFFSET) >> _PAIRS_PLACE & _DIGIT


def _half(columns: tuple[tuple[int, ...], ...], rules: Rules) -> dict[int, _Part]:
    """The pairs within these columns are counted now, leaving only those between the halves."""
    return {
        key: (points + (_pair_points(counts, weighted) >> 2), tops, counts, weighted)
        for key, (points, tops, counts, weighted) in _table(columns, rules).items()
    }


def rarity_table(sample: Sequence[Layout], columns: range) -> list[int]:
    """For these columns' digits, points for digging deeper than most layouts of the sample have.

    Without them a search fills up with one family of layouts, and starves an end that needs others.
    """
    table = [0]
    for column in columns:
        step = step_of(column)
        lost = [layout // step % _DIGITS for layout in sample]
        as_deep = accumulate(map(lost.count, reversed(range(_DIGITS))))
        points = [_RARITY[count] for count in as_deep][::-1]
        table = [own + others for own in points for others in table]
    return table


class LayoutRating:
    def __init__(self, sight: Sight) -> None:
        self.left = _half(sight.columns[:LEFT_COLUMNS], sight.rules)
        self.right = _half(sight.columns[LEFT_COLUMNS:], sight.rules)

    def points(self, layout: Layout, followers: int = 0) -> int:
        """`followers` has, as bits, the ranks that would go on with a run that led here."""
        points, tops, counts, _ = self.left[layout & LEFT]
        more, other_tops, _, weighted = self.right[layout >> LEFT_BITS]
        tops |= other_tops
        # Each pair between the halves counts both ways round, so these are half points.
        points += more + (_pair_points(counts, weighted) >> 1)
        points += _UNCOVERED_NEIGHBOURS * (tops & tops >> 1).bit_count()
        return points + _RUN_GOES_ON if tops & followers else points
