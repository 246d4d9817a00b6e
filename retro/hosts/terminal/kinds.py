"""Which terminal this is, and how many colours it has, from terminfo and with nothing asked."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

# blessed reads this as it loads. Its own five seconds a question look like a hang.
os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "1")

from blessed import Terminal
from blessed._capabilities import TermcapResponse


class QuietTerminal(Terminal):
    """blessed would begin with questions that some terminals print as junk."""

    def __init__(self, kind: str | None) -> None:
        super().__init__(kind, _xtgettcap_data=TermcapResponse(supported=False))

    def detect_term_program(self, timeout: float = 0, force: bool = False) -> str:
        return ""

    def names_itself(self) -> bool:
        """This does ask. Those that answer take true colour, though their TERM may claim less."""
        with _without("TERM_PROGRAM"):  # blessed would take its word, and it may be inherited.
            return self.get_software_version() is not None


@contextmanager
def _without(*names: str) -> Iterator[None]:
    hidden = {name: os.environ.pop(name) for name in names if name in os.environ}
    try:
        yield
    finally:
        os.environ.update(hidden)


def this_terminal() -> QuietTerminal:
    term = os.environ.get("TERM", "")
    # To blessed, NO_COLOR also means no moving the cursor and no function keys.
    unheeded, kind = ["NO_COLOR"], None
    if term.startswith("screen") or "STY" in os.environ:
        # GNU screen, whatever terminal it runs in and adds to its name.
        kind = "screen-256color" if "256color" in term else "screen"
    if kind or term.startswith("linux"):
        unheeded.append("COLORTERM")  # It was inherited, or set for some other terminal.
    with _without(*unheeded):
        return QuietTerminal(kind)


def color_count(terminal: Terminal) -> int:
    number = terminal.number_of_colors
    if os.environ.get("NO_COLOR") or number < 8:
        return 0
    # Whatever calls itself plain xterm, as PuTTY and Docker do, has the bright colours too.
    return max(number, 16) if terminal.kind.startswith("xterm") else number
