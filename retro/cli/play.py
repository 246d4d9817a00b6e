"""retro, retro golf and retro solitude: in a window, or by script."""

from argparse import Namespace
from functools import partial
from pathlib import Path
from random import Random

from retro.cli.arguments import UsageError
from retro.cli.output import complain, explain, say
from retro.errors import RetroError
from retro.hosts.machine import Machine
from retro.hosts.script import ScriptError, parse_script, run_script
from retro.screens import launch
from retro.screens.app import App
from retro.screens.outside import Outside
from retro.storage.folder import FolderStore
from retro.storage.settings import Value


def run(args: Namespace) -> int:
    store = FolderStore(args.folder)
    if args.keys is not None or args.dump or args.screenshot is not None:
        _play_script(args, store)
        return 0
    from retro.hosts.desktop.requirements import require_display

    require_display()
    from retro.hosts.desktop.window import Window

    def when_quiet() -> None:
        store.prepare()
        launch.load_every_screen()

    window = Window(_start(args, store), args.scale, args.fullscreen, when_quiet)
    window.run(partial(explain, folder=args.folder))
    return 0


def _start(args: Namespace, store: FolderStore) -> Machine:
    flags: dict[str, Value] = {"display": args.display} if args.display else {}
    if args.command == "solitude" and args.hard:
        flags["hard"] = True
    app = App(Outside(store, Random(args.seed), flags=flags))
    if args.command == "golf":
        launch.open_golf(app, args.deal)
    elif args.command == "solitude":
        launch.open_solitude(app, args.game, args.hard or None)
    else:
        launch.open_menu(app)
    return Machine(app, args.seed)


def _play_script(args: Namespace, store: FolderStore) -> None:
    try:
        events = parse_script(args.keys or "")
    except ScriptError as error:
        raise UsageError(f"argument --keys: {error}") from None
    machine = _start(args, store)
    run_script(machine, events)
    machine.app.files.retry()
    for notice in machine.app.files.notices:
        complain(notice)
    if args.screenshot is not None:
        from retro.hosts.desktop.renderer import screenshot

        try:
            Path(args.screenshot).write_bytes(screenshot(machine.video))
        except OSError as error:
            raise RetroError(f"can't write {args.screenshot!r}: {error.strerror}") from None
    if args.dump:
        say("\n".join(machine.video.memory.lines()))
