"""The entry points."""

import signal
import sys
from collections.abc import Sequence
from pathlib import Path

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None, program_folder: Path | None = None) -> int:
    """`program_folder` is where a .pyxapp lies."""
    try:
        # Loading the program takes most of the start, and Ctrl-C must be caught then too.
        from retro.cli.dispatch import run

        return run(sys.argv[1:] if argv is None else argv, program_folder)
    except KeyboardInterrupt:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # A second one would meet Python's own exit.
        return _INTERRUPTED


def golf() -> int:
    return main(["golf", *sys.argv[1:]])


def solitude() -> int:
    return main(["solitude", *sys.argv[1:]])
