"""What a game says about the last key, until the next one."""

from retro.screens.framework.app import App
from retro.screens.widgets.bars import Message
from retro.storage.settings import Setting
from retro.textmode.speaker import BEEP

AS_YOU_LEFT_IT = "Here is your game, just as you left it."
MOVED_ELSEWHERE = "This game has gone on in another window. Here it is now."


class Feedback:
    def __init__(self, app: App, sound: Setting[bool]) -> None:
        self._guards, self._play = app.guards, app.speaker(sound)
        self.message: Message | None = None

    def clear(self) -> None:
        self.message = None

    def say(self, text: str) -> None:
        self.message = Message(text)

    def refuse(self, reason: str) -> None:
        self.message = Message(f"{reason}.", "status refusal")
        self._play(BEEP)

    def confirmed(self, warning: str) -> bool:
        """Whether to go ahead. If the player has yet to read the warning, it is now shown."""
        if self._guards.confirms(warning):
            return True
        self.message = Message(warning, "notice")
        return False
