"""Cuts a terminal's input into runs of text, controls and whole sequences, however it arrives.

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
      | \[[0-9]+\$                   # rxvt's Shift with Delete, Home and the like
      | \[(?![M[])[ -?]*[@-~]        # most keys, and the mouse
      | O[0-9;]*[@-~]                # arrows, F1-F4 and the keypad
      | P[01>][^\x1b]*\x1b\\         # a late answer to a question
    )""",
    re.VERBOSE,
)
_BEGUN = re.compile(
    rb"\x1b(?:\[M[^\x1b]{0,2}|\[\[|\[(?![0-9]+\$)[ -?]*|O[0-9;]*|P[01>][^\x1b]*\x1b?)?"
)
_WITH_ALT = re.compile(rb"\x1b[^\x1b\x80-\xff]")
# For Alt, rxvt and macOS's Terminal put another Esc before a key's own sequence.
_ALT_AND_SEQUENCE = re.compile(rb"\x1b\x1b[\[O][0-9]{0,2}[A-LP-Sa-d~$^@]")
_ALT_AND_BEGUN = re.compile(rb"\x1b\x1b(?:[\[O][0-9]{0,2})?")
_CONTROLS = "\x00-\x08\x0b\x0c\x0e-\x1f\x7f"
_TEXT, _TEXT_BYTES = re.compile(f"[^{_CONTROLS}]"), re.compile(f"[^{_CONTROLS}]+".encode())
# Nobody types the start of a sequence, so its end is worth a long wait.
_REST_SECONDS = 2.0


def is_text(piece: str) -> bool:
    """Whether it is characters, with their tabs and line ends, and not a control or a sequence."""
    return bool(_TEXT.match(piece))


class Sequences:
    """An Esc is the key once `escape_seconds` have passed with nothing to continue it."""

    def __init__(self, encoding: str, escape_seconds: float) -> None:
        self._decoder = codecs.getincrementaldecoder(encoding)("ignore")
        self._escape_seconds = escape_seconds
        self._begun = b""
        # When to stop waiting for the rest of what has begun.
        self.deadline = inf

    @property
    def _only_escapes(self) -> bool:
        return not self._begun.strip(b"\x1b")

    def feed(self, data: bytes, now: float) -> list[str]:
        found = []
        if self._only_escapes and data[:1] not in b"[O":
            # Alt and its letter are sent together, so these were two keys.
            found, self._begun = [ESC] * len(self._begun), b""
        data, at = self._begun + data, 0
        while at < len(data):
            if _BEGUN.fullmatch(data, at) or _ALT_AND_BEGUN.fullmatch(data, at):
                break
            piece, at = self._cut(data, at)
            if piece:
                found.append(piece)
        self._begun = data[at:]
        patience = self._escape_seconds if self._only_escapes else _REST_SECONDS
        self.deadline = now + patience if self._begun else inf
        return found

    def _cut(self, data: bytes, at: int) -> tuple[str, int]:
        """The piece that starts here, and where it ends. A broken sequence is empty."""
        if text := _TEXT_BYTES.match(data, at):
            return self._decoder.decode(text[0]), text.end()
        if whole := _WHOLE.match(data, at) or _ALT_AND_SEQUENCE.match(data, at):
            return whole[0].decode("latin-1"), whole.end()
        if (broken := _BEGUN.match(data, at)) and len(broken[0]) > 1:
            return "", broken.end()
        if chord := _WITH_ALT.match(data, at):
            return chord[0].decode("ascii"), chord.end()
        return chr(data[at]), at + 1

    def silence(self, now: float) -> list[str]:
        """Nothing has arrived, up to now."""
        if now < self.deadline:
            return []
        found = [ESC] * len(self._begun) if self._only_escapes else []
        self._begun, self.deadline = b"", inf
        return found
