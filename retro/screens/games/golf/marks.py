"""What stands under the columns and the deck: the pointer, and the caddie's expected scores."""

from collections.abc import Sequence

from retro.engine.golf.fair import Choice
from retro.engine.golf.rules import DEAL, Move, Position
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.roles import Role
from retro.screens.games.golf.layout import Layout
from retro.textmode.geometry import Rect


def _place(layout: Layout, position: Position, move: Move) -> Rect:
    if move == DEAL:
        return layout.deck_mark
    card = layout.card(move, len(position.columns[move - 1]) - 1)
    return card.moved(0, card.height).row(0)


def paint_pointer(canvas: Canvas, layout: Layout, position: Position, move: Move) -> None:
    canvas.tab(_place(layout, position, move).centered(2), "↑↑", "pointer")


def paint_expected(
    canvas: Canvas, layout: Layout, position: Position, choices: Sequence[Choice], lit: Move | None
) -> None:
    """The choice that is `lit` has the pointer's arrow."""
    for choice in choices:
        if choice.move is not None:
            place, chosen = _place(layout, position, choice.move), choice.move == lit
            role: Role = "pointer" if chosen else "table text"
            figure = ("↑" * chosen + f"{choice.expected:.1f}")[-place.width :]
            canvas.centered(place, figure, role)
