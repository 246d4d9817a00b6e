"""The imitated PC that every host drives: events in, one picture a frame out."""

from collections.abc import Callable, Sequence
from random import Random
from time import perf_counter

from retro.screens.app import App
from retro.screens.outside import Request
from retro.textmode.cells import Cells
from retro.textmode.events import Event
from retro.textmode.video import RETRACE_CELLS, Video
from retro.textmode.wipe import Wipe

# With the slice that overruns it, this keeps solver work under a quarter of a frame.
THINKING_SECONDS = 0.003


class Machine:
    """Call `send` for each event and `tick` 60 times a second, and show `video.picture`."""

    def __init__(
        self, app: App, seed: int | None = None, clock: Callable[[], float] = perf_counter
    ) -> None:
        self.app = app
        # Snow has dice of its own, so that no effect changes which cards are dealt.
        self.video = Video(app.display, Random(seed))
        self._clock = clock
        self._wipe: Wipe | None = None
        self._page: Cells | None = None
        self._urgent: Sequence[int] = ()
        app.slide = None
        app.update()

    @property
    def at_rest(self) -> bool:
        """Whether the picture is complete, and nothing but an event will change it."""
        app = self.app
        moving = app.animation or app.top.busy or app.slide or self._wipe or self.video.behind
        return not moving and not app.working_oracle and app.page.cells is self._page

    def send(self, event: Event) -> None:
        if self.app.accepts(event):
            if self._wipe:
                self._wipe = self._page = None
            self.app.slide = None
            self.app.handle(event)

    def take_requests(self) -> list[Request]:
        requests, self.app.requests = self.app.requests, []
        return requests

    def tick(self) -> bool:
        """Advance one frame, and say whether the picture or its palette changed."""
        app, video = self.app, self.video
        # Holding an animation while Snow Removal catches up keeps a moving card from tearing.
        app.tick(hold_animation=video.behind or app.page.cells is not self._page)
        if self._page and not self._wipe and not app.slide:  # A new picture goes first.
            self._think()
        if app.display is not video.display:
            video.connect(app.display)
            self._wipe = self._page = app.slide = None
        if app.slide:
            if app.preferences.current.sliding_screens:
                self._wipe = Wipe(video.memory.copy(), *app.slide)
            app.slide = None
        self._write(app.page.cells)
        return video.scan()

    def _think(self) -> None:
        if self.app.working_oracle:
            deadline = self._clock() + THINKING_SECONDS
            while self.app.think() and self._clock() < deadline:
                pass

    def _write(self, page: Cells) -> None:
        video, snow_removal = self.video, self.app.preferences.current.snow_removal
        if page is self._page and not self._wipe and not video.behind:
            return
        if page is not self._page:
            # A key's own small change goes ahead of whatever Snow Removal has yet to write.
            change = page.differences(self._page) if self._page and video.behind else ()
            self._urgent = change if len(change) <= RETRACE_CELLS else ()
            self._page = page
        if self._wipe:
            page = self._wipe.step(page)
            if self._wipe.done:
                self._wipe = None
        video.write(page, snow_removal, self._urgent)

    def settle(self) -> None:
        """Run until at rest, and for a frame more, which lets the last snow melt."""
        while not self.at_rest:
            self.tick()
        self.tick()
