"""How one card is drawn."""

from retro.engine.cards import RANK_LETTERS, SUIT_LETTERS, SUIT_SYMBOLS, Card
from retro.screens.canvas import Canvas
from retro.screens.golf.card_colors import CardLook
from retro.textmode.geometry import Rect

_BACK = ("▒░▒░▒", "░▒░▒░", "▒░▒░▒")
_ORNAMENTS = {"A": "·{}·", "J": "-{}-", "Q": "«{}»", "K": "≡{}≡"}


def card_name(card: Card) -> str:
    rank = RANK_LETTERS[card.rank - 1].replace("T", "10")
    return rank + SUIT_SYMBOLS[SUIT_LETTERS.index(card.suit)]


def paint_card(
    canvas: Canvas, area: Rect, card: Card | None, look: CardLook, covered: bool = False
) -> None:
    """None is a card lying face down. A covered card needs only its top two rows."""
    if card is None:
        inside = canvas.frame(area, look.back_border)
        for row, pattern in enumerate(_BACK):
            canvas.text(inside.row(row), pattern, look.pattern)
        return
    name, ink = card_name(card), look.inks[card.suit]
    inside = canvas.frame(area._replace(height=3) if covered else area, look.face_border)
    canvas.fill(inside, ink)
    # A border of another colour would crowd a rank that is hard against it.
    if canvas.has_color and ink >> 4 != look.face_border >> 4:
        inside = inside.inset(1)
    canvas.text(inside, name, ink)
    if not covered:
        canvas.centered(inside.row(1), _ORNAMENTS.get(name[0], "{}").format(name[-1]), ink)
        canvas.right_aligned(inside.row(2), name, ink)
