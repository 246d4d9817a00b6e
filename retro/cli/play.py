"""retro, and retro with a game's name: in a window, in a terminal, or by script."""

import gc
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from retro.challenges import ChallengeError, read_challenge
from retro.cli import terminal
from retro.cli.arguments import UsageError
from retro.cli.backups import export_elsewhere, report_unsaved
from retro.cli.output import complain, explain, say
from retro.errors import RetroError
from retro.games import GAMES
from retro.hosts.machine import Machine
from retro.hosts.script import ScriptError, parse_script, run_script
from retro.screens.common.manual import help_for
from retro.screens.common.opening import open_game
from retro.screens.framework.app import App
from retro.screens.framework.open_request import OpenRequest
from retro.screens.framework.outside import Outside
from retro.screens.start.menu import StartMenu
from retro.storage.folder import FolderStore
from retro.storage.settings import Setting, Settings
from retro.textmode.cells import EIGHTY_COLUMNS, FORTY_COLUMNS
from retro.textmode.fit import FULL_TUBE, SIGNAL
from retro.textmode.video import photograph


def run(args: Namespace) -> int:
    if args.level and (game := GAMES.get(args.command)) and not game.levels:
        others = ", ".join(each.name for each in GAMES.values() if each.levels)
        raise UsageError(
            f"{game.title} has no levels. These have easy, medium, hard and any: {others}"
        )
    if getattr(args, "challenge", None) is not None:
        args.challenge = _code_for(args.command, args.challenge)
    store = FolderStore(args.folder)
    if args.keys is not None or args.dump or args.screenshot is not None:
        return _play_script(args, store)
    if terminal.is_chosen(args.terminal):
        return terminal.play(lambda fit: _start(args, store, fit=fit), _leave)
    gc.disable()  # All that the start makes is kept, so collecting would only cost it time.
    from retro.hosts.desktop.renewal import handed_over
    from retro.hosts.desktop.window import ABILITIES, Window

    handover = handed_over()
    machine = _start(
        args,
        store,
        fit=lambda outside: outside._replace(abilities=ABILITIES),
        reopen=handover.reopen if handover else None,
    )
    window = Window(machine, args.seed, args.scale, args.fullscreen, store.prepare, handover)
    gc.freeze()
    gc.enable()
    window.run(partial(explain, folder=args.folder), partial(_leave, machine.app))
    return 0


def _code_for(name: str, text: str) -> str:
    try:
        challenge = read_challenge(text)
    except ChallengeError as error:
        raise UsageError(f"argument --challenge: {error}") from None
    if challenge.game.name != name:
        raise UsageError(f"that challenge is for `retro {challenge.game.name}`, not {name}")
    return challenge.code


def _start(
    args: Namespace,
    store: FolderStore,
    scripted: bool = False,
    fit: Callable[[Outside], Outside] = lambda outside: outside,
    reopen: Callable[[App], None] | None = None,
) -> Machine:
    """`reopen` brings back the game that a window had open, in place of the one in `args`."""
    game = GAMES.get(args.command)
    given: dict[Setting[Any], object] = {
        Settings.display: args.display,
        Settings.monitor: args.monitor,
        Settings.table: args.table,
        Settings.columns: args.columns,
    }
    given |= {each.levels.setting: args.level for each in GAMES.values() if each.levels}
    flags = {each: value for each, value in given.items() if value}
    if args.look is not None:
        from retro.cli.looks import flags_for

        flags.update(flags_for(args.look, store))
    if game and args.mode in game.mode_flags:
        flags[game.mode_flags[args.mode][1]] = True
    guarded = not (args.keys or "").strip()
    outside = Outside(
        store,
        Random(args.seed),
        flags=flags,
        scripted=scripted,
        guarded=guarded,
        export_elsewhere=export_elsewhere,
    )
    app = App(fit(outside), help_for)
    if not game:
        app.push(StartMenu(app))
    if reopen:
        reopen(app)
    if game and not app.screens:
        mode = "today" if args.daily else args.mode
        open_game(app, game, OpenRequest(args.number, mode, challenge=args.challenge or ""))
    return Machine(app)


def _play_script(args: Namespace, store: FolderStore) -> int:
    try:
        events = parse_script(
            args.keys or "", FORTY_COLUMNS if args.columns == 40 else EIGHTY_COLUMNS
        )
    except ScriptError as error:
        raise UsageError(f"argument --keys: {error}") from None
    machine = _start(args, store, scripted=True)
    run_script(machine, events)
    if args.dump or args.screenshot is not None:
        machine.complete()
    machine.app.save_all()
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
    if machine.app.files.failures:
        report_unsaved(machine.app.files, rescue=False)
        return 1
    return 0


def _leave(app: App) -> None:
    """The window or the terminal is closing. A player who quit has already been told."""
    app.save_all()
    if app.files.failures and not app.finished:
        report_unsaved(app.files, rescue=True)
