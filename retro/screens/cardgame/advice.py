"""Help at the table: the hint and the lamp, which peek at hidden cards, and the caddie."""

from typing import Generic, NamedTuple

from retro.engine.slices import Sliced
from retro.engine.solution import Solution
from retro.engine.verdicts import Choice
from retro.screens.cardgame.game import CardGame, M, P
from retro.screens.cardgame.glance import Glance
from retro.screens.common.hints import Hints, Request
from retro.screens.framework.app import App
from retro.screens.framework.oracle import Oracle
from retro.screens.widgets.bars import Message


class Advised(NamedTuple, Generic[M]):
    """The move on show, or None for the advice to stop."""

    move: M | None


class Lamp(NamedTuple):
    """`winnable` is None if the search gave up."""

    winnable: bool | None


class Advice(Generic[P, M]):
    def __init__(self, app: App, card_game: CardGame[P, M]) -> None:
        self._card_game = card_game
        # A quick solver can be asked afresh at every move.
        self._quick = card_game.solver is not None and card_game.solver.quick
        self._hints = Hints(self._search, keeps_to_its_line=not self._quick)
        self._lamp: Oracle[P, Lamp] = Oracle(self._verdict)
        self._caddie: Oracle[P, tuple[Choice[M], ...]] = Oracle(self._ask_caddie)
        self._glance: Glance[P, Solution[M]] = Glance(app, self._glance_at)
        self.oracles = (self._hints.oracle, self._glance, self._lamp, self._caddie)

    def request(self, request: Request, position: P) -> None:
        self._hints.request(request, position)
        if request == "caddie":
            self._caddie.ask(position)
        elif self._quick:
            self._hints.oracle.wait_for(position)  # A key that is typed straight after H needs it.
        else:
            self._hints.ask(position)

    def drop(self) -> None:
        self._hints.drop()
        self._glance.give_up()
        self._caddie.give_up()

    def lamp(self, position: P | None) -> Lamp | None:
        """None until it is known. With no position, the lamp is off."""
        if position is None:
            self._lamp.give_up()
            return None
        return self._lamp.ask(position)

    def choices(self, position: P) -> tuple[Choice[M], ...]:
        """The caddie's, once it has been asked for them and has answered."""
        asked = self._hints.requested(position) == "caddie"
        return (self._caddie.known(position) or ()) if asked else ()

    def awaits_hint(self, position: P) -> bool:
        thinking = self._hints.requested(position) == "hint" and self._hints.oracle.thinking
        return thinking and self._hint(position) is None

    def _hint(self, position: P) -> Solution[M] | None:
        if self._hints.requested(position) != "hint":
            return None
        # A glance may suggest a move, but only the whole search can tell the player to stop.
        rough = self._glance.known(position)
        return self._hints.known(position) or (rough if rough and rough.moves else None)

    def advised(self, position: P) -> Advised[M] | None:
        if choices := self.choices(position):
            return Advised(choices[0].move)
        hint = self._hint(position)
        return Advised(next(iter(hint.moves), None)) if hint else None

    def message(self, position: P) -> Message | None:
        advised, request = self.advised(position), self._hints.requested(position)
        if advised is None:
            who = "caddie" if request == "caddie" else "solver"
            return Message(f"The {who} is thinking. You can play on.") if request else None
        move = advised.move
        words = None if move is None else self._card_game.words(position, move)
        what = words.would + words.where if words else "stop here"
        if choices := self.choices(position):
            return Message(f"Caddie: {what}. Expect to make {choices[0].expected:.1f}.", "hint")
        hint = self._hint(position)
        assert hint
        return Message(f"Hint: {what}. {self._outlook(position, hint)}.", "hint")

    def _outlook(self, position: P, hint: Solution[M]) -> str:
        if hint is not self._hints.known(position):
            return "The solver is still thinking"
        source = "A peek says" if self._card_game.has_unseen_cards(position) else "The solver says"
        if hint.proven and hint.winnable is False:
            return f"{source} {self._card_game.terms.best_of_a_loss.format(hint.best)}"
        if hint.proven:
            return f"{source} you can make {hint.best}"
        if hint.winnable:
            return f"{source} you can win"
        if hint.winnable is False:
            return f"{source} you can't win"
        return "The solver isn't sure of this move" if hint.moves else "The solver isn't sure"

    def _search(self, position: P) -> Sliced[Solution[M]]:
        solver = self._card_game.solver
        assert solver
        work = (solver.hint or solver.search)(position)
        return self._glance.during(work, position) if solver.glance else work

    def _glance_at(self, position: P) -> Sliced[Solution[M]]:
        assert self._card_game.solver and self._card_game.solver.glance
        return self._card_game.solver.glance(position)

    def _verdict(self, position: P) -> Sliced[Lamp]:
        assert self._card_game.solver
        if (hint := self._hints.known(position)) and hint.winnable:
            return Lamp(True)
        return Lamp((yield from self._card_game.solver.verdict(position)))

    def _ask_caddie(self, position: P) -> Sliced[tuple[Choice[M], ...]]:
        assert self._card_game.caddie
        return self._card_game.caddie.ask(position)
