"""The review's sentences."""

from typing import Generic

from retro.engine.hindsight import Hindsight, Loss
from retro.engine.solution import Solution
from retro.engine.verdicts import Verdict
from retro.prose import counted
from retro.screens.cardgame.game import CardGame, M, P
from retro.screens.widgets.bars import Message


class ReviewWords(Generic[P, M]):
    def __init__(self, card_game: CardGame[P, M]) -> None:
        self._card_game = card_game

    def did(self, position: P, move: M | None) -> str:
        if move is not None:
            return self._card_game.words(position, move).did
        if position.won:
            return self._card_game.terms.you_won
        return "finished" if self._card_game.is_over(position) else "stopped"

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
        """A move that no caddie has a verdict on."""
        yours = f"You {self.did(position, move)}."
        if self._card_game.caddie:
            return Message(yours if move is None else f"{yours} {self._card_game.caddie.no_choice}")
        if loss is None:
            return Message(yours)
        if not loss.proven:
            return Message(f"{yours} From then on the solver found no win.", "status refusal")
        points = counted(abs(loss.before - loss.after), self._card_game.terms.unit)
        cost = "lost the game" if loss.of_the_win else f"cost {points}"
        how = "Only a peek shows that it" if self._card_game.has_unseen_cards(position) else "That"
        return Message(f"{yours} {how} {cost}.", "status refusal")

    def hindsight(self, position: P, loss: Loss[M]) -> str:
        if self._card_game.caddie:
            lost = counted(abs(loss.before - loss.after), self._card_game.terms.unit)
            return f"As the deck lay, this lost {lost}. You couldn't have known."
        aim = "win" if loss.of_the_win else f"make {loss.before}"
        return f"To {aim}, {self.would(position, loss.better)}."

    def best_step(self, position: P, move: M | None, solution: Solution[M]) -> Message:
        step = self._card_game.terms.is_won if position.won else self.would(position, move)
        if not self._card_game.solver:
            made = f"The caddie made {solution.best}."
            return Message(made if move is None else f"The caddie {self.did(position, move)}.")
        line = "The best line" if solution.proven else "The solver's line"
        peek = ", with a peek" if self._card_game.has_unseen_cards(position) else ""
        return Message(f"{line}{peek}: {step}.")

    def summary(self, score: int, hindsight: Hindsight[M] | None) -> str:
        """For a game with no caddie."""
        if not self._card_game.solver:
            return f"You made {score}."
        if hindsight is None:
            return "The solver is going over the game."
        solution = hindsight.solution
        if solution.best <= score and solution.proven:
            return f"Your {score} was the best possible."
        if solution.best <= score:
            return f"The solver didn't beat your {score}."
        if solution.proven:
            return f"You made {score}, of a possible {solution.best}."
        return f"You made {score}, the solver {solution.best}."
