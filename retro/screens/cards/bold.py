"""The Bold face where it needs no frame, which leaves the whole card for its picture."""

from itertools import groupby

from retro.engine.cards import Card
from retro.screens.art.pictures import ArtFile, paint_picture
from retro.screens.cards.colors import CardLook
from retro.screens.cards.sizes import CARD_HEIGHT, CARD_WIDTH
from retro.screens.framework.canvas import Canvas
from retro.textmode.geometry import Rect

BOLD = ArtFile("bold", (5, None), (3, None), "ifghst")
_COURTS = ("J", "Q", "K")


def paint_bold(canvas: Canvas, area: Rect, card: Card, look: CardLook, covered: bool) -> None:
    if area.height < CARD_HEIGHT:
        _paint_small(canvas, area, card, look)
        return
    canvas.fill(area, look.inks[card.suit])
    # The card's thickness, which also parts it from a neighbour that it touches.
    canvas.fill(area.after(area.width - 1), look.face_border, "▐")
    _paint_index(canvas, area.after(1), card, look)
    if covered:
        return
    rank, suit = card.name[:-1], card.name[-1]
    shows_suit = look.suits_count and area.width >= CARD_WIDTH
    if rank in _COURTS:
        body = f"{suit} small" if shows_suit else rank
        # A narrow letter is taller, since it has so few columns to be known by.
        above = area.height - (3 if area.width >= CARD_WIDTH else 4)
        _paint_art(canvas, area.below(above), body, card, look)
        if above > 1:
            _paint_art(
                canvas, area.below(1), f"{rank} {'head' if above > 2 else 'crown'}", card, look
            )
    elif shows_suit:
        _paint_art(canvas, area.below(area.height - 4), suit, card, look)
        canvas.right_aligned(area.row(-1).inset(1), rank, look.rank_ink(card))
    else:
        _paint_art(canvas, area.below(area.height - 4), rank, card, look)


def paint_rim(canvas: Canvas, under: Rect, over: Rect, look: CardLook) -> None:
    """With no frame of its own, a card shows its top edge on the card beneath.

    That is a line on a face, and on a back a margin that keeps the index off the back's colour.
    """
    left, right, face = max(under.x, over.x), min(under.right, over.right), look.inks["S"]
    if canvas.cells.attribute_at(left, over.y - 1) >> 4 == face >> 4:
        canvas.draw(left, over.y - 1, "─" * (right - left - 1), look.face_border)
    else:
        row = over.y - 1
        behind = (canvas.cells.attribute_at(x, row) & 0xF0 for x in range(over.x, over.right))
        x = over.x
        for color, cells in groupby(behind):
            halves = "▄" * len(list(cells))
            canvas.draw(x, row, halves, color | face >> 4)
            x += len(halves)


def _paint_index(canvas: Canvas, line: Rect, card: Card, look: CardLook) -> None:
    canvas.draw(line.x, line.y, look.name_of(card), look.inks[card.suit])
    canvas.draw(line.x, line.y, card.name[:-1], look.rank_ink(card))


def _paint_art(canvas: Canvas, area: Rect, name: str, card: Card, look: CardLook) -> None:
    ink = look.inks[card.suit]
    picture = BOLD.picture(name, area.width < CARD_WIDTH, True)
    paint_picture(canvas, area.x + 1, area.y, picture, ink, {**look.letters, "i": ink & 15})


def _paint_small(canvas: Canvas, area: Rect, card: Card, look: CardLook) -> None:
    """These lie side by side and row on row, so each leaves its own gaps."""
    ink, name = look.inks[card.suit], look.name_of(card)
    # One of full width has room for its suit, and a column is left for it to its right.
    face = area.sized(area.width if area.width >= CARD_WIDTH else area.width - 1, area.height - 1)
    # A name in the middle row of three has half a row above it, to match the half below.
    is_tiny = face.width <= len("10♠")
    half_top = face.height == 2 and not is_tiny
    canvas.fill(face.below(half_top), ink)
    canvas.half_block(face.x, face.bottom, "▀" * face.width, ink)
    if is_tiny:
        rank = card.name[:-1]
        canvas.centered(face, rank, look.rank_ink(card))
        canvas.centered(face.row(1), name[len(rank) :], ink)
    elif face.height == 3 and face.width >= CARD_WIDTH:
        _paint_art(canvas, area, f"{card.name[-1]} tiny", card, look)
        _paint_index(canvas, face.after(1), card, look)
        canvas.fill(face.after(face.width - 1), look.face_border, "▐")
    elif half_top:
        canvas.half_block(face.x, face.y, "▄" * face.width, ink)
        canvas.text(face.row(1).after((face.width - len(name) + 1) // 2), name, ink)
    else:
        _paint_index(canvas, face.after(len(name) < face.width), card, look)
