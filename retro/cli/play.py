"""retro, and retro with a game's name: in a window, in a terminal, or by script."""

import gc
from argparse import Namespace
from functools import partial

from retro.cli import terminal
from retro.cli.output import explain
from retro.screens.framework.outside import Abilities
from retro.storage.folder import FolderStore

ABILITIES = Abilities(copies_links=True)


def run(args: Namespace) -> int:
    store = FolderStore(args.folder)
    if args.keys is not None or args.dump or args.screenshot is not None:
        from retro.cli import script

        script.play(args, store)
    elif terminal.is_chosen(args.terminal):
        from retro.cli.boot import boot

        return terminal.play(lambda fit: boot(args, store, fit=fit))
    else:
        _play_in_window(args, store)
    return 0


def _play_in_window(args: Namespace, store: FolderStore) -> None:
    from retro.hosts.desktop.opening import driver_loading

    gc.disable()  # All that the start makes is kept, so collecting would only cost it 4 ms.
    with driver_loading():
        from retro.cli.boot import boot

        machine = boot(args, store, fit=lambda outside: outside._replace(abilities=ABILITIES))
        # Last, since Pyxel's libraries can't load until the driver's have.
        from retro.hosts.desktop.window import Window

    window = Window(machine, args.seed, args.scale, args.fullscreen, store.prepare)
    gc.freeze()
    gc.enable()
    window.run(partial(explain, folder=args.folder))
