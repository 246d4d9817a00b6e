"""FreeCell's sensible player. It makes the move that looks best now, and never takes one back."""

from collections.abc import Callable, Iterator

from retro.engine.attempts import Attempt, Chance
from retro.engine.freecell.rules import Move, Position
from retro.engine.freecell.search import Search, Step
from retro.engine.freecell.solver import move_for

# How far it may misjudge a move, where a card out of order costs about 26.
_BLUR = 20
_MOST_MOVES = 90


def play(start: Position, chance: Chance) -> Attempt:
    won, steps = Search(start).walk(lambda: int(_BLUR * chance()), _MOST_MOVES)
    return Attempt(won, _moves(start, steps))


def _moves(position: Position, steps: Callable[[], list[Step]]) -> Iterator[Move]:
    for step in steps():
        move = move_for(position, step)
        assert move
        position = position.play(move)
        yield move
