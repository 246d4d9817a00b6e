"""Finds words, cards and pictures that a screen paints and then paints over."""

import sys

from retro.screens.framework.canvas import Canvas
from retro.textmode import cp437

# These cover things on purpose. Each is the name of a function that paints.
ON_A_CARD = {
    *("paint_card", "paint_rim"),  # Cards lie on each other.
    "_paint_sides",  # A lit card's margins.
    "overlay",  # A finale's ball, on its picture.
}
ON_ANYTHING = {
    *("_paint_ending", "_paint_result_card"),  # A result takes the place of the table.
}
# A small card has its pointer and notes on its bottom edge. The pointer also stands in for a
# column's number.
ON_A_FOOT = {"paint_pointer", "paint_expected", "paint_in_play", "_paint_note", "paint_worn_keys"}


def _painters():
    frame, names = sys._getframe(), set()
    while frame:
        names.add(frame.f_code.co_name)
        frame = frame.f_back
    return names


class WatchedCanvas(Canvas):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        # For each cell that must stay as it is: what is there, and whether it is a card's foot.
        self._owners = {}
        self.overlaps = set()

    def _write(self, x, y, art):
        for column, character in enumerate(art, x):
            if (column, y) not in self._owners or self.cells.character_at(column, y) == character:
                continue
            owner, is_foot = self._owners.pop((column, y))
            allowed = ON_ANYTHING | (ON_A_CARD if owner == "a card" else set())
            if not _painters() & (allowed | (ON_A_FOOT if is_foot else set())):
                self.overlaps.add(f"{art!r} is over {owner} in row {y}")

    def draw(self, x, y, art, ink):
        self._write(x, y, art)
        super().draw(x, y, art, ink)

    def _repeat(self, x, y, art, attribute, height):
        for row in range(y, y + height):
            self._write(x, row, art)
        super()._repeat(x, y, art, attribute, height)

    def stamp(self, area, rows):
        for y, (codes, _) in enumerate(rows, area.y):
            self._write(area.x, y, cp437.decode(codes))
        super().stamp(area, rows)
        for y in range(area.y, area.bottom):
            for x in range(area.x, area.right):
                self._owners[x, y] = "a card", y == area.bottom - 1

    def text(self, area, text, ink):
        rest = super().text(area, text, ink)
        painters = _painters()
        owner = "a card" if "paint_card" in painters else repr(text)
        for x, character in enumerate(text[: area.width], area.x):
            if character.isalnum() or character in "♠♥♦♣↑█▀▄":
                self._owners[x, area.y] = (
                    owner,
                    bool({"paint_in_play", "paint_worn_keys"} & painters),
                )
        return rest


def overlaps_on(player):
    """Within each screen that shows. A dialog may cover the screen behind it."""
    app, found = player.app, set()
    for screen in app._showing:
        canvas = WatchedCanvas(app.bounds, app.display.adapter.has_color)
        screen.paint(canvas)
        found |= canvas.overlaps
    return found
