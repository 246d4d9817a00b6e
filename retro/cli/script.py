"""Playing by script: --keys, --dump and --screenshot."""

from argparse import Namespace
from pathlib import Path

from retro.cli.arguments import UsageError
from retro.cli.boot import boot
from retro.cli.output import complain, say
from retro.errors import RetroError
from retro.hosts.script import ScriptError, parse_script, run_script
from retro.storage.folder import FolderStore
from retro.textmode.cells import EIGHTY_COLUMNS, FORTY_COLUMNS
from retro.textmode.fit import FULL_TUBE, SIGNAL
from retro.textmode.video import photograph


def play(args: Namespace, store: FolderStore) -> None:
    try:
        events = parse_script(
            args.keys or "", FORTY_COLUMNS if args.columns == 40 else EIGHTY_COLUMNS
        )
    except ScriptError as error:
        raise UsageError(f"argument --keys: {error}") from None
    machine = boot(args, store, scripted=True)
    run_script(machine, events)
    if args.dump or args.screenshot is not None:
        machine.complete()
    machine.app.files.retry()
    for notice in machine.app.files.notices:
        complain(notice)
    if args.screenshot is not None:
        from retro.hosts.desktop.renderer import screenshot

        # Scripts rely on the flat picture, so only the flag changes it, never the setting.
        view = FULL_TUBE if args.monitor == "tube" else SIGNAL
        video = photograph(machine.memory, view, args.seed)
        try:
            Path(args.screenshot).write_bytes(screenshot(video))
        except OSError as error:
            raise RetroError(f"can't write {args.screenshot!r}: {error.strerror}") from None
    if args.dump:
        say("\n".join(machine.memory.cells.lines()))
