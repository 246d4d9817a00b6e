"""Positions as bytes, and their moves: the rules again, in the form that the solver needs.

A stack is a mark, which says whether it still has its flip, and then a byte for each tile.
The home areas are left out, because the tiles that are missing from the stacks determine them.
"""

from collections.abc import Container, Iterable
from typing import TypeAlias

from retro.engine.solitude.rules import MONTHS, SLOTS, Flip, Move, Position, SendHome, Transfer

CAN_FLIP = b"+"
NO_FLIP = b"-"
_CAN_FLIP, _NO_FLIP = CAN_FLIP + NO_FLIP
_BETWEEN = b"|"
_YEAR = len(MONTHS)
_MONTH_BEFORE = tuple((month - 1) % _YEAR for month in range(_YEAR))

# The stack that is taken from and what it becomes; the stack that is added to and what it
# becomes (the first two again, if there is none); and whether a run is broken up.
Change: TypeAlias = tuple[int, bytes, int, bytes, bool]


def pack(position: Position) -> list[bytes]:
    return [
        (CAN_FLIP if position.flips[stack] else NO_FLIP) + bytes(tiles)
        for stack, tiles in enumerate(position.stacks)
    ]


def key_of(stacks: Iterable[bytes]) -> bytes:
    """One name for all orders of these stacks. No rule depends on where a stack is."""
    return _BETWEEN.join(sorted(stacks))


def stacks_of(key: bytes) -> list[bytes]:
    return key.split(_BETWEEN)


def changes(stacks: list[bytes], welcome: Container[int]) -> list[Change]:
    """Moves that reach every next position's key, given the months that can go home. A hot path."""
    found: list[Change] = []
    tops = [tiles[-1] for tiles in stacks]  # an empty stack shows its mark
    # Empty stacks with the same mark are interchangeable, so the first stands for them all.
    empty = [tops.index(_NO_FLIP)] if _NO_FLIP in tops else []
    if _CAN_FLIP in tops:
        empty.append(tops.index(_CAN_FLIP))
    for source, tiles in enumerate(stacks):
        top = month = tiles[-1]
        if top >= _YEAR:
            continue
        slot = len(tiles)
        in_run = True
        while in_run:
            slot -= 1
            month = _MONTH_BEFORE[month]
            in_run = tiles[slot - 1] == month
            if month in tops:
                for target, others in enumerate(stacks):
                    if others[-1] == month and target != source:
                        moved = others + tiles[slot:]
                        if len(moved) <= SLOTS + 1:
                            found.append((source, tiles[:slot], target, moved, in_run))
            for target in empty:
                # Moving a whole stack to an empty one with the same mark only swaps the two.
                if slot > 1 or tops[target] != tiles[0]:
                    moved = stacks[target] + tiles[slot:]
                    found.append((source, tiles[:slot], target, moved, in_run))
        if top in welcome:
            rest = tiles[:-1]
            found.append((source, rest, source, rest, False))
        if tiles[0] == _CAN_FLIP and len(tiles) > 2:
            flipped = NO_FLIP + tiles[:0:-1]
            found.append((source, flipped, source, flipped, False))
    return found


def make_move(stacks: list[bytes], key: bytes) -> Move:
    """Change the stacks, in place, by the move that the search made to reach `key`."""
    for source, rest, target, moved, _ in changes(stacks, range(_YEAR)):
        after = stacks.copy()
        after[source], after[target] = rest, moved
        if key_of(after) == key:
            flipped = len(rest) == len(stacks[source])
            stacks[:] = after
            if source != target:
                return Transfer(source, len(rest) - 1, target)
            return Flip(source) if flipped else SendHome(source, len(rest) - 1)
    raise AssertionError("The search linked two positions that no move joins")
