"""What a screen paints on: cells by role, and the places that answer a click."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from retro.screens.framework.roles import PANEL, Role, Style
from retro.screens.framework.theme import BRIGHT, attribute_for
from retro.textmode.cells import Cells, Row
from retro.textmode.geometry import Rect

Action: TypeAlias = Callable[[], object]
# A role, or an attribute byte where the player chose the colours.
Ink: TypeAlias = Role | int

SINGLE, DOUBLE = "┌─┐│└┘", "╔═╗║╚╝"


class Target(NamedTuple):
    area: Rect
    action: Action
    right_button: bool = False
    # What the player sees there. A doubled click is dropped if this has changed in between.
    shows: object = None
    # It can't be taken back at no cost, so neither a near miss nor a doubled tap reaches it.
    costly: bool = False
    # It is a card, which has its half of the gap between it and the next.
    shares_gaps: bool = False

    def is_still(self, earlier: "Target | None") -> bool:
        return earlier is not None and (self.area, self.shows) == (earlier.area, earlier.shows)


class Canvas:
    """Words go into the first row of an area, and are cut at its edge."""

    def __init__(self, bounds: Rect, has_color: bool) -> None:
        self.bounds, self.has_color = bounds, has_color
        self.cells = Cells(bounds)
        self.targets: list[Target] = []
        # What a screen reader should say about this screen.
        self.announcement = ""
        # Each text that was cut for want of room. The tests require that there are none.
        self.overflows: list[str] = []
        # Attributes that the player's look gives to some roles, in place of the theme's.
        self.overrides: dict[Role, int] = {}

    def attribute(self, ink: Ink) -> int:
        if isinstance(ink, int):
            return ink
        return self.overrides[ink] if ink in self.overrides else attribute_for(ink, self.has_color)

    def draw(self, x: int, y: int, art: str, ink: Ink) -> None:
        """A piece of a picture, which only the screen's edge can cut."""
        if not self.cells.put(x, y, art, self.attribute(ink)):
            self.overflows.append(art)

    def text(self, area: Rect, text: str, ink: Ink) -> Rect:
        """Returns the part of the area after the text."""
        room = area.width if area.height else 0
        if len(text) > room:
            self.overflows.append(text)
        if text and room:
            self.draw(area.x, area.y, text[:room], ink)
        return area.after(len(text))

    def centered(self, area: Rect, text: str, ink: Ink) -> None:
        self.text(area.centered(len(text)), text, ink)

    def right_aligned(self, area: Rect, text: str, ink: Ink) -> None:
        self.text(area.after(max(0, area.width - len(text))), text, ink)

    def half_block(self, x: int, y: int, block: str, ink: Ink) -> None:
        """Half a cell in an ink's background colour, over what is there already."""
        over_color = self.has_color and self.bounds.contains(x, y)
        behind = self.cells.attribute_at(x, y) & 0xF0 if over_color else 0
        self.draw(x, y, block, behind | self.attribute(ink) >> 4)

    def overlay(self, x: int, y: int, sign: str, color: int) -> None:
        """A sign in a CGA colour, on whatever colour its cell shows. In monochrome it is bright."""
        behind = self.cells.attribute_at(x, y)
        ground = behind & 15 if self.cells.character_at(x, y) == "█" else behind >> 4
        self.draw(x, y, sign, ground << 4 | color if self.has_color else BRIGHT)

    def stamp(self, area: Rect, rows: Sequence[Row]) -> None:
        """A picture that was painted earlier. It must fit on the screen."""
        self.cells.put_rows(area.x, area.y, rows)

    def tab(self, area: Rect, text: str, ink: Ink) -> None:
        """A text with half a cell of margin at each end."""
        self.half_block(area.x - 1, area.y, "▐", ink)
        self.half_block(self.text(area, text, ink).x, area.y, "▌", ink)

    def fill(self, area: Rect, ink: Ink, character: str = " ") -> None:
        self._repeat(area.x, area.y, character * area.width, self.attribute(ink), area.height)

    def _repeat(self, x: int, y: int, art: str, attribute: int, height: int) -> None:
        if not self.cells.fill(x, y, art, attribute, height):
            self.overflows.append(art)

    def frame(self, area: Rect, ink: Ink, lines: str = SINGLE) -> Rect:
        """A box with a blank inside, which is returned."""
        top_left, across, top_right, down, bottom_left, bottom_right = tuple(lines)
        inside, attribute = area.width - 2, self.attribute(ink)
        self.draw(area.x, area.y, top_left + across * inside + top_right, attribute)
        self._repeat(area.x, area.y + 1, down + " " * inside + down, attribute, area.height - 2)
        self.draw(area.x, area.bottom - 1, bottom_left + across * inside + bottom_right, attribute)
        return area.inset(1, 1)

    def window(self, area: Rect, title: str, style: Style = PANEL) -> Rect:
        """A titled box. Returns its inside."""
        inside = self.frame(area, style.frame, DOUBLE)
        if title:
            self.centered(area.inset(1), f" {title} ", style.title)
        return inside

    def rule(self, row: Rect, style: Style = PANEL) -> None:
        """A line along a row of a window's inside, joined to its frame."""
        self.text(row.inset(-1), "╟" + "─" * row.width + "╢", style.frame)

    def shadow(self, area: Rect) -> None:
        """Sets a window off from what is behind it. Monochrome has no dim, so it clears a rim."""
        attribute, cells = self.attribute("shadow"), self.cells
        if not self.has_color:
            for y in range(area.y, area.bottom):
                cells.put(area.x - 1, y, " " * (area.width + 2), attribute)
            return
        beside = [(area.right + dx, y + 1) for y in range(area.y, area.bottom) for dx in range(2)]
        for x, y in (*beside, *((x, area.bottom) for x in range(area.x + 2, area.right))):
            if self.bounds.contains(x, y):
                cells.attributes[y * cells.width + x] = attribute

    def target(
        self,
        area: Rect,
        action: Action,
        right_button: bool = False,
        shows: object = None,
        costly: bool = False,
        shares_gaps: bool = False,
    ) -> None:
        """A later target lies over an earlier one, as its paint does."""
        self.targets.append(Target(area, action, right_button, shows, costly, shares_gaps))
