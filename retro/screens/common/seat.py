"""What a game's session is given of the program."""

from collections.abc import Callable
from datetime import datetime
from random import Random
from typing import NamedTuple

from retro.screens.framework.app import App
from retro.storage.files import Files
from retro.storage.formats import stamp
from retro.storage.pages import milliseconds
from retro.storage.settings import Preferences


class Seat(NamedTuple):
    files: Files
    preferences: Preferences
    chance: Random
    now: Callable[[], datetime]

    @classmethod
    def at(cls, app: App) -> "Seat":
        return cls(app.files, app.preferences, app.outside.chance, app.outside.now)

    def time(self) -> int:
        return milliseconds(self.now())

    def new_id(self) -> int:
        """Tells a game from every other, even from one played with the same seed."""
        return stamp(self.now(), self.chance.random())
