"""The machine that the flags ask for, with its first screen."""

from argparse import Namespace
from collections.abc import Callable
from random import Random
from typing import Any

from retro.games import GAMES
from retro.hosts.machine import Machine
from retro.screens.common.manual import help_for
from retro.screens.common.opening import open_game
from retro.screens.framework.app import App
from retro.screens.framework.open_request import OpenRequest
from retro.screens.framework.outside import Outside
from retro.storage.folder import FolderStore
from retro.storage.settings import Setting, Settings


def boot(
    args: Namespace,
    store: FolderStore,
    scripted: bool = False,
    fit: Callable[[Outside], Outside] = lambda outside: outside,
) -> Machine:
    game = GAMES.get(args.command)
    given: dict[Setting[Any], object] = {
        Settings.display: args.display,
        Settings.monitor: args.monitor,
        Settings.table: args.table,
        Settings.columns: args.columns,
    }
    flags = {each: value for each, value in given.items() if value}
    if args.look is not None:
        from retro.cli.looks import flags_for

        flags.update(flags_for(args.look, store))
    if game and args.mode in game.mode_flags:
        flags[game.mode_flags[args.mode][1]] = True
    guarded = not (args.keys or "").strip()
    outside = Outside(store, Random(args.seed), flags=flags, scripted=scripted, guarded=guarded)
    app = App(fit(outside), help_for)
    if game:
        open_game(app, game, OpenRequest(args.number, "today" if args.daily else args.mode))
    else:
        from retro.screens.start.menu import StartMenu

        app.push(StartMenu(app))
    return Machine(app)
