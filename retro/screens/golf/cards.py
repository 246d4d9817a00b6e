"""How one card is drawn, seven cells wide or five."""

from retro.engine.cards import RANK_LETTERS, SUIT_LETTERS, SUIT_SYMBOLS, Card
from retro.screens.art.contrast import luminance, stands_out
from retro.screens.art.pictures import ArtFile, paint_picture
from retro.screens.canvas import Canvas
from retro.screens.golf.card_colors import CardLook
from retro.screens.golf.layout import CARD_WIDTH
from retro.screens.theme import BRIGHT, NORMAL
from retro.storage.settings import PAINTED
from retro.textmode import cp437
from retro.textmode.geometry import Rect

INSIDE_WIDTH, INSIDE_HEIGHT = _WIDE = 5, 3
_NARROW = 3, 3
BACKS = ArtFile("backs", _WIDE, _NARROW, "lpb")
FACES = {style: ArtFile(style, _WIDE, _NARROW, "ifghst") for style in ("pips", "large")}

_ORNAMENTS = {"A": "·{}·", "J": "-{}-", "Q": "«{}»", "K": "≡{}≡"}
_OPPOSITES = str.maketrans("▀▄▌▐█ ░▓", "▄▀▐▌ █▓░")


def card_name(card: Card) -> str:
    rank = RANK_LETTERS[card.rank - 1].replace("T", "10")
    return rank + SUIT_SYMBOLS[SUIT_LETTERS.index(card.suit)]


def paint_card(
    canvas: Canvas, area: Rect, card: Card | None, look: CardLook, covered: bool = False
) -> None:
    """None is a card lying face down. A covered card needs only its top two rows."""
    if card is None:
        _paint_back(canvas, area, look)
        return
    ink = look.inks[card.suit]
    inside = canvas.frame(area._replace(height=3) if covered else area, look.face_border)
    canvas.fill(inside, ink)
    if look.face_style == "classic":
        _paint_classic(canvas, inside, card, look, covered)
        return
    # An ink that is lost against the border's background is kept half a cell away from it.
    border = look.face_border >> 4
    crowded = border != ink >> 4 and not stands_out(ink & 15, border)
    if crowded and look.face_style == "large":
        _paint_margin(canvas, inside, ink, look.face_border, covered)
    _paint_index(canvas, inside.row(0).moved(0, -1), card_name(card), ink, look, crowded)
    if not covered:
        _paint_face(canvas, inside, card, look)


def _paint_index(
    canvas: Canvas, edge: Rect, name: str, ink: int, look: CardLook, crowded: bool
) -> None:
    """Set into the top of the border, which leaves the whole inside for the picture."""
    end = canvas.text(edge, name, ink).x
    for x, block in ((edge.x - 1, "▐"), (end, "▌")) if crowded else ():
        canvas.draw(x, edge.y, *_half(block, ink, look.face_border))


def _paint_margin(canvas: Canvas, inside: Rect, ink: int, border: int, covered: bool) -> None:
    for y in range(inside.y, inside.bottom):
        canvas.draw(inside.x - 1, y, *_half("▐", ink, border))
        canvas.draw(inside.right, y, *_half("▌", ink, border))
    if not covered:
        canvas.draw(inside.x, inside.bottom, *_half("▀" * inside.width, ink, border))


def _half(blocks: str, face: int, border: int) -> tuple[str, int]:
    """Half blocks of the face's colour on the border's, in an attribute that monochrome has too."""
    if face >> 4 == 0:
        return blocks.translate(_OPPOSITES), border >> 4
    return blocks, border & 0xF0 | face >> 4


def _paint_classic(canvas: Canvas, inside: Rect, card: Card, look: CardLook, covered: bool) -> None:
    name, ink = card_name(card), look.inks[card.suit]
    # A border of another colour would crowd a rank that is hard against it.
    if canvas.has_color and ink >> 4 != look.face_border >> 4 and inside.width >= INSIDE_WIDTH:
        inside = inside.inset(1)
    canvas.text(inside, name, ink)
    if not covered:
        canvas.centered(inside.row(1), _ORNAMENTS.get(name[0], "{}").format(name[-1]), ink)
        canvas.right_aligned(inside.row(2), name, ink)


def _paint_face(canvas: Canvas, inside: Rect, card: Card, look: CardLook) -> None:
    name, ink = card_name(card), look.inks[card.suit]
    rank, suit, narrow = name[:-1], name[-1], inside.width < INSIDE_WIDTH
    drawn = FACES[look.face_style].picture(rank, narrow, canvas.has_color)
    picture = [(x, y, text.replace("♠", suit), fore, back) for x, y, text, fore, back in drawn]
    letters = {**look.letters, "i": ink & 15} if canvas.has_color else look.letters
    paint_picture(canvas, inside.x, inside.y, picture, ink, letters)
    if look.face_style == "pips" and narrow and rank == "10":  # The inside has only nine cells.
        canvas.centered(inside.moved(0, inside.height), suit, ink)


def _paint_back(canvas: Canvas, area: Rect, look: CardLook) -> None:
    inside = canvas.frame(area, look.back_border)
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
