"""What a game says about the last key, until the next one."""

from collections.abc import Callable

from retro.screens.widgets.bars import Message
from retro.textmode.speaker import BEEP, Tune


class Feedback:
    def __init__(self, play: Callable[[Tune], None]) -> None:
        self._play = play
        self.message: Message | None = None

    def say(self, text: str) -> None:
        self.message = Message(text)

    def refuse(self, reason: str) -> None:
        self.message = Message(f"{reason}.", "status refusal")
        self._play(BEEP)
