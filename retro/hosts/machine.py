"""The imitated PC that every host drives: events in, a frame of video memory out."""

from collections.abc import Callable, Sequence
from time import perf_counter

from retro.screens.common.gamepad import key_for_pad, key_for_wheel
from retro.screens.common.not_saved import hold_if_unsaved
from retro.screens.framework.app import App
from retro.textmode.cells import Cells
from retro.textmode.events import Click, Event, Input, Pad, Wheel
from retro.textmode.memory import RETRACE_CELLS, VideoMemory
from retro.textmode.wipe import Wipe

# How far into a frame solvers may work. A picture that changes has still to be painted and drawn.
THINKING_SECONDS = 0.003
# A still one needs none of its frame, but a key must be answered in the next.
THINKING_SECONDS_WHEN_STILL = 0.009


class Machine:
    """Call `send` for each event and `tick` 60 times a second, and show `memory`."""

    def __init__(self, app: App, clock: Callable[[], float] = perf_counter) -> None:
        self.app = app
        self.memory = VideoMemory(app.display, app.bounds)
        self._clock = clock
        # A script would only be slowed by work that none of its keys waits for.
        self.works_in_background = not app.outside.scripted
        # What the coming frame has already spent on events.
        self._event_seconds = 0.0
        self._wipe: Wipe | None = None
        self._picture: Cells | None = None
        self._urgent: Sequence[int] = ()
        app.take_slide()  # The first screen has nothing to slide over.
        app.update()

    @property
    def at_rest(self) -> bool:
        """Whether the picture is complete, and nothing but an event will change it."""
        app = self.app
        moving = app.busy or self._wipe or not self._written
        return not moving and not app.working_oracles(background=False)

    @property
    def _written(self) -> bool:
        """Whether video memory has all of the present picture. Asking paints nothing."""
        painted = self.app.painted
        return painted is not None and painted.cells is self._picture and not self.memory.behind

    def can_drag(self, click: Click) -> bool:
        return self.app.top.can_drag(click)

    def send(self, given: Input) -> None:
        started, event = self._clock(), self._as_event(given)
        if event and self.app.accepts(event):
            if self._wipe:
                self._wipe = self._picture = None
            self.app.handle(event)
            hold_if_unsaved(self.app)
        self._event_seconds += self._clock() - started

    def _as_event(self, given: Input) -> Event | None:
        if isinstance(given, Pad):
            return key_for_pad(self.app, given)
        return key_for_wheel(self.app, given) if isinstance(given, Wheel) else given

    def tick(self, fading: bool = False) -> None:
        """While the monitor is `fading` the host has much to draw, though no cell changes."""
        app, memory = self.app, self.memory
        on_events, self._event_seconds = self._event_seconds, 0
        started = self._clock() - on_events
        memory.next_frame()
        # Holding an animation while Snow Removal catches up keeps a moving card from tearing.
        app.tick(hold_animation=not self._written)
        # A new picture goes first, and so does the picture of a slow key.
        if self._picture and not self._wipe and not app.sliding and on_events < THINKING_SECONDS:
            still = self._written and not app.animation
            if self._think(started, fading) > THINKING_SECONDS and still:
                return  # An answer that came this late is painted in the next frame.
        slide = app.take_slide()
        if (app.display, app.bounds) != (memory.display, memory.cells.area):
            memory.connect(app.display, app.bounds)
            self._wipe = self._picture = None
        elif slide and app.settings.sliding_screens:
            self._wipe = Wipe(memory.cells.copy(), *slide)
        self._write(app.canvas.cells)
        if memory.frame == 0:  # The first picture is there before the monitor lights.
            memory.collisions = b""

    def _think(self, started: float, fading: bool) -> float:
        """Work while another slice should fit. Returns the seconds that the frame has now had."""
        app, longest = self.app, 0.0
        spent = self._clock() - started
        while app.think(self.works_in_background):
            before, spent = spent, self._clock() - started
            longest = max(longest, spent - before)
            still = self._written and not app.animation and not fading
            if spent + longest > (THINKING_SECONDS_WHEN_STILL if still else THINKING_SECONDS):
                break
        return spent

    def _write(self, picture: Cells) -> None:
        memory = self.memory
        if picture is self._picture and not self._wipe and not memory.behind:
            return
        if picture is not self._picture:
            # A key's own small change goes ahead of whatever Snow Removal has yet to write.
            change = picture.differences(self._picture) if self._picture and memory.behind else ()
            self._urgent = change if len(change) <= RETRACE_CELLS else ()
            self._picture = picture
        if self._wipe:
            picture = self._wipe.step(picture)
            if self._wipe.done:
                self._wipe = None
        memory.write(picture, self.app.settings.snow_removal, self._urgent)

    def settle(self) -> None:
        """Run until at rest, and for a frame more, which lets the last snow melt."""
        while not self.at_rest:
            self.tick()
        self.tick()

    def complete(self) -> None:
        """Finish the background work too, for a picture that is going to be kept."""
        while self.app.think(background=True):
            pass
        self.settle()
