"""How one card is drawn: seven cells wide or five, or smaller where a table is full."""

from functools import lru_cache

from retro.engine.cards import Card
from retro.screens.art.contrast import luminance, stands_out
from retro.screens.art.pictures import ArtFile, paint_picture
from retro.screens.cards.colors import CardLook
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.theme import BRIGHT, NORMAL
from retro.storage.settings import PAINTED
from retro.textmode import cp437
from retro.textmode.cells import Row
from retro.textmode.geometry import Rect

CARD_WIDTH, CARD_HEIGHT = 7, 5
# It has a row for its index, above the picture.
TALL_CARD_HEIGHT = 6
# In forty columns.
NARROW_CARD_WIDTH = 5
INSIDE_WIDTH, INSIDE_HEIGHT = _WIDE = 5, 3
_NARROW = 3, 3
BACKS = ArtFile("backs", _WIDE, _NARROW, "lpb")
FACES = {style: ArtFile(style, _WIDE, _NARROW, "ifghst") for style in ("pips", "large")}

_ORNAMENTS = {"A": "·{}·", "J": "-{}-", "Q": "«{}»", "K": "≡{}≡"}
_OPPOSITES = str.maketrans("▀▄▌▐█ ░▓", "▄▀▐▌ █▓░")


def paint_card(
    canvas: Canvas, area: Rect, card: Card | None, look: CardLook, covered: bool = False
) -> None:
    """None is a card lying face down. A covered card shows its index and no picture."""
    x, y, width, height = area
    fits = 0 <= x <= canvas.cells.width - width and 0 <= y <= canvas.cells.height - height
    # The table shows through the half cells of a label, and of a narrow tall card.
    if fits and height > 2 and (width, height) != (NARROW_CARD_WIDTH, TALL_CARD_HEIGHT):
        rows, overflows = _painted_once(width, height, card, look, covered, canvas.has_color)
        canvas.cells.put_rows(x, y, rows)
        canvas.overflows += overflows
    else:
        _paint(canvas, area, card, look, covered)


@lru_cache(maxsize=512)
def _painted_once(
    width: int, height: int, card: Card | None, look: CardLook, covered: bool, has_color: bool
) -> tuple[list[Row], list[str]]:
    """Cards are a third of a table's painting, so each is painted once and then copied."""
    canvas = Canvas(
        Rect(0, 0, width, min(height, CARD_HEIGHT) if card is None else height), has_color
    )
    _paint(canvas, canvas.bounds, card, look, covered)
    return canvas.cells.rows(), canvas.overflows


def _paint(canvas: Canvas, area: Rect, card: Card | None, look: CardLook, covered: bool) -> None:
    if card is None:
        _paint_back(canvas, area, look)
        return
    if area.height < CARD_HEIGHT:
        _paint_small(canvas, area, card, look)
        return
    inside = _paint_edge(canvas, area, look.face_border)
    if look.face_style == "classic":
        _paint_classic(canvas, inside, card, look, covered)
    elif area.height >= TALL_CARD_HEIGHT:
        _paint_classic(canvas, inside, card, look, covered=True)
        if not covered:
            _paint_face(canvas, inside.below(1), card, look)
    else:
        # The index takes the place of the top edge, which leaves the whole inside for the picture.
        # A covered card shows none of its face, since a strip of it would run into the next index.
        index = card.name.center(min(inside.width, len(card.name) + 2))
        canvas.text(inside.moved(0, -1), index, look.index_inks[card.suit])
        if not covered:
            _paint_face(canvas, inside, card, look)


def _paint_edge(canvas: Canvas, area: Rect, border: int) -> Rect:
    """Returns the inside.

    Seven narrow columns have no room for gaps, so their tall cards give up half a cell a side.
    """
    if not canvas.has_color or area[2:] != (NARROW_CARD_WIDTH, TALL_CARD_HEIGHT):
        return canvas.frame(area, border)
    inside = area.inset(1, 1)
    canvas.fill(area.inset(1), border, "─")
    canvas.fill(inside, border)
    for y in range(area.y, area.bottom):
        canvas.half_block(area.x, y, "▐", border)
        canvas.half_block(area.right - 1, y, "▌", border)
    return inside


def paint_note(canvas: Canvas, area: Rect, note: str, look: CardLook) -> None:
    """On a card's bottom edge."""
    canvas.text(area.row(-1).after(1), note, look.face_border if area.height > 2 else "table")


def _paint_small(canvas: Canvas, area: Rect, card: Card, look: CardLook) -> None:
    """It has room for its name and no picture, whatever the style."""
    ink = look.inks[card.suit]
    if area.height == 2:  # It is only a label, and its second row is left for a note.
        name = card.name.center(area.width - 2)
        if canvas.has_color:
            canvas.tab(area.inset(1), name, ink)
        else:
            canvas.text(area, f"[{name}]", ink)
        return
    inside = canvas.frame(area, look.face_border)
    canvas.fill(inside, ink)
    if inside.width == 1:
        canvas.centered(area, card.name[:-1], look.index_inks[card.suit])
        canvas.text(inside, card.name[-1], ink)
    elif inside.height == 1:
        canvas.centered(inside, card.name, ink)
    else:
        canvas.text(inside, card.name, ink)
        canvas.right_aligned(inside.row(-1), card.name, ink)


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


def _paint_classic(canvas: Canvas, inside: Rect, card: Card, look: CardLook, covered: bool) -> None:
    name, ink = card.name, look.inks[card.suit]
    canvas.fill(inside, ink)
    # A border of another colour would crowd a rank that is hard against it.
    if canvas.has_color and ink >> 4 != look.face_border >> 4 and inside.width >= INSIDE_WIDTH:
        inside = inside.inset(1)
    canvas.text(inside, name, ink)
    if not covered:
        canvas.centered(inside.row(1), _ORNAMENTS.get(name[0], "{}").format(name[-1]), ink)
        canvas.right_aligned(inside.row(-1), name, ink)


def _paint_face(canvas: Canvas, inside: Rect, card: Card, look: CardLook) -> None:
    name, ink = card.name, look.inks[card.suit]
    rank, suit, narrow = name[:-1], name[-1], inside.width < INSIDE_WIDTH
    drawn = FACES[look.face_style].picture(rank, narrow, canvas.has_color)
    picture = [(x, y, text.replace("♠", suit), fore, back) for x, y, text, fore, back in drawn]
    letters = {**look.letters, "i": ink & 15} if canvas.has_color else look.letters
    paint_picture(canvas, inside.x, inside.y, picture, ink, letters)
    if look.face_style == "large" and look.runs_into_border:
        _paint_margin(canvas, inside, ink, look.face_border)
    if look.face_style == "pips" and narrow and rank == "10":  # The inside has only nine cells.
        canvas.centered(inside.moved(0, inside.height), suit, look.index_inks[card.suit])


def _paint_back(canvas: Canvas, area: Rect, look: CardLook) -> None:
    inside = canvas.frame(area._replace(height=min(area.height, CARD_HEIGHT)), look.back_border)
    if area.height < CARD_HEIGHT:
        canvas.fill(inside, look.pattern, "░")
        return
    if look.back_design != PAINTED:
        picture = BACKS.picture(look.back_design, area.width < CARD_WIDTH, canvas.has_color)
        paint_picture(canvas, inside.x, inside.y, picture, look.pattern, look.letters)
        return
    # On a narrow card a painting covers the sides of the border, so that none of it is cut.
    left, cells = area.centered(INSIDE_WIDTH).x, look.painted_back
    for at, (code, attribute) in enumerate(zip(cells[::2], cells[1::2], strict=True)):
        row, column = divmod(at, INSIDE_WIDTH)
        canvas.draw(left + column, inside.y + row, *painted_cell(code, attribute, canvas.has_color))


def painted_cell(code: int, attribute: int, has_color: bool) -> tuple[str, int]:
    """Its character and attribute. Monochrome lights the lighter of its two colours."""
    character, ink, paper = cp437.decode(bytes((code,))), attribute & 15, attribute >> 4
    if has_color:
        return character, attribute
    if luminance(paper) > luminance(ink) and stands_out(paper, 0):
        character, ink = character.translate(_OPPOSITES), paper
    elif ink == paper:
        character = "█" if stands_out(ink, 0) else " "
    return character, BRIGHT if ink > 8 else NORMAL
