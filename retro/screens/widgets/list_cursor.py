"""The chosen item of a list."""

from functools import partial

from retro.screens.framework.layer import Binding


class ListCursor:
    def __init__(self, length: int, at: int = 0, wraps: bool = True) -> None:
        self.length, self.at, self._wraps = length, at, wraps

    def move(self, step: int) -> None:
        self.go_to(self.at + step)

    def go_to(self, at: int) -> None:
        self.at = at % self.length if self._wraps else max(0, min(at, self.length - 1))

    def page(self, size: int) -> range:
        """The items on show, when the list is cut into pages."""
        first = self.at - self.at % size
        return range(first, min(first + size, self.length))

    def bindings(self, text: str = "") -> list[Binding]:
        """Up and Down, which are listed if there is a `text` for them."""
        return [
            Binding("UP", partial(self.move, -1), text and "↑", repeats=True),
            Binding("DOWN", partial(self.move, 1), text and "↓", text, repeats=True, button=""),
        ]

    def page_bindings(self, size: int) -> list[Binding]:
        """The keys for a long list, which are listed if it has more than one page."""
        labels = ("PgUp", "PgDn", "Page") if self.length > size else ("", "", "")
        return [
            Binding("PGUP", partial(self.move, -size), labels[0], repeats=True, button="▲"),
            Binding(
                "PGDN", partial(self.move, size), labels[1], labels[2], repeats=True, button="▼"
            ),
            Binding("HOME", partial(self.go_to, 0)),
            Binding("END", partial(self.go_to, self.length - 1)),
        ]
