"""How a card lying face down is drawn."""

from retro.screens.art.contrast import luminance, stands_out
from retro.screens.art.pictures import ArtFile, paint_picture
from retro.screens.cards.colors import CardLook
from retro.screens.cards.sizes import (
    CARD_HEIGHT,
    CARD_WIDTH,
    INSIDE,
    INSIDE_HEIGHT,
    INSIDE_WIDTH,
    NARROW_INSIDE,
)
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.theme import BRIGHT, NORMAL
from retro.storage.settings import PAINTED
from retro.textmode import cp437
from retro.textmode.geometry import Rect

BACKS = ArtFile("backs", INSIDE, NARROW_INSIDE, "lpb")
_OPPOSITES = str.maketrans("▀▄▌▐█ ░▓", "▄▀▐▌ █▓░")


def paint_back(canvas: Canvas, area: Rect, look: CardLook) -> None:
    inside = canvas.frame(area, look.back_border)
    if area.height < CARD_HEIGHT:
        canvas.fill(inside, look.pattern, "░")
        return
    # A design has three rows, so a tall card has a band of the border's colours under it.
    if inside.height > INSIDE_HEIGHT:
        canvas.centered(inside.row(-1), "·♦·", look.back_border)
    if look.back_design != PAINTED:
        picture = BACKS.picture(look.back_design, area.width < CARD_WIDTH, canvas.has_color)
        paint_picture(canvas, inside.x, inside.y, picture, look.pattern, look.letters)
        return
    if area.width == INSIDE_WIDTH:  # The painting needs the whole width, so the frame has no sides.
        for edge in (area.row(0), area.row(-1)):
            canvas.fill(edge, look.back_border, "─")
        canvas.fill(area.inset(0, 1), look.back_border)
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
