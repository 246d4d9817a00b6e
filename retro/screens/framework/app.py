"""The stack of screens, and the little that they share."""

from collections.abc import Callable, Generator
from datetime import date
from typing import Any, NamedTuple, TypeAlias

from retro.games import default_settings
from retro.screens.framework.canvas import Action, Canvas, Target
from retro.screens.framework.guards import Guards
from retro.screens.framework.layer import Binding, Layer
from retro.screens.framework.notices import Notices
from retro.screens.framework.oracle import Oracle
from retro.screens.framework.outside import Outside, PlayTune, Request
from retro.screens.framework.pointing import aimed_at
from retro.storage.files import Files
from retro.storage.settings import Preferences, Setting, Settings
from retro.textmode import cp437
from retro.textmode.adapters import Display, display_named
from retro.textmode.events import Click, Drag, Event, Key, Point
from retro.textmode.geometry import Rect
from retro.textmode.speaker import Tune
from retro.transfer.mending import join_copies, restore_replaced

# Yields once a frame. It is only a picture of what has already happened, so it can be closed
# at any moment: a `finally` clause puts the picture straight.
Animation: TypeAlias = Generator[None, None, None]

# How often a window looks at what others have saved, and tries again what it could not save.
_LOOK_FRAMES = 30
# How often it looks at all the files, and for a sync tool's copies of them.
_SEARCH_FRAMES = 10 * _LOOK_FRAMES


class Slide(NamedTuple):
    area: Rect
    opening: bool


class App:
    """`help_for` makes the screen that explains another."""

    def __init__(self, outside: Outside, help_for: Callable[["App", Layer], Layer]) -> None:
        self.outside, self._help_for = outside, help_for
        self.files = Files(outside.store, patient=outside.scripted, now=outside.now)
        self.files.hold()
        self.files.notices += join_copies(self.files)
        defaults = default_settings()
        if outside.reduced_motion:
            defaults = defaults.under(
                {Settings.snow_removal: True, Settings.sliding_screens: False}
            )
        self.preferences = Preferences(self.files, defaults, outside.flags)
        self.notices = Notices(self.files.notices)
        self.screens: list[Layer] = []
        self.animation: Animation | None = None
        # While a win is being celebrated, a key or a click ends that and does nothing else.
        self.show_is_on = False
        self.frame = 0
        self._minute = outside.now().replace(second=0, microsecond=0)
        self.finished = False
        self._requests: list[Request] = []
        # The change of screen that the host has yet to show.
        self._slide: Slide | None = None
        self._room = outside.bounds
        # Whether the player last used a finger, and not a key or a mouse.
        self.tapping = outside.touch_screen
        self.guards = Guards(on=outside.guarded, frame=lambda: self.frame)
        # Where the drag that is going on began, and one whose remaining events are ignored.
        self._dragged_from: Click | None = None
        self._broken_off: Click | None = None
        # The picture, unless something has changed since it was painted.
        self.painted: Canvas | None = None

    @property
    def top(self) -> Layer:
        return self.screens[-1]

    @property
    def bounds(self) -> Rect:
        room = self._room
        return room._replace(width=40) if self.settings.columns == 40 else room

    def resize(self, room: Rect) -> None:
        """The host's screen has changed shape, as a phone's does when it is turned."""
        if room != self._room:
            self._break_off_drag()
            self._room = room
            self.finish_animation()
            self.update()

    @property
    def settings(self) -> Settings:
        return self.preferences.current

    @property
    def today(self) -> date:
        return self.outside.now().date()

    @property
    def display(self) -> Display:
        return display_named(self.settings.display)

    @property
    def pointing(self) -> bool:
        """Whether the last input was a click, so that there may be no keyboard."""
        return self.tapping or self.guards.last_click is not None

    @property
    def point(self) -> Point | None:
        """Just where the click that is being handled fell, if the host said."""
        return self.guards.last_click.point if self.guards.last_click else None

    @property
    def sliding(self) -> bool:
        return self._slide is not None

    @property
    def busy(self) -> bool:
        """Whether the picture is about to change by itself."""
        return bool(self.animation or self.top.busy or self._slide)

    def request(self, request: Request) -> None:
        self._requests.append(request)

    def take_requests(self) -> list[Request]:
        requests, self._requests = self._requests, []
        return requests

    def take_slide(self) -> Slide | None:
        slide, self._slide = self._slide, None
        return slide

    def speaker(self, switch: Setting[bool]) -> Callable[[Tune], None]:
        """A function that plays a tune, if this Sound option is on when it is called."""

        def play(tune: Tune) -> None:
            if self.settings[switch]:
                self.request(PlayTune(tune))

        return play

    def push(self, screen: Layer) -> None:
        self._note_slide(screen, opening=True)
        self.screens.append(screen)

    def interrupt(self, dialog: Layer) -> None:
        """Show something that no key or click has asked for."""
        self._break_off_drag()
        self.finish_animation()
        self.push(dialog)
        self.update()

    def pop(self) -> None:
        """Leaving the last screen ends the program, with that screen still showing."""
        if len(self.screens) == 1:
            self.finished = True
        else:
            self._note_slide(self.screens.pop(), opening=False)
            self.top.on_return()

    def close_from(self, screen: Layer) -> None:
        """Close a screen and all above it, before another is pushed."""
        del self.screens[self.screens.index(screen) :]

    def return_to(self, screen: Layer) -> None:
        while self.top is not screen:
            self.pop()

    def replace(self, screen: Layer) -> None:
        self.screens.pop()
        self.push(screen)

    def clear(self) -> None:
        """Close every screen, before another is pushed."""
        self.finish_animation()
        while self.screens:
            self.screens.pop().on_cleared()

    def _note_slide(self, screen: Layer, opening: bool) -> None:
        self.repaint()
        if screen.slides:
            self._slide = Slide(self.bounds if self._slide else screen.area(self.bounds), opening)

    def show_help(self) -> None:
        self.push(self._help_for(self, self.top))

    def accepts(self, event: Event) -> bool:
        """A held key repeats only where that is harmless: it never deals, plays or confirms."""
        if isinstance(event, Key) and event.repeat:
            if self.top is not self.guards.last_screen:
                return False
            if self.top.takes_text and event.text:
                return True
            return self.action_for(event, repeating=True) is not None
        return self.guards.lets_through(event, self.top, self._target_of(event))

    def _target_of(self, event: Event) -> Target | None:
        if isinstance(event, Click):
            return aimed_at(self.canvas.targets, event, self.bounds)
        return None

    def handle(self, event: Event) -> None:
        if self.finished or not self.accepts(event):
            return
        self._slide, only_ends_show = None, self.show_is_on
        self.finish_animation()
        if only_ends_show:
            self.update()
            return
        drag = event if isinstance(event, Drag) else None
        if drag and drag.start == self._broken_off:
            self._broken_off = None if drag.done else drag.start
            return
        if not drag:
            self._break_off_drag()
        goes_on = drag is not None and drag.start == self._dragged_from
        self._dragged_from = drag.start if drag and not drag.done else None
        # If another window has moved meanwhile, this event was aimed at a position that is gone.
        if not (goes_on and self._dragged_from) and self.catch_up() and self.guards.on:
            return
        if drag and goes_on:
            self.top.on_drag(drag)
        else:
            self._deliver(event)
        self.update()

    def _break_off_drag(self) -> None:
        """Put back what is being dragged, as its release may come to another screen or layout."""
        if start := self._dragged_from:
            self.top.on_drag(Drag(start, start, done=True))
            self._dragged_from, self._broken_off = None, start

    def _deliver(self, event: Event) -> None:
        target = self._target_of(event)
        self.notices.expire()
        with self.guards.delivering(event, self.top, target):
            if not isinstance(event, Drag):  # The layout must not change under a finger.
                self.tapping = isinstance(event, Click) and event.is_tap
            self.top.before_input()
            if isinstance(event, Key):
                self.press(event)
            elif isinstance(event, Drag):
                self.top.on_drag(event)
            elif target:
                target.action()

    def catch_up(self, everywhere: bool = False) -> bool:
        """Save what is waiting, and follow other windows. Says whether a game on show moved."""
        told, settings = len(self.files.notices), self.settings
        # Some screens show which day it is, or how long is left of it.
        minute, self._minute = self._minute, self.outside.now().replace(second=0, microsecond=0)
        self.files.retry(patient=False)
        restore_replaced(self.files, everywhere)
        if everywhere:
            self.files.notices += join_copies(self.files)
        self.preferences.reload()
        moved = [screen for screen in self.screens if screen.follow()]
        if moved:
            self.finish_animation()
        if moved or (told, settings, minute) != (
            len(self.files.notices),
            self.settings,
            self._minute,
        ):
            self.update()
        return any(screen in moved for screen in self._showing)

    def save_all(self) -> None:
        """The program may be about to end, so this waits for a lock if it must."""
        self.files.retry()
        restore_replaced(self.files, everywhere=True)

    def press(self, key: Key) -> None:
        if action := self.action_for(key):
            action()
        elif key.name == "?" and not self.top.takes_text:
            self.show_help()
        else:
            self.top.on_other_key(key)

    def go_back(self) -> None:
        """A browser's Back closes the top screen: by its Esc, if that is how it closes."""
        self.finish_animation()
        screen = self.top
        if not screen.ask_before_back():
            if escape := self.action_for(Key("ESC")):
                escape()
            if self.top is screen and len(self.screens) > 1:
                self.pop()
        self.update()

    def paste(self, read: Callable[[], str]) -> None:
        """On a screen that takes no text. It is read only if the screen has a use for it."""
        if self.top.on_paste:
            self.finish_animation()
            self.top.on_paste(read())
            self.update()

    def upload(self, name: str, data: bytes) -> None:
        self.top.on_upload(name, data)
        self.update()

    def answer_copy(self, text: str, copied: bool | None) -> None:
        """The host has tried to put this on the clipboard. A terminal can't tell if it did."""
        lines = ("".join(map(cp437.nearest, line)) for line in text.split("\n"))
        by_hand = ["The clipboard can't be reached. Copy this by hand:", *lines]
        if copied is None:
            by_hand[0] = "Sent to the terminal's clipboard. If it won't paste, copy this by hand:"
        self.notices.answer = ["Copied. Paste it to a friend."] if copied else by_hand
        self.repaint()

    def on_this_host(self, binding: Binding) -> Binding:
        return binding if self.outside.abilities.passes_every_key else binding.without_kept_keys()

    def key_or(self, kept: str, spare: str) -> str:
        """A key's name for a message: `spare`, where the host keeps the other."""
        return kept if self.outside.abilities.passes_every_key else spare

    def action_for(self, key: Key, repeating: bool = False) -> Action | None:
        bindings = list(map(self.on_this_host, self.top.bindings()))
        for chord in key.chords:
            for binding in bindings:
                if chord in binding.chords:
                    return binding.action if binding.repeats or not repeating else None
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
        if self.frame % _LOOK_FRAMES == 0:
            self.catch_up(everywhere=self.frame % _SEARCH_FRAMES == 0)
        if not hold_animation:
            show_was_on = self.show_is_on
            self._step_animation()
            if show_was_on and not self.show_is_on:  # A question may have been waiting for it.
                self.update()
        self.top.tick()

    def working_oracles(self, background: bool) -> list[Oracle[Any, Any]]:
        """The oracles to advance now. With `background`, those take over when the rest are done."""
        working = [
            oracle for screen in self.screens for oracle in screen.oracles if oracle.thinking
        ]
        awaited = [oracle for oracle in working if not oracle.background]
        return working if background and not awaited else awaited

    def think(self, background: bool) -> bool:
        """Do a slice of each piece of solver work, or say that there is none."""
        oracles = self.working_oracles(background)
        for oracle in oracles:
            oracle.step()
        if not all(oracle.thinking for oracle in oracles):
            for screen in self.screens:
                screen.on_answer()
            self.update()
        return bool(oracles)

    def repaint(self) -> None:
        self.painted = None

    @property
    def _showing(self) -> list[Layer]:
        whole = [i for i, s in enumerate(self.screens) if s.area(self.bounds) == self.bounds]
        return self.screens[whole[-1] :]

    @property
    def canvas(self) -> Canvas:
        """The whole picture. It is the same object until something has changed."""
        if self.painted is None:
            canvas = Canvas(self.bounds, self.display.adapter.has_color)
            for screen in self._showing:
                canvas.targets.clear()
                canvas.cells.cursor = canvas.cells.focus = None
                screen.paint(canvas)
            self.notices.paint(canvas)
            self.painted = canvas
        return self.painted
