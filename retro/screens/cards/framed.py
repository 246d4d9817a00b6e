"""A card's face inside a frame: every style but Bold, and Bold too where it needs a frame."""

from retro.engine.cards import Card
from retro.screens.art.contrast import legible_on
from retro.screens.art.pictures import ArtFile, paint_picture
from retro.screens.cards.colors import CardLook
from retro.screens.cards.sizes import (
    CARD_HEIGHT,
    INSIDE,
    INSIDE_WIDTH,
    NARROW_CARD_WIDTH,
    NARROW_INSIDE,
    TALL_CARD_HEIGHT,
)
from retro.screens.framework.canvas import Canvas
from retro.textmode.geometry import Rect

FACES = {style: ArtFile(style, INSIDE, NARROW_INSIDE, "ifghst") for style in ("pips", "large")}
_ORNAMENTS = {"A": "·{}·", "J": "-{}-", "Q": "«{}»", "K": "≡{}≡"}


def has_open_sides(area: Rect, has_color: bool) -> bool:
    """Narrow cards that lie side by side with no gap give up half a cell a side."""
    return has_color and area.width == NARROW_CARD_WIDTH and area.height != CARD_HEIGHT


def paint_framed(canvas: Canvas, area: Rect, card: Card, look: CardLook, covered: bool) -> None:
    if area.height < CARD_HEIGHT:
        _paint_small(canvas, area, card, look)
        return
    inside = _paint_edge(canvas, area, look.face_border)
    if look.face_style == "classic" or covered or area.height >= TALL_CARD_HEIGHT:
        only_index = covered or look.face_style != "classic"
        _paint_classic(canvas, inside, card, look, only_index)
        if only_index and not covered:
            _paint_picture(canvas, inside.below(1), card, look)
    else:
        # The index takes the place of the top edge, which leaves the whole inside for the picture.
        x = _paint_name(canvas, inside.moved(0, -1), card, look, look.index_inks[card.suit])
        canvas.draw(x, area.y, card.name[:-1], look.rank_ink(card))
        _paint_picture(canvas, inside, card, look)


def _paint_name(canvas: Canvas, line: Rect, card: Card, look: CardLook, ink: int) -> int:
    """Returns where it begins. The letter of a Ten's suit may need the frame's cell."""
    name = look.name_of(card)
    x = line.centered(len(name)).x
    canvas.draw(x, line.y, name, ink)
    return x


def _paint_edge(canvas: Canvas, area: Rect, border: int) -> Rect:
    """Returns the inside."""
    if not has_open_sides(area, canvas.has_color):
        return canvas.frame(area, border)
    inside = area.inset(1, 1)
    canvas.fill(area.inset(1), border, "─")
    canvas.fill(inside, border)
    for y in range(area.y, area.bottom):
        canvas.half_block(area.x, y, "▐", border)
        canvas.half_block(area.right - 1, y, "▌", border)
    return inside


def _paint_small(canvas: Canvas, area: Rect, card: Card, look: CardLook) -> None:
    """It has room for its name and no picture, whatever the style."""
    ink, name = look.inks[card.suit], look.name_of(card)
    if area.height == 2:  # It is only a label, and its second row is left for a note.
        if len(name) > area.width - 2:  # A Ten has room for its suit's letter or its sign.
            name = name[:-2] + name[-1]
        label = name.center(area.width - 2)
        if canvas.has_color:
            canvas.tab(area.after(1), label, ink)
            rank_ink = ink & 0xF0 | legible_on(ink >> 4, look.rank_ink(card) & 15)
            canvas.text(area.after(1 + label.index(name)), card.name[:-1], rank_ink)
        else:
            canvas.text(area, f"[{label}]", ink)
        return
    inside = _paint_edge(canvas, area, look.face_border)
    canvas.fill(inside, ink)
    if inside.width < len("10♠"):
        rank = card.name[:-1]
        canvas.centered(area, rank, look.rank_ink(card))
        canvas.text(inside, name[len(rank) :][: inside.width], ink)
        canvas.text(inside.moved(0, 1), name[len(rank) + inside.width :], look.face_border)
    elif inside.height == 1:
        _paint_name(canvas, inside, card, look, ink)
    else:
        if look.runs_into_border and canvas.has_color:
            _set_off_from_top(canvas, inside, ink, look.face_border)
            inside = inside.after(1)
        canvas.text(inside, name, ink)
        canvas.right_aligned(inside.row(-1), card.name, ink)


def _set_off_from_top(canvas: Canvas, inside: Rect, face: int, border: int) -> None:
    """Half a row more of the face, in place of the border's line."""
    canvas.draw(inside.x, inside.y - 1, "▄" * inside.width, border & 0xF0 | face >> 4)


def _paint_margin(canvas: Canvas, inside: Rect, face: int, border: int) -> None:
    """Half a cell more of the face, in place of the border's line, to set a large rank off."""
    # Monochrome has no black ink, so a black face is drawn as the other half of each cell.
    left, right, below = tuple("▐▌▀" if face >> 4 else "▌▐▄")
    ink = border & 0xF0 | face >> 4 if face >> 4 else border >> 4
    for y in range(inside.y, inside.bottom):
        canvas.draw(inside.x - 1, y, left, ink)
        canvas.draw(inside.right, y, right, ink)
    canvas.fill(inside.inset(-1).row(0).moved(0, inside.height), border)
    canvas.draw(inside.x, inside.bottom, below * inside.width, ink)


def _paint_classic(
    canvas: Canvas, inside: Rect, card: Card, look: CardLook, only_index: bool
) -> None:
    name, ink = card.name, look.inks[card.suit]
    canvas.fill(inside, ink)
    if canvas.has_color and look.runs_into_border:
        _set_off_from_top(canvas, inside, ink, look.face_border)
    # A border of another colour would crowd a rank that is hard against it.
    if canvas.has_color and ink >> 4 != look.face_border >> 4 and inside.width >= INSIDE_WIDTH:
        inside = inside.inset(1)
    canvas.draw(inside.x, inside.y, look.name_of(card), ink)
    if not only_index:
        canvas.centered(inside.row(1), _ORNAMENTS.get(name[0], "{}").format(name[-1]), ink)
        canvas.right_aligned(inside.row(-1), name, ink)


def _paint_picture(canvas: Canvas, inside: Rect, card: Card, look: CardLook) -> None:
    name, ink = card.name, look.inks[card.suit]
    rank, suit, narrow = name[:-1], name[-1], inside.width < INSIDE_WIDTH
    has_pips = look.face_style == "pips"
    subject = suit if look.face_style == "bold" and look.suits_count and not narrow else rank
    drawn = FACES["pips" if has_pips else "large"].picture(subject, narrow, canvas.has_color)
    picture = [(x, y, text.replace("♠", suit), fore, back) for x, y, text, fore, back in drawn]
    letters = {**look.letters, "i": ink & 15} if canvas.has_color else look.letters
    paint_picture(canvas, inside.x, inside.y, picture, ink, letters)
    if not has_pips and look.runs_into_border:
        _paint_margin(canvas, inside, ink, look.face_border)
    if has_pips and narrow and rank == "10":  # The inside has only nine cells.
        canvas.centered(inside.moved(0, inside.height), suit, look.index_inks[card.suit])
