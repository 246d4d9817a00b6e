"""Something to go on while a long search is finished."""

from collections.abc import Callable
from typing import TypeVar

from retro.engine.slices import Sliced, within
from retro.screens.framework.app import App
from retro.screens.framework.oracle import A, Oracle, Q

T = TypeVar("T")
# Most searches are over by then, so the player sees only their answer.
_PATIENT_FRAMES = 15


class Glance(Oracle[Q, A]):
    """An oracle for a rough answer, which is asked only if the real one is slow to come."""

    def __init__(self, app: App, work_out: Callable[[Q], Sliced[A]]) -> None:
        super().__init__(work_out)
        self._app = app

    def during(self, work: Sliced[T], question: Q) -> Sliced[T]:
        """The same work, with a pause for the glance if it goes on for long."""
        due = self._app.frame + _PATIENT_FRAMES
        while self._app.frame < due:
            if (answer := (yield from within(1, work))) is not None:
                return answer
        self.ask(question)
        while self.thinking:
            yield
        return (yield from work)
