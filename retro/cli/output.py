"""What the commands read and print."""

import sys
from pathlib import Path

from retro.errors import RetroError
from retro.hosts.crash import report_crash
from retro.storage.folder import read_small_file
from retro.storage.store import MAX_FILE_BYTES, TooLargeError


def say(text: str, end: str = "\n") -> None:
    """Print as UTF-8, whatever the terminal's code page."""
    if sys.stdout is None:
        raise RetroError("the output can't be written: it is closed")
    try:
        sys.stdout.buffer.write((text + end).encode("utf-8", "surrogateescape"))
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        raise RetroError(f"the output can't be written: {error.strerror}") from None


def _one_line(message: str) -> str:
    """A file's name or contents could hold a line break, or a terminal's control codes."""
    return "retro: " + "".join(c if c.isprintable() else "?" for c in message)


def complain(message: str) -> None:
    print(_one_line(message), file=sys.stderr)


def explain(error: Exception, folder: Path) -> str:
    return _one_line(str(error) if isinstance(error, RetroError) else report_crash(error, folder))


def read_input(name: str) -> bytes:
    """A file named on the command line; `-` is standard input."""
    if name != "-":
        return read_small_file(Path(name))
    data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise TooLargeError
    return data


def about_file(name: str, error: RetroError) -> str:
    return f"{name} {error}" if isinstance(error, TooLargeError) else f"{name}: {error}"
