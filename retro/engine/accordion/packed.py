"""Positions as bytes, which the solver can make and remember by the million.

A dealt card spoils no move and lowers no score, so a packed position has the whole deck dealt.
"""

from collections.abc import Iterator
from itertools import compress, count
from typing import TypeAlias

from retro.engine.accordion.rules import STEPS, Pile, Position
from retro.engine.cards import PACK

# Two bytes for each pile from the left: the index in PACK of its top card, and its size.
Packed: TypeAlias = bytes
# Two bytes for each move made: the indexes in PACK of its two cards.
Path: TypeAlias = bytes
TOPS, SIZES = slice(0, None, 2), slice(1, None, 2)

# An index has the suit in its low two bits and the rank above them. Two cards match if either
# part of their XOR is zero.
_MATCH_OF_XOR = bytes(xor % 4 == 0 or xor // 4 == 0 for xor in range(256))


def pack(position: Position) -> Packed:
    piles = (*position.piles, *map(Pile, position.deck))
    return b"".join(bytes((PACK.index(top), size)) for top, size in piles)


def matches_at(tops: bytes, gap: int) -> bytes:
    """For each pile, 1 if it matches the pile this far to its right, and 0 if not."""
    left, right = tops[:-gap], tops[gap:]
    xors = int.from_bytes(left) ^ int.from_bytes(right)
    return xors.to_bytes(len(left)).translate(_MATCH_OF_XOR)


def successors(piles: Packed) -> Iterator[tuple[Path, Packed]]:
    """Each legal move, and the position after it."""
    for step in STEPS:
        for end in compress(count(0, 2), matches_at(piles[TOPS], step)):
            start = end + 2 * step
            joined = bytes((piles[start], piles[start + 1] + piles[end + 1]))
            after = piles[:end] + joined + piles[end + 2 : start] + piles[start + 2 :]
            yield bytes((piles[start], piles[end])), after


class Progress:
    """What the searches from one position share: the work done, and the best line so far."""

    def __init__(self, position: Position, limit: int) -> None:
        self.rules = position.rules
        self.start = pack(position)
        self.limit = limit
        self.positions = 0
        self.best = position.score
        self.path: Path = b""
        # No line scores more than this. It is a win's score until a win is ruled out.
        self.ceiling = self.rules.score([sum(self.start[SIZES])])

    @property
    def finished(self) -> bool:
        return self.best == self.ceiling or self.positions >= self.limit

    def note(self, piles: Packed, path: Path) -> None:
        """Keep this line if it is the best so far."""
        score = self.rules.score(piles[SIZES])
        if score > self.best:
            self.best, self.path = score, path
