"""Which terminal this is, and how many colours it has, from terminfo and with nothing asked."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

# blessed reads this as it loads. Its own five seconds a question look like a hang.
os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "1")

from blessed import Terminal

# blessed begins by asking questions that some terminals print as junk. It knows that Apple's
# Terminal is one of those, and asks nothing of it.
_ASK_NOTHING = {"TERM_PROGRAM": "Apple_Terminal"}


@contextmanager
def _environment(changes: Mapping[str, str | None]) -> Iterator[None]:
    """For a while, with these variables set, or unset if they are None."""
    before = {name: os.environ.pop(name) for name in changes if name in os.environ}
    os.environ.update({name: value for name, value in changes.items() if value is not None})
    try:
        yield
    finally:
        for name in changes:
            os.environ.pop(name, None)
        os.environ.update(before)


def names_itself(terminal: Terminal) -> bool:
    """This does ask. Those that answer take true colour, though their TERM may claim less."""
    # blessed would take the variable's word for it, and the variable may be inherited.
    with _environment({"TERM_PROGRAM": None}):
        return terminal.get_software_version(force=True) is not None


def this_terminal() -> Terminal:
    term = os.environ.get("TERM", "")
    # To blessed, NO_COLOR also means no moving the cursor and no function keys.
    unheeded, kind = ["NO_COLOR"], None
    if term.startswith("screen") or "STY" in os.environ:
        # GNU screen, whatever terminal it runs in and adds to its name.
        kind = "screen-256color" if "256color" in term else "screen"
    if kind or term.startswith("linux"):
        unheeded.append("COLORTERM")  # It was inherited, or set for some other terminal.
    with _environment(dict.fromkeys(unheeded) | _ASK_NOTHING):
        return Terminal(kind)


def color_count(terminal: Terminal) -> int:
    number = terminal.number_of_colors
    if os.environ.get("NO_COLOR") or number < 8:
        return 0
    # Whatever calls itself plain xterm, as PuTTY and Docker do, has the bright colours too.
    return max(number, 16) if terminal.kind.startswith("xterm") else number
