"""The stack of screens, and the little that they share."""

from collections.abc import Generator
from typing import Any, NamedTuple, TypeAlias

from retro.screens.canvas import Action, Canvas
from retro.screens.oracle import Oracle
from retro.screens.outside import Outside, PlayTune, Request
from retro.screens.screen import Screen
from retro.screens.widgets.notices import Notices
from retro.storage.files import Files
from retro.storage.formats import stamp
from retro.storage.settings import DISPLAYS, Preferences, factory_settings
from retro.textmode.adapters import Display, display_named
from retro.textmode.cells import WHOLE_SCREEN, Rect
from retro.textmode.events import Click, Event, Key
from retro.textmode.speaker import Tune

# Yields once a frame. It is only a picture of what has already happened, so it can be closed
# at any moment: a `finally` clause puts the picture straight.
Animation: TypeAlias = Generator[None, None, None]

# Less than a wipe takes, so that a click on a screen that has fully opened always counts.
_BOUNCE_FRAMES = 18


class Slide(NamedTuple):
    area: Rect
    opening: bool


class App:
    def __init__(self, outside: Outside) -> None:
        self.outside = outside
        self.files = Files(outside.store)
        defaults = factory_settings()
        if outside.reduced_motion:
            defaults = defaults._replace(snow_removal=True, sliding_screens=False)
        self.preferences = Preferences(self.files, defaults, outside.flags)
        self.notices = Notices(self.files.notices)
        self.screens: list[Screen] = []
        self.requests: list[Request] = []
        self.animation: Animation | None = None
        # The change of screen that the host has yet to show.
        self.slide: Slide | None = None
        self.frame = 0
        self.finished = False
        self._last_click: Click | None = None
        self._pressed_at = 0
        self._pressed_on: Screen | None = None
        self._page: Canvas | None = None

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def pointing(self) -> bool:
        """Whether the last input was a click, so that there may be no keyboard."""
        return self._last_click is not None

    @property
    def display(self) -> Display:
        return display_named(self.preferences.current.display)

    def next_display(self) -> None:
        following = DISPLAYS.index(self.preferences.current.display) + 1
        self.preferences.change(display=DISPLAYS[following % len(DISPLAYS)])

    def new_stamp(self) -> int:
        """Tells a game from every other, even from one played with the same seed."""
        return stamp(self.outside.now(), self.outside.chance.random())

    def play(self, tune: Tune) -> None:
        self.requests.append(PlayTune(tune))

    def push(self, screen: Screen) -> None:
        self._note_slide(screen, opening=True)
        self.screens.append(screen)

    def pop(self) -> None:
        """Leaving the last screen ends the program, with that screen still showing."""
        if len(self.screens) == 1:
            self.finished = True
        else:
            self._note_slide(self.screens.pop(), opening=False)

    def replace(self, screen: Screen) -> None:
        self.screens.pop()
        self.push(screen)

    def _note_slide(self, screen: Screen, opening: bool) -> None:
        self.repaint()
        if screen.slides:
            self.slide = Slide(WHOLE_SCREEN if self.slide else screen.area, opening)

    def show_help(self) -> None:
        from retro.screens.manual import Manual

        self.push(Manual(self, self.top.help_topic, self.top.bindings()))

    def accepts(self, event: Event) -> bool:
        """A held key repeats only where that is harmless: it never deals, plays or confirms."""
        if isinstance(event, Key) and event.repeat:
            if self.top is not self._pressed_on:
                return False
            if self.top.takes_text and event.text:
                return True
            return self.action_for(event, repeating=True) is not None
        # The second half of a double click is not meant for a screen that the first half revealed.
        doubled = event == self._last_click and self.frame - self._pressed_at < _BOUNCE_FRAMES
        return not doubled or self.top is self._pressed_on

    def handle(self, event: Event) -> None:
        if self.finished or not self.accepts(event):
            return
        self.finish_animation()
        clicked = self._clicked(event) if isinstance(event, Click) else None
        self._pressed_on, self._pressed_at = self.top, self.frame
        self._last_click = event if isinstance(event, Click) else None
        self.notices.expire()
        self.top.before_input()
        if isinstance(event, Key):
            self.press(event)
        elif clicked:
            clicked()
        self.update()

    def press(self, key: Key) -> None:
        if action := self.action_for(key):
            action()
        elif key.name == "?" and not self.top.takes_text:
            self.show_help()
        else:
            self.top.on_other_key(key)

    def upload(self, name: str, data: bytes) -> None:
        self.top.on_upload(name, data)
        self.update()

    def action_for(self, key: Key, repeating: bool = False) -> Action | None:
        bindings = self.top.bindings()
        for chord in key.chords:
            for binding in bindings:
                if chord in binding.keys.split():
                    return binding.action if binding.repeats or not repeating else None
        return None

    def _clicked(self, click: Click) -> Action | None:
        for area, action, right_button in reversed(self.page.targets):
            if right_button == click.right and area.contains(click.column, click.row):
                return action
        return None

    def update(self) -> None:
        """Let the top screen react to whatever has happened, and paint again."""
        screen = None
        while screen is not self.top and not self.finished:
            screen = self.top
            screen.update()
        self.repaint()

    def animate(self, animation: Animation) -> None:
        self.finish_animation()
        self.animation = animation
        self._step_animation()

    def finish_animation(self) -> None:
        if self.animation:
            self.animation.close()
            self.animation = None
            self.repaint()

    def _step_animation(self) -> None:
        if self.animation:
            try:
                next(self.animation)
            except StopIteration:
                self.animation = None
            self.repaint()

    def tick(self, hold_animation: bool = False) -> None:
        self.frame += 1
        self.notices.tick()
        if not hold_animation:
            self._step_animation()
        self.top.tick()

    @property
    def working_oracle(self) -> Oracle[Any, Any] | None:
        for screen in reversed(self.screens):
            for oracle in screen.oracles:
                if oracle.thinking:
                    return oracle
        return None

    def think(self) -> bool:
        """Do one slice of solver work, or say that there is none."""
        oracle = self.working_oracle
        if oracle:
            oracle.step()
            if not oracle.thinking:
                self.update()
        return oracle is not None

    def repaint(self) -> None:
        self._page = None

    @property
    def page(self) -> Canvas:
        """The whole picture. It is the same object until something has changed."""
        if self._page is None:
            canvas = Canvas(self.display.adapter.has_color)
            whole = [i for i, screen in enumerate(self.screens) if screen.area == WHOLE_SCREEN]
            for screen in self.screens[whole[-1] :]:
                canvas.targets.clear()
                canvas.cells.cursor = None
                screen.paint(canvas)
            self.notices.paint(canvas)
            self._page = canvas
        return self._page
