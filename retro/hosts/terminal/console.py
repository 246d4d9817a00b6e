"""The terminal itself: what it can do, its modes, and its bytes in and out."""

import codecs
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache

from retro.hosts.terminal.colors import TRUE_COLOR, Colors
from retro.hosts.terminal.glyphs import glyphs_in
from retro.hosts.terminal.painter import HIDE_CURSOR, SHOW_CURSOR
from retro.textmode.geometry import Rect

# blessed reads this as it loads. Its own five seconds a question look like a hang.
os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "1")

from blessed import Terminal

# Each is set without asking first, since tmux and others obey these but don't answer for them.
_MODES = (
    ("\x1b[?7l", "\x1b[?7h"),  # With no wrapping, the last cell can't scroll the screen.
    (HIDE_CURSOR, SHOW_CURSOR),
    ("\x1b[?1000h\x1b[?1002h\x1b[?1006h", "\x1b[?1006l\x1b[?1002l\x1b[?1000l"),  # Clicks, drags.
    ("\x1b[?2004h", "\x1b[?2004l"),  # Pasted text is marked.
)
_UNDERLINE_CURSOR, _USUAL_CURSOR = "\x1b[3 q", "\x1b[0 q"
# The kitty keyboard protocol, for every key, with its text, and with repeats marked.
_MARK_REPEATS, _USUAL_KEYS = "\x1b[>27u", "\x1b[<u"
# These take more cells than four where the terminal is not UTF-8, or draws them double width.
_PROBE = "♥─░é"
# Those that give these names when asked take true colour, though their TERM claims less.
_MODEST_TERMINALS = ("XTerm", "tmux")
# A serial line, or a container's terminal, may report no size.
_USUAL_SIZE = Rect(0, 0, 80, 24)
_MOST_BYTES = 4096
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
        # Python's own last flush must not fail too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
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
        # To blessed, NO_COLOR also means no moving the cursor and no function keys.
        no_color = os.environ.pop("NO_COLOR", "")
        with _connection():
            _wait_for_foreground()
            self.terminal = Terminal()
        if no_color:
            os.environ["NO_COLOR"] = no_color
        number = self.terminal.number_of_colors
        if no_color or number < 8:
            number = 0
        elif self.terminal.term_program in _MODEST_TERMINALS:
            number = TRUE_COLOR
        self.colors = Colors(number, cache(self.terminal.rgb_downconvert))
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
            if terminal.kind != "linux":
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
        if self._answers:
            self.marks_repeats = self.terminal.get_kitty_keyboard_state() is not None
            if column != len(probe):
                self.glyphs = glyphs_in("ascii")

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
            while len(data) < _MOST_BYTES and self.terminal.kbhit(0 if data else seconds):
                data += self.terminal.getch(decode_latin1=True).encode("latin-1", "ignore")
        return data

    def write(self, text: str) -> None:
        if text:
            with _connection():
                sys.stdout.buffer.write(text.encode(self.encoding))
                sys.stdout.buffer.flush()
