"""The sizes of cards, in cells."""

from retro.textmode.geometry import Rect

CARD_WIDTH, CARD_HEIGHT = 7, 5
# It has room for a court card's head, or in a frame for a row of index above the picture.
TALL_CARD_HEIGHT = 6
# In forty columns.
NARROW_CARD_WIDTH = 5
# Within a frame.
INSIDE_WIDTH, INSIDE_HEIGHT = INSIDE = 5, 3
NARROW_INSIDE = 3, 3
# The rows that show of a card under the next in its column. The first is enough to name it.
COVERED_ROWS = 2


def foot_of(card: Rect) -> Rect:
    """The row for a note or a pointer. Small cards leave no row between them, but their edge."""
    return card.row(-1).moved(0, card.height >= CARD_HEIGHT)
