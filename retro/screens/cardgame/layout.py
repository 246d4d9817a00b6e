"""Where the panels lie round a card game's own cards."""

from functools import cache
from typing import NamedTuple

from retro.screens.widgets.bars import LAMP_WIDTH
from retro.screens.widgets.keys import table_key_rows
from retro.textmode.geometry import REST, Rect

_SIDE_WIDTH, _OPTIONS_ROWS = 22, 14


class Panels(NamedTuple):
    # The cloth that is the game's own.
    field: Rect
    # The keys that work now. In forty columns there are buttons along the foot in its place.
    options: Rect
    scores: Rect
    # In forty columns, what stands in for `scores` during play. In eighty, any spare room.
    status: Rect
    lamp: Rect
    message: Rect


class Spot(NamedTuple):
    """Something that can be pointed at: what answers a click, and the row for its pointer."""

    area: Rect
    mark: Rect
    # The cell where it wears its key, if that is not at the end of the pointer's row.
    key_cell: Rect | None = None
    # What a screen reader calls it while no card lies there.
    name: str = ""
    # For a place within a pile, that pile's spot. The pointer rests only on piles.
    within: int | None = None
    # All that would move with it, if that is more than its `area`.
    run: Rect | None = None
    # Where a card can be put down on it, if that is more than its `area`.
    zone: Rect | None = None

    @classmethod
    def of_card(cls, card: Rect, gap: int = 0) -> "Spot":
        """The pointer is below the card, after `gap` rows for a label."""
        return cls(card, card.moved(0, card.height + gap).row(0))


class Areas(NamedTuple):
    panels: Panels
    # Where the cards are dealt from.
    deck: Spot
    # Where a card is dropped to play it, in a game where all go to one place.
    landing: Rect | None = None

    @property
    def shuffle(self) -> Rect:
        return self.panels.field.centered(self.deck.area.width, self.deck.area.height)


@cache
def usual_panels(bounds: Rect) -> Panels:
    if bounds.narrow:
        _, field, status, message, _ = bounds.split_rows(1, REST, 1, 2, table_key_rows(bounds))
        lamp = status.split(REST, LAMP_WIDTH)[1]
        return Panels(field, field.sized(0, 0), status, status, lamp, message)
    _, table, message = bounds.split_rows(1, REST, 1)
    field, side, _ = table.split(REST, _SIDE_WIDTH, 1)
    _, options, scores = side.split_rows(0 if bounds.short else 1, _OPTIONS_ROWS, REST)
    lamp = options.row(-1).centered(LAMP_WIDTH)  # During play the keys leave that row free.
    return Panels(field, options, scores, scores.sized(0, 0), lamp, message)
