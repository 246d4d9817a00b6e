"""The base of every screen: a layer that knows the program it is in."""

from retro.screens.framework.app import App
from retro.screens.framework.canvas import Action
from retro.screens.framework.layer import Binding, Layer
from retro.storage.settings import Settings


class Screen(Layer):
    def __init__(self, app: App) -> None:
        self.app = app
        if app.screens:  # A screen belongs to the game that it was opened from.
            self.program = app.top.program

    @property
    def settings(self) -> Settings:
        return self.app.settings

    @property
    def large(self) -> bool:
        """Whether it is laid out in large buttons: in forty columns, and under a finger."""
        return self.app.bounds.narrow or self.app.tapping

    @property
    def covered(self) -> bool:
        return self in self.app.screens[:-1]

    def live_keys(self) -> list[Binding]:
        """The keys to list. Under a dialog or a menu none of them works."""
        return [] if self.covered else self.shown_keys()

    def shown_keys(self) -> list[Binding]:
        return [self.shown(binding) for binding in self.bindings()]

    def shown(self, binding: Binding) -> Binding:
        binding = self.app.on_this_host(binding)
        return binding._replace(shows_key=False) if self.app.tapping else binding

    def close(self) -> None:
        self.app.pop()

    def after_closing(self, action: Action) -> Action:
        def close_and_act() -> None:
            self.close()
            action()

        return close_and_act

    def leave_key(self, text: str = "Leave") -> Binding:
        return Binding(("ENTER", "ESC", "F10"), self.close, "Enter", text)

    def help_key(self) -> Binding:
        return Binding("?", self.app.show_help, "?", "Help")
