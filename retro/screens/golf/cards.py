"""How one card is drawn."""

from retro.engine.golf.cards import RANK_LETTERS, SUIT_LETTERS, SUIT_SYMBOLS, Card
from retro.screens.canvas import Canvas
from retro.screens.golf.card_colors import CardLook
from retro.screens.widgets.motion import Point
from retro.textmode.cells import Rect

CARD_WIDTH, CARD_HEIGHT = 7, 5
_BACK = ("▒░▒░▒", "░▒░▒░", "▒░▒░▒")
_ORNAMENTS = {"A": "·{}·", "J": "-{}-", "Q": "«{}»", "K": "≡{}≡"}


def card_name(card: Card) -> str:
    rank = RANK_LETTERS[card.rank - 1].replace("T", "10")
    return rank + SUIT_SYMBOLS[SUIT_LETTERS.index(card.suit)]


def card_area(at: Point) -> Rect:
    return Rect(*at, CARD_WIDTH, CARD_HEIGHT)


def paint_card(
    canvas: Canvas, at: Point, card: Card | None, look: CardLook, covered: bool = False
) -> None:
    """None is a card lying face down. A covered card needs only its top two rows."""
    x, y = at
    if card is None:
        canvas.frame(card_area(at), look.back_border)
        for row, pattern in enumerate(_BACK, 1):
            canvas.text(x + 1, y + row, pattern, look.pattern)
        return
    name, ink = card_name(card), look.inks[card.suit]
    height = 3 if covered else CARD_HEIGHT
    canvas.frame(Rect(x, y, CARD_WIDTH, height), look.face_border)
    canvas.fill(Rect(x + 1, y + 1, CARD_WIDTH - 2, height - 2), ink)
    # A border of another colour would crowd a rank that is hard against it.
    margin = 2 if canvas.has_color and ink >> 4 != look.face_border >> 4 else 1
    canvas.text(x + margin, y + 1, name, ink)
    if not covered:
        canvas.centered(card_area(at), y + 2, _ORNAMENTS.get(name[0], "{}").format(name[-1]), ink)
        canvas.text(x + CARD_WIDTH - margin - len(name), y + 3, name, ink)
