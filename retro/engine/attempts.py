"""Players that see no hidden card. They grade deals, and set the marks for a day's stars.

A game's sensible player is `play` in its `player` module. It plays a fresh deal under the factory
rules. That is done millions of times to make the lists of levels, so it keeps its own cards.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias, TypeVar

from retro.engine.slices import Sliced

T = TypeVar("T")
# Gives a number from 0 up to 1, as `Random.random` does.
Chance: TypeAlias = Callable[[], float]
_MOST_IDLE_MOVES = 110


class Attempt(NamedTuple):
    won: bool
    # They may be worked out only as they are read.
    moves: Iterable[Any]


def any_of(choices: Sequence[T], chance: Chance) -> T:
    return choices[int(chance() * len(choices))]


def play_carelessly(engine: Any, position: Any, chance: Chance) -> Sliced[Any]:
    """Returns the last position. It makes any move that it hasn't made before, and deals when it
    has none. A card that can go home goes there, and stays.
    """
    made, homed, idle = set[str](), set[str](), 0
    while idle < _MOST_IDLE_MOVES:
        moves = {engine.format_move(move): move for move in position.legal_moves()}
        deals = [text for text in moves if text in ("D", "R")]
        fresh = [text for text in moves if text not in (*deals, *made) and text[:2] not in homed]
        if not (choices := [text for text in fresh if text.endswith("Home")] or fresh or deals):
            break
        text = any_of(choices, chance)
        # A Golf move names a column, which has another card each time.
        made |= {text} if len(text) > 1 else set()
        homed |= {text[:2]} if text.endswith("Home") else set()
        after = position.play(moves[text])
        position, idle = after, idle + 1 if after.score == position.score else 0
        yield
    return position
