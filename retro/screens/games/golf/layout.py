"""Where everything lies on Golf's table. Painting, clicks and animation all read this."""

from functools import cache
from typing import NamedTuple

from retro.engine.golf.rules import COLUMN_HEIGHT, COLUMNS
from retro.screens.cardgame.layout import Panels
from retro.screens.cards.sizes import (
    CARD_HEIGHT,
    CARD_WIDTH,
    COVERED_ROWS,
    NARROW_CARD_WIDTH,
    TALL_CARD_HEIGHT,
)
from retro.screens.widgets.bars import LAMP_WIDTH
from retro.screens.widgets.keys import table_key_rows
from retro.textmode.geometry import REST, Rect

_FAN_ROWS = COVERED_ROWS * (COLUMN_HEIGHT - 1)
_SCORECARD_ROWS = 7


class Layout(NamedTuple):
    first_card: Rect
    # From one column to the next.
    pitch: int
    numbers: Rect
    deck: Rect
    base: Rect
    # Where the pointer and the caddie's figure go for the deck.
    deck_mark: Rect
    panels: Panels

    def card(self, column: int, depth: int) -> Rect:
        """Columns count from 1, as moves do."""
        return self.first_card.moved((column - 1) * self.pitch, COVERED_ROWS * depth)

    def column(self, column: int) -> Rect:
        last = self.card(column, COLUMN_HEIGHT - 1)
        top = self.panels.field.y
        return last._replace(y=top, height=last.bottom + 1 - top)

    def number(self, column: int) -> Rect:
        return self.card(column, 0)._replace(y=self.numbers.y, height=1)


@cache
def layout_for(bounds: Rect) -> Layout:
    """The cards are tall unless a terminal is short of rows."""
    height = CARD_HEIGHT if bounds.short else TALL_CARD_HEIGHT
    return (_narrow if bounds.narrow else _wide)(bounds, height)


def _wide(bounds: Rect, height: int) -> Layout:
    _, upper, lower, message = bounds.split_rows(1, REST, _SCORECARD_ROWS, 1)
    field, side, _ = upper.split(1 + COLUMNS * (CARD_WIDTH + 1), REST, 1)
    piles, scorecard, _ = lower.split(29, REST, 1)
    # Under the deck come its count, and then its mark.
    deck = piles.after(5).sized(CARD_WIDTH, CARD_HEIGHT)
    # The numbers have a row above the columns if there is one to spare, or share the pointer's.
    spare = 1 if field.height > _FAN_ROWS + height + 1 else 0
    return Layout(
        first_card=field.below(spare).after(1).sized(CARD_WIDTH, height),
        pitch=CARD_WIDTH + 1,
        numbers=field.row(0 if spare else -1),
        deck=deck,
        base=deck.moved(12).sized(CARD_WIDTH, height),
        deck_mark=deck.moved(0, CARD_HEIGHT + 1).row(0),
        panels=Panels(
            field=field,
            options=side if bounds.short else side.below(1),
            scores=scorecard,
            # During play the keys leave these rows free.
            status=side.split_rows(REST, 4)[1],
            lamp=scorecard.inset(2, 1).split(REST, LAMP_WIDTH)[1].row(0),
            message=message,
        ),
    )


def _narrow(bounds: Rect, height: int) -> Layout:
    _, field, lower, message, _ = bounds.split_rows(1, REST, CARD_HEIGHT, 2, table_key_rows(bounds))
    columns = field.centered(COLUMNS * NARROW_CARD_WIDTH)
    _, deck, _, base, _, status = lower.split(1, NARROW_CARD_WIDTH, 1, NARROW_CARD_WIDTH, 1, REST)
    return Layout(
        first_card=columns.sized(NARROW_CARD_WIDTH, height),
        pitch=NARROW_CARD_WIDTH,
        # They share the pointer's row.
        numbers=field.row(_FAN_ROWS + height),
        deck=deck,
        base=base,
        deck_mark=deck.row(-1),
        panels=Panels(
            field=field,
            options=field.sized(0, 0),
            scores=lower,
            status=status,
            lamp=status.row(1).centered(LAMP_WIDTH),
            message=message,
        ),
    )
