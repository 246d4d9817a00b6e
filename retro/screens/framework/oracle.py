"""Solver work that advances between frames, and whose answer belongs to its question."""

from collections.abc import Callable
from typing import Generic, TypeVar

from retro.engine.slices import Sliced

Q = TypeVar("Q")
A = TypeVar("A")


class Oracle(Generic[Q, A]):
    """Holds one question at a time, so an answer can't outlive the position or the rules.

    One in the `background` works only while no other does, and no key of a script waits for it.
    """

    def __init__(self, work_out: Callable[[Q], Sliced[A]], background: bool = False) -> None:
        self._work_out, self.background = work_out, background
        self._question: Q | None = None
        self._answer: A | None = None
        self._work: Sliced[A] | None = None

    @property
    def thinking(self) -> bool:
        return self._work is not None

    def ask(self, question: Q) -> A | None:
        """The answer if it is ready. A new question drops the last one."""
        if question != self._question:
            self._question, self._answer, self._work = question, None, self._work_out(question)
        return self._answer

    def known(self, question: Q) -> A | None:
        """The answer if it is ready, without starting any work."""
        return self._answer if question == self._question else None

    def wait_for(self, question: Q) -> A:
        """Finish the work now. Use it only where that is short, or almost surely done already."""
        while (answer := self.ask(question)) is None:
            self.step()
        return answer

    def give_up(self) -> None:
        if self.thinking:
            self._question = self._work = None

    def step(self) -> None:
        assert self._work is not None
        try:
            next(self._work)
        except StopIteration as finished:
            self._answer, self._work = finished.value, None
