"""The caddie's learned table, which is read at first use. tools/train_poker.cpp makes it."""

from functools import cache

from retro.assets import AssetError, read_asset
from retro.engine.poker.features import Feature

_FILE = "config/poker_caddie.txt"
# Weights are whole numbers, so that every host adds them up alike.
UNITS_PER_POINT = 20
_TURNS = 24


@cache
def _rows() -> dict[str, str]:
    """A row stays as text until it is wanted, so that no frame waits for the whole table."""
    rows = (row.partition(":") for row in read_asset(_FILE).splitlines())
    return {name: numbers for name, _, numbers in rows if not name.startswith("#")}


@cache
def weights(feature: Feature) -> list[tuple[int, int]]:
    """For a square of 1 to 24 cards, its weights in lines that collect ranks and suits."""
    name = " ".join(map(str, feature))
    if name not in _rows():
        # It is so rare that training never met it.
        return [(0, 0)] * _TURNS
    try:
        numbers = [int(word) for word in _rows()[name].split()]
        return [(numbers[turn], numbers[_TURNS + turn]) for turn in range(_TURNS)]
    except (ValueError, IndexError):
        raise AssetError(f"{_FILE}: {name!r} needs {2 * _TURNS} whole numbers") from None
