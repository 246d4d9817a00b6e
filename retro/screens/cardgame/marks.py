"""What is drawn on and under the spots: the pointer, outlines, and the caddie's figures."""

from collections.abc import Sequence

from retro.engine.verdicts import Choice
from retro.screens.cardgame.game import DECK, CardGame, M, P
from retro.screens.cardgame.layout import Spot
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.roles import Role


def spots_for(card_game: CardGame[P, M], position: P, move: M, canvas: Canvas) -> list[Spot]:
    spots = {DECK: card_game.areas(canvas.bounds).deck, **card_game.spots(position, canvas.bounds)}
    return [spots[spot] for spot in card_game.spots_of(position, move)]


def paint_outline(canvas: Canvas, spot: Spot, role: Role) -> None:
    """The edge of a card takes another colour, and keeps its characters."""
    area = spot.area
    for edge in (area.row(0), area.row(-1), area.sized(1, area.height), area.after(area.width - 1)):
        canvas.recolor(edge, role)


def paint_expected(
    canvas: Canvas,
    card_game: CardGame[P, M],
    position: P,
    choices: Sequence[Choice[M]],
    lit: Sequence[int],
) -> None:
    """The choice at the spot that is `lit` has the pointer's arrow."""
    for choice in choices:
        if choice.move is not None:
            place = spots_for(card_game, position, choice.move, canvas)[0].mark
            chosen = card_game.spots_of(position, choice.move)[0] in lit
            decimals = 1 if place.width >= len("↑10.0") else 0
            figure = f"{'↑' if chosen else ''}{choice.expected:.{decimals}f}"[-place.width :]
            canvas.centered(place, figure, "pointer" if chosen else "table text")
