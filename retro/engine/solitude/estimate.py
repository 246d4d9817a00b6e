"""How far a packed position looks from a win. This orders the search and never prunes it.

A position's features are one integer, the sum of its stacks' features, so a move updates them
all in a few additions. From the low end, that integer holds:

    a byte a month   the tiles of other months that cover it, plus _OPEN if it has a home area
    a byte a month   how many of its tiles are in the stacks
    the rest         a cost in points, which may be negative

The points were fitted by an evolution strategy on Hard games 12001 to 23300.
"""

from collections.abc import Container
from typing import NamedTuple

from retro.engine.solitude.packed import CAN_FLIP
from retro.engine.solitude.rules import MONTHS, TILES_PER_MONTH, Position, next_month

_TILE = 5
_NEW_RUN = 6
_NEW_RUN_ON_SAME_MONTH = 5
_EMPTY_STACK = -10
_UNUSED_FLIP = -20
_AREAS_IN_USE = (0, 1, 3, 7, 14)
# A month's cost by the number of tiles that cover it. The last figure stands for any more.
_COVERED = (4, 4, 4, 8, 11, 12, 12, 13)
_COVERED_WHEN_OPEN = (0, 7, 14, 18, 21, 23, 25, 27, 28, 29, 30, 31, 31, 32, 33, 33, 34, 35, 35, 36)

_YEAR = len(MONTHS)
_OPEN = 128
_COUNTS_AT = 8 * _YEAR
_POINTS_AT = 16 * _YEAR
_MONTH_BYTES = (1 << _COUNTS_AT) - 1
_ONE_EACH = _MONTH_BYTES // 255
_MONTH_COST = bytes(
    costs[min(depth, len(costs) - 1)]
    for costs in (_COVERED, _COVERED_WHEN_OPEN)
    for depth in range(_OPEN)
)
# Few enough entries that a cache grows, or is emptied, well within one slice.
_CACHE_SIZE = 2_500


def points(features: int) -> int:
    """The estimate for the summed features of a position's stacks and homes. Lower is better."""
    months = (features & _MONTH_BYTES).to_bytes(_YEAR, "little")
    return sum(months.translate(_MONTH_COST)) + (features >> _POINTS_AT)


def census(features: int) -> int:
    """How many tiles of each month are left in the stacks, as one number."""
    return features >> _COUNTS_AT & _MONTH_BYTES


class StackFeatures(dict[bytes, int]):
    """Each packed stack's features, worked out on demand from those of the stack one shorter."""

    def __missing__(self, stack: bytes) -> int:
        if len(stack) == 1:
            features = (_EMPTY_STACK + _UNUSED_FLIP * (stack == CAN_FLIP)) << _POINTS_AT
        else:
            features = self[stack[:-1]]
            under, top = stack[-2:]
            if len(stack) == 2:
                cost = _TILE + _NEW_RUN - _EMPTY_STACK
            elif top == next_month(under):
                cost = _TILE
            else:
                cost = _TILE + (_NEW_RUN_ON_SAME_MONTH if top == under else _NEW_RUN)
            month = 1 << 8 * top
            # Adding 127 carries any count but zero into its byte's highest bit.
            present = (census(features) + 127 * _ONE_EACH) >> 7 & _ONE_EACH
            features += (present & ~month) + (month << _COUNTS_AT) + (cost << _POINTS_AT)
        if len(self) >= _CACHE_SIZE:
            self.clear()
        self[stack] = features
        return features


class Homes(NamedTuple):
    features: int
    welcome: Container[int]  # the months that can go home


class HomesByCensus(dict[int, Homes]):
    """The home areas of any position that can follow `start`, worked out on demand."""

    def __init__(self, start: Position) -> None:
        tiles = [month for group in start.stacks + start.homes for month in group]
        self._at_start = [tiles.count(month) for month in range(_YEAR)]
        self._areas = len(start.homes)

    def __missing__(self, counts: int) -> Homes:
        in_use = bytearray()
        features = 0
        for month, left in enumerate(counts.to_bytes(_YEAR, "little")):
            if (self._at_start[month] - left) % TILES_PER_MONTH:
                in_use.append(month)
                features += _OPEN << 8 * month
        features += _AREAS_IN_USE[len(in_use)] << _POINTS_AT
        homes = Homes(features, in_use if len(in_use) == self._areas else range(_YEAR))
        if len(self) >= _CACHE_SIZE // 4:
            self.clear()
        self[counts] = homes
        return homes
