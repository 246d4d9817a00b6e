"""Running one command. Every failure ends here as one line and an exit status."""

import gc
from argparse import Namespace
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path

from retro.cli import arguments, output
from retro.errors import RetroError
from retro.games import GAMES
from retro.storage.location import data_folder

# Between collections, in place of 700. A start makes no garbage, and the rest makes little.
ALLOCATIONS = 20_000


def _command(name: str | None) -> Callable[[Namespace], int]:
    """Each is the `run` of a module beside this one. Only the one that is wanted is imported."""
    module = "play" if name is None or name in GAMES else name.replace("import", "importing")
    command: Callable[[Namespace], int] = import_module(f"retro.cli.{module}").run
    return command


def run(argv: Sequence[str], program_folder: Path | None) -> int:
    gc.set_threshold(ALLOCATIONS)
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
    try:
        return data_folder(chosen, program_folder)
    except FileNotFoundError:
        raise RetroError("the working directory no longer exists") from None
