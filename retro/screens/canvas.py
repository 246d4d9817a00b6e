"""What a screen paints on: cells by role, and the places that answer a click."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from retro.screens.theme import attribute_for
from retro.textmode.cells import COLUMNS, ROWS, Cells, Rect

Action: TypeAlias = Callable[[], object]
# A role, or an attribute byte where the player chose the colours.
Ink: TypeAlias = str | int

SINGLE, DOUBLE = "┌─┐│└┘", "╔═╗║╚╝"


class Target(NamedTuple):
    area: Rect
    action: Action
    right_button: bool


class Canvas:
    def __init__(self, has_color: bool) -> None:
        self.has_color = has_color
        self.cells = Cells()
        self.targets: list[Target] = []
        # What a screen reader should say about this page.
        self.announcement = ""

    def attribute(self, ink: Ink) -> int:
        return ink if isinstance(ink, int) else attribute_for(ink, self.has_color)

    def text(self, x: int, y: int, text: str, ink: Ink) -> int:
        """Returns the column after the text."""
        self.cells.put(x, y, text, self.attribute(ink))
        return x + len(text)

    def half_block(self, x: int, y: int, block: str, ink: Ink) -> None:
        """Half a cell in an ink's background colour, over what is there already."""
        behind = self.cells.attribute_at(x, y) & 0xF0 if self.has_color else 0
        self.text(x, y, block, behind | self.attribute(ink) >> 4)

    def tab(self, x: int, y: int, text: str, ink: Ink) -> None:
        """A text with half a cell of margin at each end."""
        self.half_block(x - 1, y, "▐", ink)
        self.half_block(self.text(x, y, text, ink), y, "▌", ink)

    def centered(self, area: Rect, y: int, text: str, ink: Ink) -> None:
        self.text(area.x + (area.width - len(text)) // 2, y, text, ink)

    def fill(self, area: Rect, ink: Ink, character: str = " ") -> None:
        row, attribute = character * area.width, self.attribute(ink)
        for y in range(area.y, area.bottom):
            self.cells.put(area.x, y, row, attribute)

    def frame(self, area: Rect, ink: Ink, lines: str = SINGLE) -> None:
        """A box with a blank inside."""
        top_left, across, top_right, down, bottom_left, bottom_right = tuple(lines)
        inside, attribute = area.width - 2, self.attribute(ink)
        self.cells.put(area.x, area.y, top_left + across * inside + top_right, attribute)
        for y in range(area.y + 1, area.bottom - 1):
            self.cells.put(area.x, y, down + " " * inside + down, attribute)
        bottom = bottom_left + across * inside + bottom_right
        self.cells.put(area.x, area.bottom - 1, bottom, attribute)

    def window(self, area: Rect, title: str, kind: str = "panel") -> None:
        """A titled box. `kind` is the family of roles: "panel" or "dialog"."""
        self.frame(area, f"{kind} frame", DOUBLE)
        if title:
            self.centered(area, area.y, f" {title} ", f"{kind} title")

    def rule(self, area: Rect, y: int, kind: str = "panel") -> None:
        """A line across a window."""
        self.text(area.x, y, "╟" + "─" * (area.width - 2) + "╢", f"{kind} frame")

    def shadow(self, area: Rect) -> None:
        """Sets a window off from what is behind it. Monochrome has no dim, so it clears a rim."""
        if not self.has_color:
            self.fill(Rect(area.x - 1, area.y, area.width + 2, area.height), "shadow")
            return
        attribute = self.attribute("shadow")
        beside = [(area.right + dx, y + 1) for y in range(area.y, area.bottom) for dx in range(2)]
        for x, y in (*beside, *((x, area.bottom) for x in range(area.x + 2, area.right))):
            if x < COLUMNS and y < ROWS:
                self.cells.attributes[y * COLUMNS + x] = attribute

    def target(self, area: Rect, action: Action, right_button: bool = False) -> None:
        """A later target lies over an earlier one, as its paint does."""
        self.targets.append(Target(area, action, right_button))
