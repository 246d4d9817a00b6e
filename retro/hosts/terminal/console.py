"""The terminal itself: what it can do, its modes, and its bytes in and out."""

import codecs
import os
import sys
from base64 import b64encode
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache

from retro.hosts.terminal.colors import TRUE_COLOR, Colors
from retro.hosts.terminal.glyphs import glyphs_in
from retro.hosts.terminal.kinds import color_count, names_itself, this_terminal
from retro.hosts.terminal.painter import HIDE_CURSOR, SHOW_CURSOR
from retro.textmode.geometry import Rect

# Each is set without asking first, since tmux and others obey these but don't answer for them.
_MODES = (
    ("\x1b[?7l", "\x1b[?7h"),  # With no wrapping, the last cell can't scroll the screen.
    (HIDE_CURSOR, SHOW_CURSOR),
    ("\x1b[?1000h\x1b[?1002h\x1b[?1006h", "\x1b[?1006l\x1b[?1002l\x1b[?1000l"),  # Clicks, drags.
    ("\x1b[?2004h", "\x1b[?2004l"),  # Pasted text is marked.
)
_UNDERLINE_CURSOR, _USUAL_CURSOR = "\x1b[3 q", "\x1b[0 q"
# The kitty keyboard protocol, for every key, with its text and its place, and with repeats marked.
_MARK_REPEATS, _USUAL_KEYS = "\x1b[>31u", "\x1b[<u"
# These take more cells than four where the terminal is not UTF-8, or draws them double width.
_PROBE = "♥─░é"
# A serial line, or a container's terminal, may report no size.
_USUAL_SIZE = Rect(0, 0, 80, 24)
_MOST_BYTES = 1 << 16
# A paste may come a byte at a time, and its first must not be taken for a key.
_LINGER_SECONDS = 0.002
_CTRL_Z = b"\x1a"
_ESCAPE_SECONDS = 0.2

if sys.platform == "win32":
    _GONE: tuple[type[Exception], ...] = (OSError, EOFError)
else:
    import termios

    _GONE = (OSError, EOFError, termios.error)


class HungUpError(Exception):
    """The terminal has gone, as when a connection drops."""


@contextmanager
def _connection() -> Iterator[None]:
    try:
        yield
    except _GONE:
        raise HungUpError from None


def _wait_for_foreground() -> None:
    """A background job is stopped here, before it can take the shell's modes for the usual ones."""
    if sys.platform != "win32":
        termios.tcdrain(0)


def escape_seconds() -> float:
    """ESCDELAY is in milliseconds, as for curses."""
    delay = os.environ.get("ESCDELAY", "")
    return int(delay) / 1000 if delay.isdecimal() and len(delay) < 7 else _ESCAPE_SECONDS


class Console:
    def __init__(self) -> None:
        with _connection():
            _wait_for_foreground()
            self.terminal = this_terminal()
        self.colors = Colors(color_count(self.terminal), cache(self.terminal.rgb_downconvert))
        self.encoding = self.key_encoding = codecs.lookup(sys.stdout.encoding).name
        if sys.platform == "win32":
            self.key_encoding = os.device_encoding(0) or self.encoding
        self.glyphs = glyphs_in(self.encoding)
        self.marks_repeats = False
        self._answers: bool | None = None
        self._undo = ExitStack()
        self._typed_ahead = b""

    @property
    def size(self) -> Rect:
        width, height = self.terminal.width, self.terminal.height
        return Rect(0, 0, width or _USUAL_SIZE.width, height or _USUAL_SIZE.height)

    def take_over(self) -> None:
        terminal = self.terminal
        with _connection():
            _wait_for_foreground()
            # Raw, so that Ctrl-S can't freeze the picture. Ctrl-C and Ctrl-Z come as keys.
            self._undo.enter_context(terminal.raw())
            self._undo.callback(self._discard_input)
            self._set(terminal.enter_fullscreen, f"\x1b[0m\x1b[2J\x1b[H{terminal.exit_fullscreen}")
            for mode in _MODES:
                self._set(*mode)
            if sys.platform == "win32":  # An older console has a mouse, but not those modes.
                self._undo.enter_context(terminal.mouse_enabled(report_drag=True))
            if self._answers is None:
                self._ask()
            if terminal.Ss:  # terminfo's word for the cursor's shape.
                self._set(_UNDERLINE_CURSOR, _USUAL_CURSOR)
            if self.marks_repeats:
                self._set(_MARK_REPEATS, _USUAL_KEYS)
            with suppress(UnicodeError):  # blessed keeps what was typed while it asked.
                self._typed_ahead = terminal.flushinp().encode(self.key_encoding)

    def give_back(self) -> None:
        """Undo `take_over`, or as much of it as was done."""
        with suppress(HungUpError), _connection():
            self._undo.close()

    def _set(self, mode: str, undo: str) -> None:
        self._undo.callback(self.write, undo)
        self.write(mode)

    def _ask(self) -> None:
        probe = _PROBE if self.encoding == "utf-8" else ""
        self.write(f"\x1b[2;1H\x1b[8m{probe}\x1b[0m")  # Concealed.
        _, column = self.terminal.get_location()
        self._answers = column >= 0
        if self._answers and column != len(probe):
            self.glyphs = glyphs_in("ascii")
        # One too old for a second screen may print a newer question, and keep it on show.
        if self._answers and self.terminal.enter_fullscreen:
            self.marks_repeats = self.terminal.get_kitty_keyboard_state() is not None
            if 0 < self.colors.number < TRUE_COLOR and names_itself(self.terminal):
                self.colors = self.colors._replace(number=TRUE_COLOR)

    def _discard_input(self) -> None:
        """Mouse and key reports still on their way would land at the shell's prompt."""
        if self._answers:
            self.terminal.get_location()
        with suppress(UnicodeError):
            self.terminal.flushinp()

    def read(self, seconds: float) -> bytes:
        """Whatever has arrived, or else the first to arrive within this time."""
        data, self._typed_ahead = self._typed_ahead, b""
        with _connection():
            while len(data) < _MOST_BYTES:
                if not self.terminal.kbhit(_LINGER_SECONDS if data else seconds):
                    break
                if more := self._take():
                    data += more
                elif data:  # The last keys count. The next read finds the end again.
                    break
                else:
                    raise EOFError
        return data

    def _take(self) -> bytes:
        """Some of what is waiting, or nothing if the terminal has gone."""
        if sys.platform != "win32":
            with suppress(OSError):
                return os.read(0, _MOST_BYTES)
            return b""
        try:
            return self.terminal.getch(decode_latin1=True).encode("latin-1", "replace")
        except EOFError:  # A console has no end, but this is how reading one reports the key.
            return _CTRL_Z

    def copy(self, text: str) -> bool:
        """Say whether it was sent. No terminal tells whether its clipboard took it."""
        known = bool(self.terminal.Ms) or "WT_SESSION" in os.environ
        if known:
            self.write(f"\x1b]52;c;{b64encode(text.encode()).decode()}\a")
        return known

    def write(self, text: str) -> None:
        if not text:
            return
        try:
            sys.stdout.buffer.write(text.encode(self.encoding))
            sys.stdout.buffer.flush()
        except OSError:
            # Python's own last flush must not fail too.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise HungUpError from None
