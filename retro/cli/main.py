"""The entry points. Every failure ends here as one line and an exit status."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from retro.cli import arguments
from retro.cli.output import complain, explain
from retro.storage.location import data_folder

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None, program_folder: Path | None = None) -> int:
    """`program_folder` is where a .pyxapp lies."""
    folder = Path()
    try:
        args = arguments.parse(sys.argv[1:] if argv is None else argv)
        args.folder = folder = data_folder(args.data_dir, program_folder)
        module = "play" if args.command in (None, "golf", "solitude") else args.command
        status: int = import_module(f"retro.cli.{module}").run(args)
    except arguments.UsageError as error:
        complain(str(error))
        return 2
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has had enough. Python's own last flush must not complain either.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except Exception as error:
        print(explain(error, folder), file=sys.stderr)
        return 1
    return status


def golf() -> int:
    return main(["golf", *sys.argv[1:]])


def solitude() -> int:
    return main(["solitude", *sys.argv[1:]])
