"""Help at the table: the hint and the lamp, which peek at the deck, and the caddie, who doesn't."""

from typing import Literal, TypeAlias

from retro.engine.golf.advice import advise
from retro.engine.golf.fair import Choice, ask_caddie
from retro.engine.golf.rules import DEAL, Move, Position
from retro.screens.framework.oracle import Oracle
from retro.screens.games.golf.lessons import would
from retro.screens.widgets.bars import Message

Kind: TypeAlias = Literal["hint", "caddie"]


class Advice:
    """A request lapses when the position that it was made in does."""

    def __init__(self) -> None:
        self.solver = Oracle(advise)
        self._caddie: Oracle[Position, tuple[Choice, ...]] = Oracle(ask_caddie)
        self.oracles = (self.solver, self._caddie)
        self._request: tuple[Kind, Position] | None = None

    def request(self, kind: Kind, position: Position) -> None:
        self._request = (kind, position)
        if kind == "hint":  # It is almost always ready, and a key typed straight after H needs it.
            self.solver.wait_for(position)
        else:
            self._caddie.ask(position)

    def drop(self) -> None:
        self._request = None
        self._caddie.give_up()

    def choices(self, position: Position) -> tuple[Choice, ...]:
        """The caddie's, once it has been asked for them and has answered."""
        return (self._request == ("caddie", position) and self._caddie.known(position)) or ()

    def advised(self, position: Position) -> tuple[Move | None] | None:
        """The move on show, in a tuple, since None is the advice to stop."""
        if choices := self.choices(position):
            return (choices[0].move,)
        hint = self.solver.known(position) if self._request == ("hint", position) else None
        return (hint.move,) if hint else None

    def message(self, position: Position) -> Message | None:
        advised = self.advised(position)
        if advised is None:
            thinking = self._request == ("caddie", position)
            return Message("The caddie is thinking. You can play on.") if thinking else None
        (move,) = advised
        what = would(position, move) + f" from column {move}" * (move not in (None, DEAL))
        if choices := self.choices(position):
            return Message(f"Caddie: {what}. Expect to make {choices[0].expected:.1f}.", "hint")
        best = self.solver.wait_for(position).best
        return Message(f"Hint: {what}. A peek at the deck says you can make {best}.", "hint")
