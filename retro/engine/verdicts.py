"""What a caddie thinks of a player's choices, whatever the game."""

from typing import Generic, NamedTuple, TypeVar

P = TypeVar("P")
M = TypeVar("M")


class Choice(NamedTuple, Generic[M]):
    """`move` is None for stopping. It is surely worse than the best if over `doubt` behind it."""

    move: M | None
    expected: float
    doubt: float = 0


class Played(NamedTuple, Generic[M]):
    """A whole deal, as the caddie plays it."""

    score: int
    moves: tuple[M, ...]


class Decision(NamedTuple, Generic[P, M]):
    """A position with a real choice, after `moves_made` moves. `played` is None for stopping."""

    moves_made: int
    position: P
    played: M | None


class Verdict(NamedTuple, Generic[P, M]):
    """`choices` has the caddie's first. `cost` is what the player's lost against it on average.

    It is a `mistake` only if the cost is too large to come from the caddie's own error.
    """

    decision: Decision[P, M]
    choices: tuple[Choice[M], ...]
    cost: float
    mistake: bool

    @property
    def preferred(self) -> M | None:
        return self.choices[0].move
