"""The review's sentences. A score in them was really made, and an average is called one."""

from typing import Generic

from retro.engine.hindsight import Loss
from retro.engine.solution import Solution
from retro.engine.verdicts import Verdict
from retro.prose import counted
from retro.screens.cardgame.game import CardGame, M, P
from retro.screens.widgets.bars import Message

_NO_BLAME = "You couldn't have known: the solver sees the hidden cards."


class ReviewWords(Generic[P, M]):
    def __init__(self, card_game: CardGame[P, M]) -> None:
        self._card_game = card_game

    def did(self, position: P, move: M | None) -> str:
        if move is not None:
            return self._card_game.words(position, move).did
        if position.won:
            return self._card_game.terms.you_won
        return "had no move left" if position.stuck else "stopped"

    def would(self, position: P, move: M | None) -> str:
        return "stop here" if move is None else self._card_game.words(position, move).would

    def verdict(self, verdict: Verdict[P, M]) -> Message:
        _, position, played = verdict.decision
        yours = f"You {self.did(position, played)}"
        if played == verdict.preferred:
            return Message(f"{yours}, as the caddie would have.")
        theirs = f"The caddie would {self.would(position, verdict.preferred)}"
        if not verdict.mistake:
            return Message(f"{yours}. {theirs}, but it's too close to call.")
        cost = f"{abs(verdict.cost):.1f} {self._card_game.terms.unit}s"
        return Message(f"{yours}. {theirs}: {cost} better on average.", "status refusal")

    def own_step(self, position: P, move: M | None, loss: Loss[M] | None) -> Message:
        """A move that lost the game, or one that no caddie has a verdict on."""
        yours, caddie = f"You {self.did(position, move)}.", self._card_game.caddie
        if loss is None:
            return Message(f"{yours} {caddie.no_choice}" if caddie and move is not None else yours)
        if not loss.proven:
            return Message(f"{yours} From then on the solver found no win.", "status refusal")
        points = counted(abs(loss.before - loss.after), self._card_game.terms.unit)
        cost = self._card_game.terms.lost if loss.of_the_win else f"cost {points}"
        is_unseen = move is not None and self._card_game.has_unseen_cards(position)
        return Message(
            f"{yours} {'As the cards lay, that' if is_unseen else 'That'} {cost}.", "status refusal"
        )

    def lesson(self, position: P, move: M | None, loss: Loss[M]) -> tuple[str, str]:
        """For a loss that was not one of the caddie's mistakes: what was better, and why."""
        card_game = self._card_game
        aim = "win" if loss.of_the_win and not card_game.caddie else f"make {loss.before}"
        better = f"To {aim}, {self.would(position, loss.better)}."
        if move is None or loss.better is None:
            return better, ""
        reason = card_game.reason(position, move, loss.better)
        if reason and reason == card_game.reason(position, loss.better, move):
            reason = ""  # It is as true of the better move.
        if not card_game.has_unseen_cards(position):
            return better, reason
        return better, f"{reason} You couldn't have been sure." if reason else _NO_BLAME

    def best_step(self, position: P, move: M | None, solution: Solution[M]) -> Message:
        step = self._card_game.terms.is_won if position.won else self.would(position, move)
        if not self._card_game.solver:
            made = f"The caddie made {solution.best}."
            return Message(made if move is None else f"The caddie {self.did(position, move)}.")
        line = "The best line" if solution.proven else "The solver's line"
        peek = ", with a peek" if self._card_game.has_unseen_cards(position) else ""
        return Message(f"{line}{peek}: {step}.")

    def summary(self, score: int, caddie: int | None, solution: Solution[M]) -> str:
        """The scores that were made with these cards."""
        words = (
            f"You made {score}."
            if caddie is None
            else f"You made {score}, and the caddie {caddie}."
        )
        if not self._card_game.solver:
            return words
        if solution.proven:
            return f"{words} The best possible was {solution.best}."
        return f"{words} The solver made {solution.best}."
