"""Solitude's tiles, moves and positions. Stacks, slots and months all count from 0."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple, TypeAlias

from retro.engine.errors import IllegalMoveError, MalformedError
from retro.engine.shuffle import dealing_order

MONTHS = ("JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC")
STACK_NAMES = "ABCDE"
SLOTS = 12
HOME_AREAS = 4
TILES_PER_MONTH = 4
LAST_GAME = 30_000


class Mode(Enum):
    NORMAL = "normal"
    HARD = "hard"

    @property
    def label(self) -> str:
        return self.value.capitalize()


class Transfer(NamedTuple):
    """The tile in a slot, and all to its right, go to another stack."""

    stack: int
    slot: int
    to: int

    def __str__(self) -> str:
        return f"{STACK_NAMES[self.stack]}{self.slot + 1}-{STACK_NAMES[self.to]}"


class SendHome(NamedTuple):
    """A stack's top tile goes home."""

    stack: int
    slot: int

    def __str__(self) -> str:
        return f"{STACK_NAMES[self.stack]}{self.slot + 1}-Home"


class Flip(NamedTuple):
    """A stack is reversed."""

    stack: int

    def __str__(self) -> str:
        return f"Flip {STACK_NAMES[self.stack]}"


Move: TypeAlias = Transfer | SendHome | Flip


def format_move(move: Move) -> str:
    return str(move)


def next_month(month: int) -> int:
    return (month + 1) % len(MONTHS)


class Position(NamedTuple):
    """Each stack's months from left to right, each home area's tiles, and the unused flips."""

    stacks: tuple[tuple[int, ...], ...]
    homes: tuple[tuple[int, ...], ...] = ((),) * HOME_AREAS
    flips: tuple[bool, ...] = (False,) * len(STACK_NAMES)

    @property
    def tiles_left(self) -> int:
        return sum(map(len, self.stacks))

    @property
    def won(self) -> bool:
        return not any(self.stacks)

    def run_start(self, stack: int) -> int:
        """The slot where the run in calendar order at the stack's top begins."""
        tiles = self.stacks[stack]
        slot = max(len(tiles) - 1, 0)
        while slot and next_month(tiles[slot - 1]) == tiles[slot]:
            slot -= 1
        return slot

    def home_for(self, month: int) -> int | None:
        """The area that holds this month, or else the first vacant one."""
        for area, tiles in enumerate(self.homes):
            if month in tiles:
                return area
        return self.homes.index(()) if () in self.homes else None

    def refusal(self, move: Move) -> str | None:
        """Why the move is illegal, or None if it is legal. The one judge of legality."""
        if move.stack not in range(len(self.stacks)):
            return "There is no such stack"
        name, tiles = STACK_NAMES[move.stack], self.stacks[move.stack]
        if isinstance(move, Flip):
            if not self.flips[move.stack]:
                return f"Stack {name} has no flip to use"
            return f"Stack {name} has too few tiles to flip" if len(tiles) < 2 else None
        if move.slot not in range(len(tiles)):
            return f"Stack {name} has no tile in slot {move.slot + 1}"
        if isinstance(move, Transfer):
            return self._transfer_refusal(move)
        if move.slot != len(tiles) - 1:
            return "Only a top tile can go home"
        if self.home_for(tiles[-1]) is None:
            return f"No home area is free for {MONTHS[tiles[-1]]}"
        return None

    def _transfer_refusal(self, move: Transfer) -> str | None:
        if move.to not in range(len(self.stacks)):
            return "There is no such stack"
        if move.to == move.stack:
            return "A tile can't move to its own stack"
        run, target = self.stacks[move.stack][move.slot :], self.stacks[move.to]
        if move.slot < self.run_start(move.stack):
            return f"The tiles from {MONTHS[run[0]]} on are not in calendar order"
        if target and next_month(target[-1]) != run[0]:
            return f"{MONTHS[run[0]]} does not follow {MONTHS[target[-1]]}"
        if len(target) + len(run) > SLOTS:
            return f"Stack {STACK_NAMES[move.to]} has too few free slots"
        return None

    def legal_moves(self) -> Iterator[Move]:
        for stack, tiles in enumerate(self.stacks):
            moves: list[Move] = [SendHome(stack, len(tiles) - 1), Flip(stack)]
            for slot in range(self.run_start(stack), len(tiles)):
                moves += (Transfer(stack, slot, to) for to in range(len(self.stacks)))
            yield from (move for move in moves if self.refusal(move) is None)

    def play(self, move: Move) -> "Position":
        """The position after a move. Raises IllegalMoveError."""
        if reason := self.refusal(move):
            raise IllegalMoveError(reason)
        stacks, homes, flips = list(self.stacks), list(self.homes), list(self.flips)
        tiles = stacks[move.stack]
        if isinstance(move, Flip):
            stacks[move.stack], flips[move.stack] = tiles[::-1], False
        elif isinstance(move, Transfer):
            stacks[move.stack] = tiles[: move.slot]
            stacks[move.to] += tiles[move.slot :]
        else:
            stacks[move.stack] = tiles[:-1]
            area = self.home_for(tiles[-1])
            assert area is not None
            filled = homes[area] + tiles[-1:]
            homes[area] = () if len(filled) == TILES_PER_MONTH else filled
        return Position(tuple(stacks), tuple(homes), tuple(flips))


def deal(number: int, mode: Mode = Mode.NORMAL) -> Position:
    """The opening position of a numbered game."""
    if not 1 <= number <= LAST_GAME:
        raise MalformedError(f"Solitude games are numbered 1 to {LAST_GAME}, not {number}")
    pack = [month for month in range(len(MONTHS)) for _ in range(TILES_PER_MONTH)]
    tiles = dealing_order(pack, number + (LAST_GAME if mode is Mode.HARD else 0))
    count = len(STACK_NAMES)
    stacks = tuple(tuple(tiles[stack::count]) for stack in range(count))
    return Position(stacks, flips=(mode is Mode.NORMAL,) * count)


def format_layout(position: Position) -> str:
    """One stack a line, with its top on the right."""
    stacks = zip(STACK_NAMES, position.stacks, strict=True)
    return "".join(f"{name}: {' '.join(MONTHS[m] for m in stack)}\n" for name, stack in stacks)
