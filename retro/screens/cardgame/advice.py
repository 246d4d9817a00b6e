"""Help at the table: the hint and the lamp, which peek at hidden cards, and the caddie."""

from typing import Generic, Literal, NamedTuple, TypeAlias

from retro.engine.slices import Sliced
from retro.engine.solution import Solution
from retro.engine.verdicts import Choice
from retro.screens.cardgame.game import CardGame, M, P
from retro.screens.framework.oracle import Oracle
from retro.screens.widgets.bars import Message

Kind: TypeAlias = Literal["hint", "caddie"]


class Advised(NamedTuple, Generic[M]):
    """The move on show, or None for the advice to stop."""

    move: M | None


class Lamp(NamedTuple):
    """`winnable` is None if the search gave up."""

    winnable: bool | None


class Advice(Generic[P, M]):
    """A request lapses when the position that it was made in does."""

    def __init__(self, rules: CardGame[P, M]) -> None:
        self._rules = rules
        self._hints: Oracle[P, Solution[M]] = Oracle(self._hint)
        self._lamp: Oracle[P, Lamp] = Oracle(self._verdict)
        self._caddie: Oracle[P, tuple[Choice[M], ...]] = Oracle(self._ask_caddie)
        self.oracles = (self._hints, self._lamp, self._caddie)
        self._request: tuple[Kind, P] | None = None
        # What is left of the last hint's line, from each of its positions. Keeping to one line
        # makes the next hint instant, and keeps a search that can give up from losing its way.
        self._line: dict[P, Solution[M]] = {}

    def request(self, kind: Kind, position: P) -> None:
        self._request = (kind, position)
        solver = self._rules.solver
        if kind == "caddie":
            self._caddie.ask(position)
        elif position in self._line or (solver and solver.quick):
            self._hints.wait_for(position)  # A key that is typed straight after H needs it.
        else:
            self._hints.ask(position)

    def drop(self) -> None:
        self._request = None
        self._hints.give_up()
        self._caddie.give_up()

    def lamp(self, position: P | None) -> Lamp | None:
        """None until it is known. With no position, the lamp is off."""
        if position is None:
            self._lamp.give_up()
            return None
        return self._lamp.ask(position)

    def choices(self, position: P) -> tuple[Choice[M], ...]:
        """The caddie's, once it has been asked for them and has answered."""
        return (self._request == ("caddie", position) and self._caddie.known(position)) or ()

    def awaits_hint(self, position: P) -> bool:
        return self._request == ("hint", position) and self._hints.thinking

    def advised(self, position: P) -> Advised[M] | None:
        if choices := self.choices(position):
            return Advised(choices[0].move)
        hint = self._hints.known(position) if self._request == ("hint", position) else None
        return Advised(next(iter(hint.moves), None)) if hint else None

    def message(self, position: P) -> Message | None:
        advised = self.advised(position)
        if advised is None:
            if self._request is None or self._request[1] != position:
                return None
            who = "caddie" if self._request[0] == "caddie" else "solver"
            return Message(f"The {who} is thinking. You can play on.")
        move = advised.move
        what = "stop here" if move is None else self._rules.hint_words(position, move)
        if choices := self.choices(position):
            return Message(f"Caddie: {what}. Expect to make {choices[0].expected:.1f}.", "hint")
        hint = self._hints.wait_for(position)
        if hint.proven:
            outlook = f"A peek says you can make {hint.best}"
        elif move is None:
            outlook = "The solver finds no more, but can't be sure"
        else:
            outlook = f"The solver's best line makes {hint.best}"
        return Message(f"Hint: {what}. {outlook}.", "hint")

    def _hint(self, position: P) -> Sliced[Solution[M]]:
        assert self._rules.solver
        if position in self._line:
            return self._line[position]
        solution = yield from self._rules.search_for_hint(position)
        self._line = {}
        for made, move in enumerate(() if self._rules.solver.quick else solution.moves):
            self._line[position] = solution._replace(moves=solution.moves[made:])
            position = position.play(move)
        return solution

    def _verdict(self, position: P) -> Sliced[Lamp]:
        assert self._rules.solver
        if position in self._line and self._line[position].winnable:
            return Lamp(True)
        return Lamp((yield from self._rules.solver.verdict(position)))

    def _ask_caddie(self, position: P) -> Sliced[tuple[Choice[M], ...]]:
        assert self._rules.caddie
        return self._rules.caddie.ask(position)
