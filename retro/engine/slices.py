"""Long work as a generator, so that a frame loop can advance it a little at a time."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

# Yields at least every millisecond or so, and returns its result.
Sliced: TypeAlias = Generator[None, None, T]


def finish(work: Sliced[T]) -> T:
    """Run sliced work to its end."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result


def within(slices: int, work: Sliced[T]) -> Sliced[T | None]:
    """None if the work takes more than so many slices."""
    try:
        for _ in range(slices):
            yield next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result
    return None
