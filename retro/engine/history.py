"""A game as its first position and its list of moves, with undo and redo."""

from collections.abc import Iterable, Sequence
from typing import Generic, Protocol, Self, TypeVar

M_contra = TypeVar("M_contra", contravariant=True)


class Playable(Protocol[M_contra]):
    def play(self, move: M_contra) -> Self: ...


M = TypeVar("M")
P = TypeVar("P", bound=Playable)  # type: ignore[type-arg]


class History(Generic[P, M]):
    """`line` holds the moves made and then those undone; `made` counts the former."""

    def __init__(self, start: P, line: Iterable[M] = (), undone: int = 0) -> None:
        self.positions = [start]
        self.line: list[M] = []
        self.made = 0
        for move in line:
            self.play(move)
        self.made = max(0, self.made - undone)

    @property
    def position(self) -> P:
        return self.positions[self.made]

    @property
    def moves(self) -> list[M]:
        return self.line[: self.made]

    @property
    def undone(self) -> int:
        return len(self.line) - self.made

    def play(self, move: M) -> None:
        """Make a move, or raise IllegalMoveError and change nothing."""
        after = self.position.play(move)
        self.line[self.made :] = [move]
        self.made += 1
        self.positions[self.made :] = [after]

    def undo(self) -> bool:
        if not self.made:
            return False
        self.made -= 1
        return True

    def redo(self) -> bool:
        if not self.undone:
            return False
        self.made += 1
        return True

    def without_loops(self) -> "History[P, M]":
        """The same game, less every detour that came back to an earlier position."""
        last_visit = {position: i for i, position in enumerate(self.positions[: self.made + 1])}
        direct = History[P, M](self.positions[0])
        at = last_visit[self.positions[0]]
        while at < self.made:
            direct.line.append(self.line[at])
            at = last_visit[self.positions[at + 1]]
            direct.positions.append(self.positions[at])
        direct.made = len(direct.line)
        return direct


def shared_start(line: Sequence[M], other: Sequence[M]) -> int:
    """How many moves two lines have in common before they part."""
    pairs = enumerate(zip(line, other, strict=False))
    return next((at for at, (one, two) in pairs if one != two), min(len(line), len(other)))
