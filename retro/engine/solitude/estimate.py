"""How far a packed position looks from a win. This orders the search and never prunes it.

A position's features are one integer, the sum of its stacks' features, so a move updates them
all in a few additions. From the low end, that integer holds:

    a byte a month   the tiles of other months that cover it, plus _CLOSED if it has no home area
    a byte a month   how many of its tiles are in the stacks
    the rest         a cost in points, which may be negative

The points were fitted by an evolution strategy on Hard games 12001 to 24000.
"""

from collections.abc import Container
from typing import NamedTuple

from retro.engine.solitude.packed import CAN_FLIP
from retro.engine.solitude.rules import MONTHS, TILES_PER_MONTH, Position, next_month

_TILE = 6
_NEW_RUN = 10
_EMPTY_STACK = -28
_UNUSED_FLIP = -30
_AREAS_IN_USE = (0, -1, 0, 6, 26)
_FINISHED_MONTH = 7
# For two months that have both begun to go home, by how far apart they are. A month that has gone
# leaves the next with nothing to lie on, so it pays to take the calendar away in one piece.
_BEGUN_PAIR = {1: -15, 2: -16, 3: -4}
_OPEN_NEIGHBOURS = -13
# The cost of a month that has a home area, by the tiles that cover it. The last stands for more.
_COVERED = (0, 8, 13, 18, 22, 26, 30, 32, 34, 36, 38, 40, 41, 42, 43, 44, 45, 46, 47)
# With every area in use, the least covered of their months is the way out, and costs this more.
_COVERED_WAY_OUT = (0, 5, 11, 16, 22, 27, 32, 38, 43)

_YEAR = len(MONTHS)
_CLOSED = 128
_COUNTS_AT = 8 * _YEAR
_POINTS_AT = 16 * _YEAR
_MONTH_BYTES = (1 << _COUNTS_AT) - 1
_ONE_EACH = _MONTH_BYTES // 255
_MONTH_COST, _WAY_OUT_COST = (
    bytes(costs).ljust(_CLOSED, bytes(costs[-1:])).ljust(256, b"\0")
    for costs in (_COVERED, _COVERED_WAY_OUT)
)
# Few enough entries that a cache grows, or is emptied, well within one slice.
_CACHE_SIZE = 2_500


class Homes(NamedTuple):
    features: int
    in_use: bytes  # the months that have a home area
    full: bool

    @property
    def welcome(self) -> Container[int]:
        """The months that can go home."""
        return self.in_use if self.full else range(_YEAR)


def points(features: int, homes: Homes) -> int:
    """The estimate for a position's homes and its stacks' summed features. Lower is better."""
    features += homes.features
    months = (features & _MONTH_BYTES).to_bytes(_YEAR, "little")
    total = sum(months.translate(_MONTH_COST)) + (features >> _POINTS_AT)
    return total + _WAY_OUT_COST[min(months)] if homes.full else total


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
            else:
                cost = _TILE if top == next_month(under) else _TILE + _NEW_RUN
            month = 1 << 8 * top
            # Adding 127 carries any count but zero into its byte's highest bit.
            present = (census(features) + 127 * _ONE_EACH) >> 7 & _ONE_EACH
            features += (present & ~month) + (month << _COUNTS_AT) + (cost << _POINTS_AT)
        if len(self) >= _CACHE_SIZE:
            self.clear()
        self[stack] = features
        return features


def _pairs(months: int, apart: int) -> int:
    """Of some months, given as bits, how many are this far before another, round the year."""
    return (months & (months << _YEAR | months) >> apart).bit_count()


class HomesByCensus(dict[int, Homes]):
    """The home areas of any position that can follow `start`, worked out on demand."""

    def __init__(self, start: Position) -> None:
        tiles = [month for group in start.stacks + start.homes for month in group]
        self._at_start = [tiles.count(month) for month in range(_YEAR)]
        self._areas = len(start.homes)

    def __missing__(self, counts: int) -> Homes:
        in_use = bytearray()
        features, opened, finished = _CLOSED * _ONE_EACH, 0, 0
        for month, left in enumerate(counts.to_bytes(_YEAR, "little")):
            if (self._at_start[month] - left) % TILES_PER_MONTH:
                in_use.append(month)
                opened |= 1 << month
                features -= _CLOSED << 8 * month
            elif not left:
                finished |= 1 << month
        cost = _AREAS_IN_USE[len(in_use)] + _FINISHED_MONTH * finished.bit_count()
        cost += _OPEN_NEIGHBOURS * _pairs(opened, 1)
        for apart, each in _BEGUN_PAIR.items():
            cost += each * _pairs(opened | finished, apart)
        homes = Homes(features + (cost << _POINTS_AT), bytes(in_use), len(in_use) == self._areas)
        if len(self) >= _CACHE_SIZE // 4:
            self.clear()
        self[counts] = homes
        return homes
