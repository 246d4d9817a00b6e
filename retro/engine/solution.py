"""What the solver of a card game has found."""

from typing import Generic, NamedTuple, TypeVar

M = TypeVar("M")


class Solution(NamedTuple, Generic[M]):
    """`moves` reaches `best`, and `proven` says that no line scores better.

    `winnable` is None if the search gave up before it knew.
    """

    winnable: bool | None
    best: int
    moves: tuple[M, ...]
    proven: bool
