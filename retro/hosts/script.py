"""Scripted play with no window: the words of --keys, through the same screens and files."""

import re
from collections.abc import Iterable

from retro.errors import RetroError
from retro.hosts.machine import Machine
from retro.textmode.cells import EIGHTY_COLUMNS
from retro.textmode.events import NAMED_KEYS, Click, Event, Key, typed
from retro.textmode.geometry import Rect


class ScriptError(RetroError):
    """A word of a script that names no key."""


def parse_script(script: str, bounds: Rect = EIGHTY_COLUMNS) -> list[Event]:
    return [_event(word, bounds) for word in script.split()]


def _event(word: str, bounds: Rect) -> Event:
    if click := re.fullmatch(r"(R?)CLICK:([0-9]{1,4}),([0-9]{1,4})", word, re.IGNORECASE):
        if not bounds.contains(int(click[2]), int(click[3])):
            last = f"{bounds.width - 1},{bounds.height - 1}"
            raise ScriptError(f"{word} is off the screen, which ends at {last}")
        return Click(int(click[2]), int(click[3]), right=bool(click[1]))
    chord = re.fullmatch(r"((?:ALT-|SHIFT-)*)(.+)", word, re.IGNORECASE)
    assert chord
    held, name = chord[1].upper(), chord[2]
    if len(name) == 1:
        key = typed(name.upper()[0] if "SHIFT" in held else name)
    elif name.upper() in NAMED_KEYS:
        key = Key(name.upper(), " " if name.upper() == "SPACE" else "")
    else:
        raise ScriptError(
            f"{word!r} is not a key: use one character, F1-F10, a name such as ENTER, "
            "or CLICK:col,row"
        )
    return key._replace(shift="SHIFT" in held, alt="ALT" in held)


def run_script(machine: Machine, events: Iterable[Event]) -> None:
    """Each event waits until all is at rest. Quitting ends the script."""
    machine.settle()
    for event in events:
        if machine.app.finished:
            break
        machine.send(event)
        machine.settle()
