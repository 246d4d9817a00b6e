"""The entry points. Every failure ends here as one line and an exit status."""

import gc
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

from retro.errors import RetroError

_INTERRUPTED = 130
# Between collections, in place of 700. A start makes no garbage, and the rest makes little.
ALLOCATIONS = 20_000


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
        case "stats":
            from retro.cli.stats import run
        case "export":
            from retro.cli.transfer import run_export as run
        case "import":
            from retro.cli.transfer import run_import as run
        case "looks":
            from retro.cli.looks import run
        case "manual":
            from retro.cli.manual import run
        case "where":
            from retro.cli.where import run
        case "build":
            from retro.cli.build import run
        case _:
            from retro.cli.play import run
    return run


def main(argv: Sequence[str] | None = None, program_folder: Path | None = None) -> int:
    """`program_folder` is where a .pyxapp lies."""
    try:
        return _run(sys.argv[1:] if argv is None else argv, program_folder)
    except KeyboardInterrupt:
        import signal

        signal.signal(signal.SIGINT, signal.SIG_IGN)  # A second one would meet Python's own exit.
        return _INTERRUPTED


def _run(argv: Sequence[str], program_folder: Path | None) -> int:
    gc.set_threshold(ALLOCATIONS)
    # These take most of the start, and only here is Ctrl-C caught.
    from retro.cli import arguments, output

    folder = Path()
    try:
        output.stand_in_for_closed_streams()
        args = arguments.parse(argv)
        args.folder = folder = _data_folder(args.data_dir, program_folder)
        return _command(args.command)(args)
    except arguments.UsageError as error:
        output.complain(str(error))
        return 2
    except output.ReaderLeftError:
        return 0
    except Exception as error:
        output.remark(output.explain(error, folder))
        return 1


def _data_folder(chosen: str | None, program_folder: Path | None) -> Path:
    from retro.storage.location import data_folder

    try:
        return data_folder(chosen, program_folder)
    except FileNotFoundError:
        raise RetroError("the working directory no longer exists") from None


def golf() -> int:
    return main(["golf", *sys.argv[1:]])


def solitude() -> int:
    return main(["solitude", *sys.argv[1:]])
