"""Where the cards of a column lie. A long one closes up, so that every face can still be read."""

from collections.abc import Sequence

from retro.engine.cards import Card
from retro.screens.cards.flight import Lying
from retro.screens.cards.sizes import CARD_HEIGHT, COVERED_ROWS, TALL_CARD_HEIGHT
from retro.textmode.geometry import REST, Rect


def top_and_columns(field: Rect, narrow: bool) -> tuple[Rect, Rect]:
    """The room for a row of small piles, and for the columns. The row between is for their keys."""
    margin = 1 if field.height > 21 else 0
    _, top, _, columns = field.split_rows(margin, 3 if narrow else 4, 1, REST)
    return top, columns


def fan(hidden: Sequence[Card], cards: Sequence[Card], room: Rect, name: str) -> list[Lying]:
    """As it grows, its last card gives up a row, and then each covered card its second.

    Next its hidden cards share one row. Then its last card shows only its name, and at worst its
    cards go two to a row.
    """
    if not cards:
        return []
    closed = len(hidden) + len(cards) - 1 + CARD_HEIGHT > room.height
    note = str(len(hidden)) if closed and len(hidden) > 1 else ""
    backs = [
        Lying(card, room.row(0 if closed else at), False, note=note, pile=name, fanned=True)
        for at, card in enumerate(hidden)
    ]
    room = room.below(min(len(hidden), 1) if closed else len(hidden))
    spare = room.height - (len(cards) - 1) - CARD_HEIGHT
    areas = _spread(len(cards), room, spare) if spare >= 0 else _squeezed(cards, room)
    faces = zip(cards, areas, strict=True)
    return [*backs, *(Lying(card, area, pile=name, fanned=True) for card, area in faces)]


def _spread(count: int, room: Rect, spare: int) -> list[Rect]:
    strips = max(0, count - 1 - spare)
    whole = room.below(strips).sized(
        room.width, TALL_CARD_HEIGHT if spare >= count else CARD_HEIGHT
    )
    return [
        *map(room.row, range(strips)),
        *(whole.moved(0, COVERED_ROWS * at) for at in range(count - strips)),
    ]


def _squeezed(cards: Sequence[Card], room: Rect) -> list[Rect]:
    """The pairs come last but one. Those cards are in order, so two Tens never share a row."""
    pairs = max(0, len(cards) - room.height)
    singles = len(cards) - 1 - 2 * pairs
    areas = [room.row(at) for at in range(singles)]
    for pair in range(pairs):
        first = cards[singles + 2 * pair]
        areas += room.row(singles + pair).split(max(len(first.name), room.width // 2), REST)
    return [*areas, room.row(singles + pairs)]
