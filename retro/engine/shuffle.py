"""The numbered shuffle that both games use. Changing it would renumber every deal."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def dealing_order(pack: Iterable[T], seed: int) -> list[T]:
    """Shuffle with Microsoft C's generator, as KPat and PySolFC do; the first dealt is first."""
    items = list(pack)
    for i in range(len(items) - 1, 0, -1):
        seed = (214013 * seed + 2531011) % 2**31
        j = (seed >> 16) % (i + 1)
        items[i], items[j] = items[j], items[i]
    return items[::-1]
