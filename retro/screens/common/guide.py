"""A guided deal: one fixed deal, whose steps each have a sentence and the moves to make.

Its file is `games/NAME_guide.txt`. A line is `deal` with its number and options, `after` with moves
that are already made, or a step's moves, a bar and its sentence. The last step has no moves.
"""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from retro.games import Game
from retro.storage.files import Files
from retro.storage.memory import MemoryStore

KIND_WORD = "Good try, but follow the guide for now."


def _path(game: Game) -> Path:
    return Path(__file__).parents[1] / f"games/{game.name}_guide.txt"


def has_guide(game: Game) -> bool:
    return _path(game).exists()


def scratch_files() -> Files:
    """A guided deal is played in a book of its own, so nothing of it is kept or counted."""
    return Files(MemoryStore())


class Guide:
    def __init__(self, game: Game) -> None:
        head, *lines = _path(game).read_text(encoding="utf-8").splitlines()
        _, number, *self.options = head.split()
        self.deal, parse = int(number), game.engine.parse_move
        earlier = (line.split()[1:] for line in lines if line.startswith("after "))
        self.earlier = [parse(move) for moves in earlier for move in moves]
        steps = [line.split("|") for line in lines if "|" in line]
        self._sentences = [sentence.strip() for _, sentence in steps]
        self._moves = [
            (at, parse(move)) for at, (moves, _) in enumerate(steps) for move in moves.split()
        ]
        # By how many moves have been made: the step, and the move that is due.
        self._due: dict[int, tuple[int, Any]] = {}

    def lay_out(
        self, position: Any, as_made: Callable[[Any, Sequence[Any]], Sequence[Any]]
    ) -> None:
        """`as_made` adds any moves that the table makes by itself."""
        made = len(self.earlier)
        for step, move in self._moves:
            self._due[made] = step, move
            for each in as_made(position, [move]):
                position, made = position.play(each), made + 1

    def due(self, made: int) -> Any:
        """The move to make now, or None once the guide is over."""
        return self._due[made][1] if made in self._due else None

    def allows(self, made: int, moves: Sequence[Any]) -> bool:
        return all(self.due(at) in (None, move) for at, move in enumerate(moves, made))

    def sentence(self, made: int) -> str:
        if made in self._due:
            return self._sentences[self._due[made][0]]
        return self._sentences[-1]

    def progress(self, made: int) -> str:
        if made not in self._due:
            return "Guide done"
        return f"Step {self._due[made][0] + 1} of {len(self._sentences) - 1}"
