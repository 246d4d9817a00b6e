"""One line of typed text."""

from collections.abc import Callable

from retro.screens.framework.layer import Binding
from retro.textmode import cp437
from retro.textmode.events import Key

_DIAL = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 "


class TextField:
    """An `offered` text is replaced by the first character typed, and kept by any edit."""

    def __init__(
        self, limit: int, offered: str = "", allows: Callable[[str], bool] = str.isprintable
    ) -> None:
        self.limit, self.allows = limit, allows
        self.set(offered)
        self.offered = bool(offered)

    def set(self, text: str) -> None:
        self.text, self.at, self.offered = text, len(text), False

    def bindings(self) -> list[Binding]:
        return [
            Binding("BACKSPACE", lambda: self._splice(self.at - 1, self.at), repeats=True),
            Binding("DELETE", self._delete, repeats=True),
            Binding("LEFT", lambda: self._move(self.at - 1), repeats=True),
            Binding("RIGHT", lambda: self._move(self.at + 1), repeats=True),
            Binding("HOME", lambda: self._move(0)),
            Binding("END", lambda: self._move(len(self.text))),
        ]

    def dial_bindings(self) -> list[Binding]:
        """For a gamepad, as at an arcade: Up and Down turn the character at the cursor."""
        return [
            Binding("UP", lambda: self._dial(1), repeats=True),
            Binding("DOWN", lambda: self._dial(-1), repeats=True),
            Binding("F9", self._erase, pad="X"),
        ]

    def _dial(self, step: int) -> None:
        if self.offered:
            self.set("")
        dial, at = "".join(filter(self.allows, _DIAL)), min(self.at, self.limit - 1)
        now = dial.find(self.text[at].upper()) if at < len(self.text) else -(step > 0)
        self._splice(at, at + 1, dial[(now + step) % len(dial)])
        self._move(at)

    def _erase(self) -> None:
        self.at = max(0, min(self.at, len(self.text) - 1))
        self._delete()

    def type(self, key: Key) -> None:
        if key.alt or not key.text:
            return
        if self.offered:  # Even by something that can't be shown: the offer was not wanted.
            self.set("")
        spelled = "".join(filter(self.allows, "".join(map(cp437.nearest, key.text))))
        # AZERTY's digits need Shift.
        for character in spelled or (key.name if key.name.isascii() and key.name.isdigit() else ""):
            self._insert(character)

    def _insert(self, character: str) -> None:
        if len(self.text) < self.limit:
            self._splice(self.at, self.at, character)

    def _delete(self) -> None:
        if self.offered:
            self.set("")
        self._splice(self.at, self.at + 1)

    def _splice(self, start: int, stop: int, text: str = "") -> None:
        start = max(start, 0)
        self.text = self.text[:start] + text + self.text[stop:]
        self._move(start + len(text))

    def _move(self, to: int) -> None:
        self.at, self.offered = max(0, min(to, len(self.text))), False
