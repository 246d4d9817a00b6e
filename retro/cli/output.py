"""What the commands read and print."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TextIO

from retro.errors import RetroError
from retro.storage.folder import read_small_file
from retro.storage.store import MAX_FILE_BYTES, TooLargeError


class ReaderLeftError(Exception):
    """The reader of a long output has had enough, which is no failure."""


def stand_in_for_closed_streams() -> None:
    """The next file opened would take a closed stream's number, and get what is meant for it."""
    if sys.stdin and sys.stdout and sys.stderr:
        return
    while (spare := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(spare, True)
    # Without one, `print` would put messages among the output.
    sys.stderr = sys.stderr or os.fdopen(spare, "w", errors="replace")


def say(text: str, end: str = "\n") -> bool:
    """Print as UTF-8, whatever the terminal's code page.

    False if the reader has closed the pipe. The command goes on, so that its status stays true.
    """
    if sys.stdout is None:
        raise RetroError("the output can't be written: it is closed")
    data = (text + end).encode("utf-8", "surrogateescape")
    try:
        with _blocking(sys.stdout):
            while data:  # An unbuffered stream may take only a part.
                data = data[sys.stdout.buffer.write(data) :]
            sys.stdout.buffer.flush()
    except OSError as error:
        _abandon(sys.stdout)
        if _is_closed_pipe(error):
            return False
        raise RetroError(f"the output can't be written: {error.strerror}") from None
    return True


def remark(text: str) -> None:
    """Print on standard error. If that fails there is nobody to tell, and the status stands."""
    try:
        print(text, file=sys.stderr, flush=True)
    except OSError:
        _abandon(sys.stderr)


def _is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL
    return on_windows or isinstance(error, BrokenPipeError)


def _abandon(stream: TextIO) -> None:
    """Python flushes once more as it ends, and a failure then would replace the exit status."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


@contextmanager
def _blocking(stream: TextIO) -> Iterator[None]:
    """Another program may have left a pipe or the terminal set to fail rather than wait."""
    with ExitStack() as undo:
        with suppress(OSError):
            if sys.platform != "win32" and not os.get_blocking(stream.fileno()):
                os.set_blocking(stream.fileno(), True)
                undo.callback(os.set_blocking, stream.fileno(), False)
        yield


def _one_line(message: str) -> str:
    """A file's name or contents could hold a line break, or a terminal's control codes."""
    return "retro: " + "".join(c if c.isprintable() else "?" for c in message)


def complain(message: str) -> None:
    remark(_one_line(message))


def explain(error: Exception, folder: Path) -> str:
    if isinstance(error, MemoryError):
        return _one_line("there is not enough memory")
    if isinstance(error, RetroError):
        return _one_line(str(error))
    from retro.hosts.crash import report_crash  # Its libraries would slow every start.

    return _one_line(report_crash(error, folder))


def read_input(name: str) -> bytes:
    """A file named on the command line; `-` is standard input."""
    if name != "-":
        return read_small_file(Path(name))
    if sys.stdin is None:
        raise RetroError("standard input is closed")
    try:
        with _blocking(sys.stdin):
            data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise RetroError(f"standard input can't be read: {error.strerror}") from None
    if len(data) > MAX_FILE_BYTES:
        raise TooLargeError
    return data


def about_file(name: str, error: RetroError) -> str:
    return f"{name} {error}" if isinstance(error, TooLargeError) else f"{name}: {error}"
