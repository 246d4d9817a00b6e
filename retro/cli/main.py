"""The entry points. Every failure ends here as one line and an exit status."""

import gc
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

from retro.cli import arguments
from retro.cli.output import complain, explain
from retro.storage.location import data_folder

_INTERRUPTED = 130
# Between collections, in place of 700. A start makes no garbage, and play makes little.
_ALLOCATIONS = 20_000


def _command(name: str | None) -> Callable[[Namespace], int]:
    """Only the one that is wanted is imported, which keeps the start quick."""
    match name:
        case "deal":
            from retro.cli.deal import run
        case "solve":
            from retro.cli.solve import run
        case "verify":
            from retro.cli.verify import run
        case "scores":
            from retro.cli.scores import run
        case "caddie":
            from retro.cli.caddie import run
        case "history":
            from retro.cli.history import run
        case "looks":
            from retro.cli.looks import run
        case "manual":
            from retro.cli.manual import run
        case "where":
            from retro.cli.where import run
        case "build":
            from retro.cli.build import run
        case _:
            gc.set_threshold(_ALLOCATIONS)
            from retro.cli.play import run
    return run


def main(argv: Sequence[str] | None = None, program_folder: Path | None = None) -> int:
    """`program_folder` is where a .pyxapp lies."""
    folder = Path()
    try:
        args = arguments.parse(sys.argv[1:] if argv is None else argv)
        args.folder = folder = data_folder(args.data_dir, program_folder)
        status = _command(args.command)(args)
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
