"""Where everything lies on Golf's table. Painting, clicks and animation all read this."""

from functools import cache
from typing import NamedTuple

from retro.engine.golf.rules import COLUMN_HEIGHT, COLUMNS
from retro.textmode.geometry import REST, Rect

CARD_WIDTH, CARD_HEIGHT = 7, 5
# In forty columns.
NARROW_CARD_WIDTH = 5
# The rows of a covered card that show.
_SHOWING = 2


class Layout(NamedTuple):
    # The seven columns, with their numbers above and the pointer below.
    field: Rect
    deck: Rect
    base: Rect
    options: Rect
    scorecard: Rect
    message: Rect

    def column(self, column: int) -> Rect:
        """Columns count from 1, as moves do."""
        return self.field.after(1 + (column - 1) * (CARD_WIDTH + 1)).split(CARD_WIDTH)[0]

    def card(self, column: int, depth: int) -> Rect:
        return self.column(column).below(1 + _SHOWING * depth).sized(CARD_WIDTH, CARD_HEIGHT)


@cache
def layout_for(bounds: Rect) -> Layout:
    field_height = 1 + _SHOWING * (COLUMN_HEIGHT - 1) + CARD_HEIGHT + 1
    _, upper, lower, message = bounds.split_rows(1, field_height, REST, 1)
    field, options, _ = upper.split(1 + COLUMNS * (CARD_WIDTH + 1), REST, 1)
    piles, scorecard, _ = lower.split(29, REST, 1)
    deck = piles.below(1).after(5).sized(CARD_WIDTH, CARD_HEIGHT)
    return Layout(field, deck, deck.moved(12), options.below(1), scorecard, message)
