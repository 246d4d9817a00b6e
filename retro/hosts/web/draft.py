"""Text from a device's own keyboard, which reports what its field now holds and not its keys.

An input method rewrites what it has typed: `ni` becomes `你`, and a dead key's `´` becomes `é`.
"""

from collections.abc import Callable
from itertools import takewhile
from unicodedata import normalize

from retro.screens.framework.app import App
from retro.textmode import cp437
from retro.textmode.events import Key, typed


class Draft:
    """Keeps the screen's line of text in step with the field."""

    def __init__(self, app: App, send: Callable[[Key], None]) -> None:
        self._app, self._send = app, send
        # Each character of the field, and how many letters it put on the screen: 你 is Ni, and
        # a picture or one too many for the line is none.
        self._characters: list[tuple[str, int]] = []

    def forget(self) -> None:
        """The field has been emptied. What is on the screen stays."""
        self._characters.clear()

    def become(self, text: str) -> None:
        text, screen = normalize("NFC", text), self._app.top
        if not screen.takes_text:
            return
        alike = (new == old for new, (old, _) in zip(text, self._characters, strict=False))
        kept = sum(takewhile(bool, alike))
        for _ in range(sum(letters for _, letters in self._characters[kept:])):
            self._send(Key("BACKSPACE"))
        del self._characters[kept:]
        for character in text[kept:]:
            spelled = cp437.nearest(character)
            # One letter can answer a question. Several at once were pasted, and command nothing.
            keys = [typed(c) if len(text) == kept + 1 else Key("", c) for c in spelled]
            letters = sum(self._is_taken(key) for key in keys if self._app.top is screen)
            self._characters.append((character, letters))

    def _is_taken(self, key: Key) -> bool:
        before = self._line()
        self._send(key)
        return self._line() != before

    def _line(self) -> object:
        cells = self._app.canvas.cells
        return cells.cursor and (cells.cursor, cells.lines()[cells.cursor[1]])
