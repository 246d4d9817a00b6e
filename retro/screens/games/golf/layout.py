"""Where everything lies on Golf's table. Painting, clicks and animation all read this."""

from functools import cache
from typing import NamedTuple

from retro.engine.golf.rules import COLUMN_HEIGHT, COLUMNS
from retro.screens.cardgame.layout import Panels
from retro.screens.cards.faces import CARD_HEIGHT, CARD_WIDTH, NARROW_CARD_WIDTH
from retro.screens.widgets.bars import LAMP_WIDTH
from retro.screens.widgets.buttons import BUTTON_ROWS
from retro.textmode.geometry import REST, Rect

# The rows of a covered card that show.
_SHOWING = 2
_COLUMN_ROWS = _SHOWING * (COLUMN_HEIGHT - 1) + CARD_HEIGHT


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
        return self.first_card.moved((column - 1) * self.pitch, _SHOWING * depth)

    def column(self, column: int) -> Rect:
        field = self.panels.field
        return self.card(column, 0)._replace(y=field.y, height=field.height)

    def number(self, column: int) -> Rect:
        return self.card(column, 0)._replace(y=self.numbers.y, height=1)


@cache
def layout_for(bounds: Rect) -> Layout:
    return _narrow(bounds) if bounds.narrow else _wide(bounds)


def _wide(bounds: Rect) -> Layout:
    _, upper, lower, message = bounds.split_rows(1, _COLUMN_ROWS + 2, REST, 1)
    field, options, _ = upper.split(1 + COLUMNS * (CARD_WIDTH + 1), REST, 1)
    piles, scorecard, _ = lower.split(29, REST, 1)
    # Under the deck come its count, and then its mark. Twenty-four rows leave no margin above.
    deck = (
        piles.below(min(1, piles.height - CARD_HEIGHT - 2)).after(5).sized(CARD_WIDTH, CARD_HEIGHT)
    )
    return Layout(
        first_card=field.below(1).after(1).sized(CARD_WIDTH, CARD_HEIGHT),
        pitch=CARD_WIDTH + 1,
        numbers=field.row(0),
        deck=deck,
        base=deck.moved(12),
        deck_mark=deck.moved(0, CARD_HEIGHT + 1).row(0),
        panels=Panels(
            field=field,
            options=options.below(1),
            scores=scorecard,
            status=scorecard.sized(0, 0),
            lamp=scorecard.inset(2, 1).split(REST, LAMP_WIDTH)[1].row(0),
            message=message,
        ),
    )


def _narrow(bounds: Rect) -> Layout:
    _, field, lower, message, _ = bounds.split_rows(1, REST, CARD_HEIGHT, 2, BUTTON_ROWS)
    # With only twenty-four rows, the numbers share the pointer's.
    roomy = field.height > _COLUMN_ROWS + 1
    columns = field.centered(COLUMNS * NARROW_CARD_WIDTH).below(roomy)
    _, deck, _, base, _, status = lower.split(1, NARROW_CARD_WIDTH, 1, NARROW_CARD_WIDTH, 1, REST)
    return Layout(
        first_card=columns.sized(NARROW_CARD_WIDTH, CARD_HEIGHT),
        pitch=NARROW_CARD_WIDTH,
        numbers=field.row(0 if roomy else -1),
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
