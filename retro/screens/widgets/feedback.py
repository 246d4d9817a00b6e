"""What a game says about the last key, until the next one."""

from collections.abc import Callable

from retro.screens.widgets.bars import Message
from retro.textmode.speaker import BEEP, Tune

AS_YOU_LEFT_IT = "Here is your game, just as you left it."
MOVED_ELSEWHERE = "This game has gone on in another window. Here it is now."


class Feedback:
    def __init__(self, play: Callable[[Tune], None]) -> None:
        self._play = play
        self.message: Message | None = None
        self._last: Message | None = None

    def clear(self) -> None:
        self._last, self.message = self.message, None

    def say(self, text: str) -> None:
        self.message = Message(text)

    def refuse(self, reason: str) -> None:
        self.message = Message(f"{reason}.", "status refusal")
        self._play(BEEP)

    def confirmed(self, warning: str, deliberate: bool, hasty: bool = False) -> bool:
        """Whether to go ahead: the player has just read this warning. If not, it is now shown."""
        message = Message(warning, "notice")
        if deliberate or (message == self._last and not hasty):
            return True
        self.message = message
        return False
