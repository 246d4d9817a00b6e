"""A place on the cloth where a card can lie."""

from retro.screens.cards.sizes import CARD_HEIGHT, NARROW_CARD_WIDTH
from retro.screens.framework.canvas import Canvas
from retro.textmode.geometry import Rect


def paint_place(canvas: Canvas, area: Rect, words: str = "") -> None:
    """A hollow in the felt."""
    if area[2:] == (NARROW_CARD_WIDTH, 3):  # Its card lies on half rows, as only lines can.
        canvas.centered(canvas.frame(area, "table"), words, "table text")
        return
    if area.height < CARD_HEIGHT:  # It leaves the gaps that a small card does.
        area = area.sized(area.width - 1, area.height - 1)
    canvas.fill(area, "table", "░")
    if words:
        middle = area.row((area.height - 1) // 2)
        canvas.centered(
            middle, f" {words} " if len(words) < area.width - 3 else words, "table text"
        )
