"""The guards against slips: one filter between the keyboard and the screens."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from retro.screens.framework.canvas import Target
from retro.screens.framework.layer import Layer
from retro.textmode.events import Click, Drag, Event, Key, KeyName

# Less than a wipe takes, so that a click on a screen that has fully opened always counts.
_BOUNCE_FRAMES = 18
DOUBLED_KEY_FRAMES = 45


class Guards:
    """The guards are not `on` for a `--keys` script, which makes no slips."""

    def __init__(self, on: bool, frame: Callable[[], int]) -> None:
        self.on, self._frame = on, frame
        # Where the last input pressed, unless it was a key, and whether it ended a double click.
        self.last_click: Click | None = None
        self.doubled = self.using_pad = False
        self.last_screen: object = None
        self._last_target: Target | None = None
        self._last_frame = 0
        # The key whose second press, if it comes at once, is taken for a slip.
        self._watched_key: str | None = None
        self._last_key: str | None = None
        # The warning that the last input got, and the one that the input before it got.
        self.warning = self._earlier_warning = ""

    def lets_through(self, event: Event, screen: object, target: Target | None) -> bool:
        if isinstance(event, Key) and event.name == self._watched_key:
            return self._frame() - self._last_frame >= DOUBLED_KEY_FRAMES
        if not self._is_doubled(event):
            return True
        # The second half of a double click is not meant for anything that the first half revealed.
        same_target = target is None or target.is_still(self._last_target)
        if isinstance(event, Click) and event.is_tap and target and target.costly:
            same_target = False
        return screen is self.last_screen and (same_target or not self.on)

    def _is_doubled(self, event: Event) -> bool:
        last, soon = self.last_click, self._frame() - self._last_frame < _BOUNCE_FRAMES
        return isinstance(event, Click) and last is not None and event.is_near(last) and soon

    @contextmanager
    def delivering(self, event: Event, screen: Layer, target: Target | None) -> Iterator[None]:
        """Wraps the handling of an event that was let through."""
        self.doubled = self._is_doubled(event)
        pressed = event.start if isinstance(event, Drag) else event
        self.last_click = pressed if isinstance(pressed, Click) else None
        self._last_target = target
        self._last_key = event.name if isinstance(event, Key) else None
        self.last_screen, self._last_frame, self._watched_key = screen, self._frame(), None
        self.using_pad = isinstance(event, Key) and event.from_pad
        # Finding the same button again in a menu is no change of mind.
        self._earlier_warning, self.warning = self.warning, self.warning if screen.is_menu else ""
        yield
        if not isinstance(event, Key) or event.name != self._watched_key:
            self._watched_key = None

    def against_doubled(self, key: KeyName) -> None:
        """If this key is the one being handled, drop a second press of it that comes at once."""
        self._watched_key = key if self.on else None

    def against_any_doubled(self) -> None:
        """As `against_doubled`, for whichever key is being handled."""
        self._watched_key = self._last_key if self.on else None

    def confirms(self, warning: str) -> bool:
        """Whether to go ahead: the player has just read this warning, and has asked again."""
        if not self.on or (warning == self._earlier_warning and not self.doubled):
            self.warning = ""
            return True
        self.warning = warning
        return False
