"""What the solver and the caddie find in one finished hand, as they find it."""

from collections.abc import Mapping
from functools import partial
from typing import Generic

from retro.engine.hindsight import Hindsight, Loss, look_back
from retro.engine.history import History
from retro.engine.slices import Sliced
from retro.engine.solution import Solution
from retro.engine.verdicts import Verdict
from retro.screens.cardgame.appraiser import Appraiser
from retro.screens.cardgame.game import CardGame, M, P
from retro.screens.cardgame.glance import Glance
from retro.screens.cardgame.pars import Par
from retro.screens.framework.app import App
from retro.screens.framework.oracle import Oracle
from retro.storage.book.card_games import Hand, Variant


class Findings(Generic[P, M]):
    """A move is named by how many had been made before it."""

    def __init__(
        self,
        app: App,
        card_game: CardGame[P, M],
        appraiser: Appraiser[P, M],
        hand: Hand,
        variant: Variant,
        history: History[P, M],
    ) -> None:
        self._card_game, self._hand = card_game, hand
        self._positions = history.positions[: history.made + 1]
        self._analyst: Oracle[int, Hindsight[M]] = Oracle(self._look_back)
        self._glance: Glance[int, Mapping[int, Loss[M]]] = Glance(app, self._first_losses)
        self._judge = Oracle(appraiser.judge)
        self._caddie: Oracle[int, Par] = Oracle(partial(appraiser.par_of, variant=variant))
        self.oracles = (self._analyst, self._glance, self._judge, self._caddie)
        caddie = card_game.caddie
        self.unjudged = caddie.decisions(self._positions[0], history.moves) if caddie else []
        self.verdicts: dict[int, Verdict[P, M]] = {}

    @property
    def hindsight(self) -> Hindsight[M] | None:
        return self._analyst.known(self._hand.deal)

    @property
    def losses(self) -> Mapping[int, Loss[M]]:
        """Those that have been found so far."""
        hindsight = self.hindsight
        return hindsight.losses if hindsight else self._glance.known(self._hand.deal) or {}

    @property
    def fatal(self) -> list[int]:
        """The move that lost the game, if it has been found."""
        return [at for at, loss in self.losses.items() if loss.of_the_win]

    @property
    def worst_first(self) -> list[int]:
        """The move that lost the game, the mistakes from the costliest down, and then the rest."""
        mistakes = sorted((-v.cost, at) for at, v in self.verdicts.items() if v.mistake)
        return list(dict.fromkeys([*self.fatal, *(at for _, at in mistakes), *self.losses]))

    @property
    def caddie_score(self) -> int | None:
        return (self._hand.appraisal or self._caddie.known(self._hand.deal) or Par()).caddie

    def is_unjudged(self, at: int) -> bool:
        return any(decision.moves_made == at for decision in self.unjudged)

    def update(self, at: int) -> None:
        """The caddie judges from the move that is being shown."""
        self._analyst.ask(self._hand.deal)
        self.unjudged.sort(key=lambda decision: decision.moves_made < at)
        while self.unjudged and (verdict := self._judge.ask(self.unjudged[0])):
            self.verdicts[self.unjudged.pop(0).moves_made] = verdict
        if self._card_game.caddie and not self.unjudged and not self._hand.appraisal:
            self._caddie.ask(self._hand.deal)

    def _look_back(self, deal: int) -> Sliced[Hindsight[M]]:
        if solver := self._card_game.solver:
            work = look_back(self._positions, solver.search)
            return (yield from self._glance.during(work, deal) if solver.glance else work)
        # With no solver, the other line is the caddie's, if there is one.
        if not self._card_game.caddie:
            return Hindsight({}, Solution(None, self._positions[-1].score, (), proven=False))
        score, moves = yield from self._card_game.caddie.play(self._positions[0])
        return Hindsight({}, Solution(None, score, moves, proven=False))

    def _first_losses(self, deal: int) -> Sliced[Mapping[int, Loss[M]]]:
        """The losses that a short search can prove, or failing those the one that it suspects."""
        solver, start = self._card_game.solver, self._positions[0]
        assert solver and solver.glance
        search, glance = solver.search, solver.glance
        rough = yield from look_back(self._positions, glance)
        if not rough.losses:  # It may have missed the win that there was at the start.
            rough = yield from look_back(
                self._positions, lambda at: search(at) if at is start else glance(at)
            )
        return {at: loss for at, loss in rough.losses.items() if loss.proven} or rough.losses
