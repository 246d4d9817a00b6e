"""Playing in the terminal that the command was typed in: when to, and how it starts and ends."""

import os
import sys
from collections.abc import Callable

from retro.errors import RetroError
from retro.hosts.desktop.requirements import require_display
from retro.hosts.machine import Machine
from retro.screens.framework.app import App
from retro.screens.framework.outside import Abilities, Outside
from retro.storage.settings import Settings

ABILITIES = Abilities(restores_size=False, copies_links=True, passes_every_key=False)
# A shell reports a signal's end as this plus its number, which is 1 for a hang-up.
_SIGNALLED = 128


def _has_terminal() -> bool:
    return os.isatty(0) and os.isatty(1) and os.environ.get("TERM") != "dumb"


def is_chosen(asked_for: bool) -> bool:
    """The terminal, or else a window. It is an error if the one that is needed can't be had."""
    if asked_for:
        if not _has_terminal():
            raise RetroError(
                "--terminal needs a terminal for its input and output, and not a dumb one. "
                "Over SSH, use ssh -t"
            )
        return True
    try:
        require_display()
    except RetroError:
        if _has_terminal():
            return True
        raise
    # These systems always have a display, but it is not where an SSH user is sitting.
    return sys.platform in ("win32", "darwin") and "SSH_TTY" in os.environ and _has_terminal()


def play(
    start: Callable[[Callable[[Outside], Outside]], Machine], leave: Callable[[App], None]
) -> int:
    """`start` makes the machine, given a function that fits its `Outside` to this terminal."""
    from retro.hosts.terminal.console import Console, HungUpError
    from retro.hosts.terminal.host import TerminalHost
    from retro.hosts.terminal.painter import room_in
    from retro.hosts.terminal.signals import Signals

    def fit(outside: Outside) -> Outside:
        flags = dict(outside.flags)
        if not console.colors.number:
            flags[Settings.display] = "white"
        return outside._replace(abilities=ABILITIES, bounds=room_in(console.size), flags=flags)

    signals = Signals()
    try:
        with signals.noted():
            console = Console()
            machine = start(fit)
            try:
                TerminalHost(machine, console, signals).run()
            finally:
                leave(machine.app)
    except HungUpError:
        return _SIGNALLED + (signals.ending or 1)
    return _SIGNALLED + signals.ending if signals.ending else 0
