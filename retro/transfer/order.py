"""Two devices that have the same things in a list must also agree on their order."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def covering_order(first: Sequence[T], second: Sequence[T]) -> list[T] | None:
    """Whichever list has all of the other in the same order, if either has."""
    for longer, shorter in ((first, second), (second, first)):
        wanted = set(shorter)
        if [each for each in longer if each in wanted] == list(shorter):
            return list(longer)
    return None
