"""Drawing one card, of any size, in any look."""

from functools import lru_cache

from retro.engine.cards import Card
from retro.engine.columns import is_red
from retro.screens.cards.backs import paint_back
from retro.screens.cards.bold import paint_bold
from retro.screens.cards.colors import CardLook
from retro.screens.cards.framed import has_open_sides, paint_framed
from retro.screens.cards.sizes import CARD_HEIGHT, NARROW_CARD_WIDTH
from retro.screens.framework.canvas import Canvas
from retro.textmode.cells import Row
from retro.textmode.geometry import Rect


def paint_card(
    canvas: Canvas, area: Rect, card: Card | None, look: CardLook, covered: bool = False
) -> None:
    """None is a card lying face down. A covered card shows its index and no picture."""
    x, y, width, height = area
    if look.reds and card and is_red(card):
        look = look.reds
    fits = 0 <= x <= canvas.cells.width - width and 0 <= y <= canvas.cells.height - height
    if fits and (card is None or _hides_all_behind(area, look, canvas.has_color)):
        rows, overflows = _painted_once(width, height, card, look, covered, canvas.has_color)
        canvas.stamp(area, rows)
        canvas.overflows += overflows
    else:
        _paint(canvas, area, card, look, covered)


def paint_outlined(canvas: Canvas, area: Rect, card: Card | None, look: CardLook) -> None:
    """For a card that may lie on any other, in any position."""
    paint_card(canvas, area, card, look)
    if card and look.frameless:
        canvas.fill(area.sized(1, area.height), look.face_border, "│")
        canvas.draw(area.x, area.y - 1, f"┌{'─' * (area.width - 2)}▐", look.face_border)
        canvas.draw(area.x, area.bottom, f"└{'─' * (area.width - 2)}▐", look.face_border)


def _hides_all_behind(area: Rect, look: CardLook, has_color: bool) -> bool:
    if area.height == 1:
        return True
    if look.frameless:
        return area.height >= CARD_HEIGHT
    return area.height > 2 and not has_open_sides(area, has_color)


@lru_cache(maxsize=512)
def _painted_once(
    width: int, height: int, card: Card | None, look: CardLook, covered: bool, has_color: bool
) -> tuple[list[Row], list[str]]:
    """Cards are a third of a table's painting, so each is painted once and then copied."""
    canvas = Canvas(Rect(0, 0, width, height), has_color)
    _paint(canvas, canvas.bounds, card, look, covered)
    return canvas.cells.rows(), canvas.overflows


def _paint(canvas: Canvas, area: Rect, card: Card | None, look: CardLook, covered: bool) -> None:
    if area.height == 1:
        _paint_strip(canvas, area, card, look)
    elif card is None:
        paint_back(canvas, area, look)
    else:
        (paint_bold if look.frameless else paint_framed)(canvas, area, card, look, covered)


def _paint_strip(canvas: Canvas, area: Rect, card: Card | None, look: CardLook) -> None:
    """All that shows of a card in a column that has closed up."""
    edge = f"┌{'─' * (area.width - 2)}┐"
    if card is None:
        canvas.text(area, edge, look.back_border)
        return
    if area.width < NARROW_CARD_WIDTH:  # It shares its row with another card.
        canvas.text(area, card.name.ljust(area.width), look.index_inks[card.suit])
        return
    canvas.text(area, f"{'_' * (area.width - 1)}▐" if look.frameless else edge, look.face_border)
    start = area.after(1) if look.frameless else area.inset(1).centered(len(card.name))
    canvas.text(start, card.name, look.index_inks[card.suit])
    canvas.text(start, card.name[:-1], look.rank_ink(card))
