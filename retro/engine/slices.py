"""Long work as a generator, so that a frame loop can advance it a little at a time."""

from collections.abc import Generator
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")

# Yields at least every millisecond or so, and returns its result.
Sliced: TypeAlias = Generator[None, None, T]
_FREED_A_SLICE = 2000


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


def release(*tables: dict[Any, Any] | list[Any] | set[Any]) -> Sliced[None]:
    """Empty large tables a little at a time, since freeing one at once would stall the screen."""
    freed = 0
    for table in tables:
        remove = table.popitem if isinstance(table, dict) else table.pop
        while table:
            remove()
            if (freed := freed + 1) % _FREED_A_SLICE == 0:
                yield
