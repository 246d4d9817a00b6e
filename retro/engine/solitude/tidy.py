"""Takes the detours out of a winning line, so that it makes sense to a person who follows it."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from retro.engine.errors import IllegalMoveError
from retro.engine.slices import Sliced
from retro.engine.solitude.rules import Flip, Move, Position, SendHome, Transfer


class _Errand(NamedTuple):
    """A move told by its tile, so that it keeps its meaning when earlier moves change."""

    tile: int
    to: int | None  # None for home


class _Stage(NamedTuple):
    """A position with its tiles numbered, and the move that led to it."""

    position: Position
    tiles: list[bytes]
    move: Move | None = None
    errand: _Errand | Flip | None = None

    def play(self, move: Move) -> "_Stage":
        position = self.position.play(move)
        tiles = self.tiles.copy()
        stack = tiles[move.stack]
        if isinstance(move, Flip):
            tiles[move.stack] = stack[::-1]
            return _Stage(position, tiles, move, move)
        tiles[move.stack] = stack[: move.slot]
        if isinstance(move, SendHome):
            return _Stage(position, tiles, move, _Errand(stack[move.slot], None))
        tiles[move.to] += stack[move.slot :]
        return _Stage(position, tiles, move, _Errand(stack[move.slot], move.to))

    def run(self, errand: _Errand | Flip | None) -> "_Stage":
        """The stage after an errand, or this one if it is done already. Raises IllegalMoveError."""
        if isinstance(errand, Flip):
            return self.play(errand)
        if errand:
            for stack, tiles in enumerate(self.tiles):
                if errand.tile in tiles and stack != errand.to:
                    slot = tiles.index(errand.tile)
                    if errand.to is None:
                        return self.play(SendHome(stack, slot))
                    return self.play(Transfer(stack, slot, errand.to))
        return self


def tidy(position: Position, moves: Sequence[Move]) -> Sliced[tuple[Move, ...]]:
    """The line without its loops, its needless moves, and stops that a tile can go straight past.

    Every move of the result has been played through the rules.
    """
    while True:
        line = yield from _stages_without_loops(position, moves)
        for at in reversed(range(1, len(line))):
            if not isinstance(line[at].move, SendHome):
                yield from _shorten(line, at)
        shorter = tuple(stage.move for stage in line if stage.move is not None)
        if len(shorter) == len(moves):
            return shorter
        moves = shorter


def _stages_without_loops(position: Position, moves: Sequence[Move]) -> Sliced[list[_Stage]]:
    numbers = count()
    line = [_Stage(position, [bytes(next(numbers) for _ in tiles) for tiles in position.stacks])]
    visited = {(position.stacks, position.flips): 0}
    for move in moves:
        stage = line[-1].play(move)
        first = visited.setdefault((stage.position.stacks, stage.position.flips), len(line))
        if first == len(line):
            line.append(stage)
        while len(line) > first + 1:
            undone = line.pop().position
            del visited[undone.stacks, undone.flips]
        yield
    return line


def _shorten(line: list[_Stage], at: int) -> Sliced[None]:
    """Try the line without the move at `at`, and then with that tile's next move in its place."""
    errand = line[at].errand
    if (yield from _replace(line, at, None)) or not isinstance(errand, _Errand):
        return
    for stage in line[at + 1 :]:
        if isinstance(stage.errand, _Errand) and stage.errand.tile == errand.tile:
            yield from _replace(line, at, stage.errand)
            return


def _replace(line: list[_Stage], at: int, errand: _Errand | None) -> Sliced[bool]:
    """Change one errand, if those after it then rejoin the line in fewer moves."""
    stage = line[at - 1]
    shortcut = []
    for end in range(at, len(line)):
        yield
        try:
            after = stage.run(errand if end == at else line[end].errand)
        except IllegalMoveError:
            return False
        if after is not stage:
            shortcut.append(stage := after)
        if stage.tiles == line[end].tiles and len(shortcut) <= end - at:
            line[at : end + 1] = shortcut
            return True
    return False
