"""Tells pasted text from typing, so that it never plays.

Most terminals mark where a paste begins and ends. From the others it is known by its speed.
"""

from itertools import groupby
from math import inf
from typing import NamedTuple

from retro.hosts.terminal.sequences import is_text

_BEGINS, _ENDS = "\x1b[200~", "\x1b[201~"
# Fingers don't press so many different keys at once, and a held key isn't bunched so thickly.
_FEWEST_CHANGES, _LONGEST_BUNCH = 4, 64
# How long the rest may take. Only more in bulk renews this, so that trying the keys can't.
_MARKED_SECONDS, _UNMARKED_SECONDS, _BULK = 1.5, 0.15, 16
_MOST_KEPT = 10_000


class Paste(NamedTuple):
    text: str
    marked: bool

    @property
    def may_be_a_command(self) -> bool:
        """One line and its Enter, which a slow network may have bunched as they were typed."""
        return not self.marked and self.text.endswith("\n") and self.text[:-1].isprintable()


def _is_burst(text: str) -> bool:
    return len(text) > _LONGEST_BUNCH or len(list(groupby(text))) >= _FEWEST_CHANGES


class Pastes:
    """Passes on each key's own character or sequence, and each paste as a whole."""

    def __init__(self) -> None:
        self._begun: Paste | None = None
        # When what has begun is taken to be over.
        self.deadline = inf

    def feed(self, pieces: list[str], now: float) -> list[str | Paste]:
        """`pieces` arrived together. With none, this only looks at the time."""
        found: list[str | Paste] = []
        if not any(len(piece) >= _BULK for piece in pieces) and now >= self.deadline:
            found += self._finish()
        for piece in pieces:
            if piece == _BEGINS:
                found += self._finish()
                self._begun, self.deadline = Paste("", marked=True), now + _MARKED_SECONDS
            elif piece == _ENDS:
                found += self._finish()
            elif not is_text(piece):
                if not (self._begun and self._begun.marked):
                    found += [*self._finish(), piece]
            elif self._begun or _is_burst(piece):
                self._add(piece, now)
            else:
                found += piece
        return found

    def _add(self, more: str, now: float) -> None:
        text, marked = self._begun or ("", False)
        if not self._begun or len(more) >= _BULK:
            self.deadline = now + (_MARKED_SECONDS if marked else _UNMARKED_SECONDS)
        self._begun = Paste((text + more)[:_MOST_KEPT], marked)

    def _finish(self) -> list[Paste]:
        paste, self._begun, self.deadline = self._begun, None, inf
        if not paste:
            return []
        return [paste._replace(text=paste.text.replace("\r\n", "\n").replace("\r", "\n"))]
