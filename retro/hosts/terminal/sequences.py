"""Cuts a terminal's input into whole characters and escape sequences, however it arrives.

blessed's own reader hands over the tail of a sequence that it doesn't know as typing, and here
the digits of such a tail would play cards.
"""

import codecs
import re
from math import inf

ESC = "\x1b"
_WHOLE = re.compile(
    rb"""\x1b(?:
        \[M[^\x1b]{3}                # the mouse, in its oldest form
      | \[\[[A-E]                    # F1-F5 on the Linux console
      | \[(?![M[])[ -?]*[@-~]        # most keys, and the mouse
      | O[0-9;]*[@-~]                # arrows, F1-F4 and the keypad
      | P[01>][^\x1b]*\x1b\\         # a late answer to one of blessed's questions
    )""",
    re.VERBOSE,
)
_BEGUN = re.compile(rb"\x1b(?:\[M[^\x1b]{0,2}|\[\[|\[[ -?]*|O[0-9;]*|P[01>][^\x1b]*\x1b?)?")
_WITH_ALT = re.compile(rb"\x1b[^\x1b\x80-\xff]")
# Nobody types the start of a sequence, so its end is worth a long wait.
_REST_SECONDS = 2.0


class Sequences:
    """An Esc is the key once `escape_seconds` have passed with nothing to continue it."""

    def __init__(self, encoding: str, escape_seconds: float) -> None:
        self._decoder = codecs.getincrementaldecoder(encoding)("ignore")
        self._escape_seconds = escape_seconds
        self._begun = b""
        # When to stop waiting for the rest of what has begun.
        self.deadline = inf

    def feed(self, data: bytes, now: float) -> list[str]:
        found = []
        if self._begun == b"\x1b" and data[:1] not in b"[O":
            # Alt and its letter are sent together, so these were two keys.
            found, self._begun = [ESC], b""
        data, at = self._begun + data, 0
        while at < len(data) and not _BEGUN.fullmatch(data, at):
            if whole := _WHOLE.match(data, at):
                found.append(whole[0].decode("latin-1"))
                at = whole.end()
            elif (broken := _BEGUN.match(data, at)) and len(broken[0]) > 1:
                at = broken.end()
            elif chord := _WITH_ALT.match(data, at):
                found.append(chord[0].decode("ascii"))
                at = chord.end()
            else:
                found += self._decoder.decode(data[at : at + 1])
                at += 1
        self._begun = data[at:]
        patience = self._escape_seconds if len(self._begun) == 1 else _REST_SECONDS
        self.deadline = now + patience if self._begun else inf
        return found

    def silence(self, now: float) -> list[str]:
        """Nothing has arrived, up to now."""
        if now < self.deadline:
            return []
        begun, self._begun, self.deadline = self._begun, b"", inf
        return [ESC] if begun == b"\x1b" else []
