"""What every screen is, and its table of keys."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from retro.screens.canvas import Action, Canvas
from retro.screens.oracle import Oracle
from retro.storage.settings import Settings
from retro.textmode.cells import WHOLE_SCREEN
from retro.textmode.events import Key

if TYPE_CHECKING:
    from retro.screens.app import App


class Binding(NamedTuple):
    """A row of a screen's key table, which also feeds its panel, its help and its mouse targets.

    `keys` are names between spaces. A row without a `label` works but is not listed.
    One without `text` shares the next row's, as the two halves of `← →  Move Pointer` do.
    `place` lists it after a rule, or on the line of the row before.
    """

    keys: str
    action: Action
    label: str = ""
    text: str = ""
    repeats: bool = False
    place: Literal["below", "apart", "beside"] = "below"


class Screen:
    # Whatever lies outside this area shows through from the screen below.
    area = WHOLE_SCREEN
    slides = True
    help_topic = "Welcome"
    takes_text = False
    oracles: Sequence[Oracle[Any, Any]] = ()

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def settings(self) -> Settings:
        return self.app.preferences.current

    @property
    def busy(self) -> bool:
        """Whether the screen is about to change by itself. A script waits for that."""
        return False

    def bindings(self) -> list[Binding]:
        return []

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def before_input(self) -> None:
        """Called before each key or click, to clear what was said about the last one."""

    def on_other_key(self, key: Key) -> None:
        """A key that is not in the table."""

    def on_upload(self, name: str, data: bytes) -> None:
        """The file that the player picked in a browser."""

    def update(self) -> None:
        """Called on the top screen after each event and answer: ask and act on oracles here."""

    def tick(self) -> None:
        """Called on the top screen once a frame."""

    def close(self) -> None:
        self.app.pop()

    def after_closing(self, action: Action) -> Action:
        def close_and_act() -> None:
            self.close()
            action()

        return close_and_act

    def leave_key(self, text: str = "Leave") -> Binding:
        return Binding("ENTER ESC F10", self.close, "Enter", text)

    def help_key(self) -> Binding:
        return Binding("?", self.app.show_help, "?", "Help")
