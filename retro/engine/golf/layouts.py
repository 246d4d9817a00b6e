"""The layouts that can follow the one in sight, and the runs that lead from one to another."""

from typing import TypeAlias

from retro.engine.cards import KING, RANKS
from retro.engine.golf.sight import Sight
from retro.engine.slices import Sliced

# How many cards each column has lost, as one octal digit a column. The one in sight is 0.
Layout: TypeAlias = int
COLUMN_BITS = 3
# A card's rank, and what playing it adds to the layout.
Play: TypeAlias = tuple[int, int]

# Tables for the first four columns and for the rest are small, and two look-ups are quick.
LEFT_COLUMNS = 4
LEFT_BITS = LEFT_COLUMNS * COLUMN_BITS
LEFT = (1 << LEFT_BITS) - 1
_RUN_STEPS_A_SLICE = 200


def step_of(column: int) -> int:
    """What playing from this column, counted from 0, adds to a layout."""
    return 1 << (column * COLUMN_BITS)


def cards_lost(layout: Layout) -> int:
    """The sum of its digits, taken a binary place at a time."""
    ones, twos, fours = layout & 0o1111111, layout & 0o2222222, layout & 0o4444444
    return ones.bit_count() + 2 * twos.bit_count() + 4 * fours.bit_count()


def columns_of(sight: Sight, layout: Layout) -> list[tuple[int, ...]]:
    """The ranks that it still has, in the order that they are uncovered."""
    return [ranks[layout // step_of(i) % step_of(1) :] for i, ranks in enumerate(sight.columns)]


def _uncovered_table(sight: Sight, columns: range) -> dict[int, tuple[Play, ...]]:
    table: dict[int, tuple[Play, ...]] = {0: ()}
    for place, column in enumerate(columns):
        tops = [*(((rank, step_of(column)),) for rank in sight.columns[column]), ()]
        digits = [(lost * step_of(place), top) for lost, top in enumerate(tops)]
        table = {
            part + digit: plays + top for part, plays in table.items() for digit, top in digits
        }
    return table


class Layouts:
    def __init__(self, sight: Sight) -> None:
        fits = sight.rules.fits
        self.goes_on = [
            [rank for rank in (base - 1, base + 1) if rank in RANKS and fits(rank, base)]
            for base in range(KING + 1)
        ]
        self.left = _uncovered_table(sight, range(LEFT_COLUMNS))
        self.right = _uncovered_table(sight, range(LEFT_COLUMNS, len(sight.columns)))

    def uncovered(self, layout: Layout) -> tuple[Play, ...]:
        return self.left[layout & LEFT] + self.right[layout >> LEFT_BITS]

    def run_ends(self, start: Layout, base: int) -> Sliced[list[Layout]]:
        """Every layout at which a run on this base can break off, from the shortest run up.

        Orders of a run that take the same cards end alike, and are listed once.
        """
        reached = [(start, base)]
        seen = set(reached)
        for steps, (layout, base) in enumerate(reached, 1):
            fitting = self.goes_on[base]
            for rank, step in self.uncovered(layout):
                if rank in fitting and (after := (layout + step, rank)) not in seen:
                    seen.add(after)
                    reached.append(after)
            if not steps % _RUN_STEPS_A_SLICE:
                yield
        return list(dict(reached))
