"""What is drawn on and under the spots: the pointer, lit cards, and the caddie's figures."""

from collections.abc import Mapping, Sequence

from retro.engine.cards import SUIT_SYMBOLS
from retro.engine.verdicts import Choice
from retro.screens.cardgame.game import DECK, CardGame, M, P
from retro.screens.cardgame.layout import Spot
from retro.screens.cards.sizes import CARD_WIDTH
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.roles import Role
from retro.textmode.geometry import Rect


def spots_for(
    card_game: CardGame[P, M], position: P, move: M, canvas: Canvas, reviewing: bool = False
) -> list[Spot]:
    own = (card_game.spots_in_review if reviewing else card_game.spots)(position, canvas.bounds)
    spots = {DECK: card_game.areas(canvas.bounds).deck, **own}
    return [spots[spot] for spot in card_game.spots_of(position, move)]


def paint_move(
    canvas: Canvas,
    card_game: CardGame[P, M],
    position: P,
    move: M,
    with_pointer: bool = True,
    reviewing: bool = False,
) -> None:
    """The pointer is at the card that moves, and any card that it goes to has arrows."""
    first, *others = spots_for(card_game, position, move, canvas, reviewing)
    if others or not with_pointer:
        mark_mover(canvas, first.run or first.area)
    for spot in others:
        mark_target(canvas, spot.area)
    if with_pointer:
        card_game.paint_pointer(canvas, first)


def mark_mover(canvas: Canvas, card: Rect) -> None:
    """In monochrome a plain bar would be lost on a lit card."""
    bar = " " if canvas.has_color else "║"
    _paint_sides(canvas, card, "held", bar, 2 * bar)


def mark_target(canvas: Canvas, card: Rect) -> None:
    _paint_sides(canvas, card, "partner", " " if canvas.has_color else "▓", "►◄")


def _paint_sides(canvas: Canvas, card: Rect, role: Role, bar: str, arrows: str) -> None:
    """Only the margins are lit, so the card keeps its face and its suit's ink."""
    middle = card.y + (card.height - 1) // 2
    # The last row of these small cards is the gap below it.
    rows = range(card.y, card.bottom - (card.height in (2, 4)))
    for x, arrow in zip((card.x, card.right - 1), arrows, strict=True):
        for y in rows:
            if not (sign := canvas.cells.character_at(x, y)).isalnum() and sign not in SUIT_SYMBOLS:
                canvas.draw(x, y, arrow if y == middle else bar, role)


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


def paint_worn_keys(canvas: Canvas, spots: Mapping[int, Spot], keys: Mapping[int, str]) -> None:
    for number, key in keys.items():
        if spot := spots.get(number):
            at_end = spot.mark.after(spot.mark.width - 1 - (spot.mark.width >= CARD_WIDTH))
            canvas.text(spot.key_cell or at_end, key, "worn key")
