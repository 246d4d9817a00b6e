"""Pyramid at the card table."""

from collections.abc import Mapping
from functools import cache, partial
from typing import NamedTuple

from retro.engine.cards import KING, PACK, RANK_NAMES, Card
from retro.engine.pyramid.rules import DEAL, PAIR_TOTAL, REDEAL, ROWS, Move, Position, removal
from retro.engine.pyramid.solver import TABLE_LIMIT, search, verdict
from retro.games import GAMES
from retro.screens.cardgame.game import DECK, CardGame, Controls, Pick, Solver, TableView, Words
from retro.screens.cardgame.layout import Areas, Spot, usual_panels
from retro.screens.cardgame.setup_entries import SetupEntry, either
from retro.screens.cardgame.table import open_table
from retro.screens.cards.faces import CARD_HEIGHT, CARD_WIDTH, NARROW_CARD_WIDTH
from retro.screens.cards.flight import Lying
from retro.screens.framework.canvas import Canvas
from retro.screens.widgets.switches import Switch
from retro.textmode.geometry import Rect

_ENTRY = GAMES["pyramid"]
(_REDEALS,), (_FACE_UP,) = _ENTRY.options, _ENTRY.switches
# A card's spot is its distance from the left, in half cards. No two free cards have the same.
_ACROSS = [len(ROWS) - len(row) + 2 * at for row in ROWS for at in range(len(row))]
_STOCK, _WASTE = max(_ACROSS) + 1, max(_ACROSS) + 2
# The rows of a covered card that show, and those of the whole pyramid with its pointer.
_SHOWING = 2
_HEIGHT = _SHOWING * (len(ROWS) - 1) + CARD_HEIGHT + 1


class _Layout(NamedTuple):
    places: tuple[Rect, ...]
    deck: Rect
    stock: Rect
    waste: Rect
    removed: Rect


@cache
def _layout(bounds: Rect) -> _Layout:
    """The piles lie in the corners that the pyramid leaves empty."""
    field = usual_panels(bounds).field
    if bounds.narrow:
        first = field.sized(NARROW_CARD_WIDTH, CARD_HEIGHT)
        # The deck is far from the other piles, so that a wide finger can't deal by mistake.
        deck, removed, stock, waste = (first.moved(x) for x in (1, 7, 29, 35))
        left, top = 0, field.height - _HEIGHT
    else:
        first = field.sized(CARD_WIDTH, CARD_HEIGHT)
        lift = 1 if field.height > _HEIGHT + 4 else 0
        # On a short screen the pyramid's shoulder rises into a third pile's place.
        across = (1, 41, 49, 9) if bounds.short else (1, 9, 17, 49)
        deck, stock, waste, removed = (first.moved(x, lift) for x in across)
        left, top = 1, field.height - _HEIGHT
    span = field.width - 2 * left - first.width
    depths = [depth for depth, row in enumerate(ROWS) for _ in row]
    places = tuple(
        first.moved(left + round(span * across / max(_ACROSS)), top + _SHOWING * depth)
        for across, depth in zip(_ACROSS, depths, strict=True)
    )
    return _Layout(places, deck, stock, waste, removed)


def _free_cards(position: Position) -> dict[int, Card]:
    """By their spots."""
    free = {
        _ACROSS[place]: card
        for place, card in enumerate(position.places)
        if card and not position.is_covered(place)
    }
    piles = {_STOCK: position.stock, _WASTE: position.waste[-1] if position.waste else None}
    return free | {spot: card for spot, card in piles.items() if card}


class Pyramid(CardGame[Position, Move]):
    entry = _ENTRY
    original = "Pyramid Solitaire 3.02 by Raymond M. Buti"
    goal = "Remove pairs that add up to 13, and Kings alone."
    emblem = "AS QH KC 6D 7S"
    solver = Solver(partial(search, limit=TABLE_LIMIT), partial(verdict, limit=TABLE_LIMIT))
    scores = {"S": range(0, 521, 10)}
    setup_entries = (
        SetupEntry(
            "4",
            Switch("Allow Redeals", _REDEALS.setting),
            either("You go through the deck once.", "Later passes score less."),
            fixed_for_a_game=True,
        ),
        SetupEntry(
            "8",
            Switch("Face Up", _FACE_UP),
            either("Covered cards lie face down.", "Covered cards can be seen."),
        ),
    )

    def place(self, position: Position, view: TableView) -> list[Lying]:
        layout, all_shown = _layout(view.bounds), view.reviewing or view.settings[_FACE_UP]
        lying = [Lying(card, layout.deck, face_up=False) for card in reversed(position.deck)]
        lying += [
            Lying(card, layout.places[place], all_shown or not position.is_covered(place))
            for place, card in enumerate(position.places)
            if card
        ]
        lying += [Lying(card, layout.waste) for card in position.waste]
        if position.stock:
            lying.append(Lying(position.stock, layout.stock))
        left = {each.card for each in lying}
        # In forty columns a second face-down pile would be taken for the deck.
        gone = partial(Lying, area=layout.removed, face_up=False, drawn=not view.bounds.narrow)
        return lying + [gone(card) for card in PACK if card not in left]

    def areas(self, bounds: Rect) -> Areas:
        return Areas(usual_panels(bounds), Spot.of_card(_layout(bounds).deck, gap=1))

    def spots(self, position: Position, bounds: Rect) -> Mapping[int, Spot]:
        layout = _layout(bounds)
        piles = {_STOCK: layout.stock, _WASTE: layout.waste}
        return {
            spot: Spot.of_card(piles[spot], gap=1)
            if spot in piles
            else Spot.of_card(layout.places[position.places.index(card)])
            for spot, card in _free_cards(position).items()
        }

    def pick(self, position: Position, spot: int, held: int | None, tapping: bool) -> Pick[Move]:
        free = _free_cards(position)
        card, partners = free[spot], position.partners(free[spot])
        if card.rank == KING:
            return Pick(moves=(removal(card),))
        # A card that is no partner is a change of mind, if it has a partner of its own.
        if held is not None and (free[held] in partners or not partners):
            return Pick(moves=(removal(free[held], card),))
        if tapping and held is None and len(partners) == 1:
            return Pick(moves=(removal(card, *partners),))
        wanted = RANK_NAMES[PAIR_TOTAL - card.rank]
        if not partners:
            return Pick(refusal=f"{card.name} needs {wanted} to make 13, and none is free")
        return Pick(held=spot, prompt=f"Now pick {wanted} to go with {card.name}.")

    def partners(self, position: Position, held: int) -> list[int]:
        free = _free_cards(position)
        return [spot for spot, card in free.items() if card in position.partners(free[held])]

    def deal_move(self, position: Position) -> Move:
        return position.deal_move

    def deal_label(self, position: Position) -> str:
        return "Redeal" if position.deal_move == REDEAL else "Deal Card"

    def spots_of(self, position: Position, move: Move) -> list[int]:
        if isinstance(move, str):
            return [DECK]
        return sorted(spot for spot, card in _free_cards(position).items() if card in move)

    def words(self, position: Position, move: Move) -> Words:
        if isinstance(move, str):
            return Words("deal a card", "dealt") if move == DEAL else Words("redeal", "redealt")
        cards = " and ".join(card.name for card in move)
        return Words(f"remove {cards}", f"removed {cards}")

    def paint_cloth(self, canvas: Canvas, position: Position | None, view: TableView) -> None:
        if position is None:
            return
        layout = _layout(view.bounds)
        labels = {
            layout.deck: f"Deck {len(position.deck)}",
            layout.stock: "Stock",
            layout.waste: "Waste",
        }
        if not view.bounds.narrow:
            labels[layout.removed] = "Removed"
        for pile, label in labels.items():
            inside = canvas.frame(pile, "table")
            canvas.centered(pile.moved(0, CARD_HEIGHT).inset(-1), label, "table text")
            if pile == layout.deck and position.deal_move == REDEAL:
                canvas.centered(inside.row(1), "◄┘", "table text")
        if position.rules.redeals:
            corner = layout.deck if view.bounds.narrow or view.bounds.short else layout.removed
            area = corner.moved(0, CARD_HEIGHT + 2).inset(-1)
            canvas.centered(area, f"{position.card_points} each", "table text")
            canvas.centered(area.moved(0, 1), f"Pass {position.pass_number}", "table text")

    def paint_in_play(self, canvas: Canvas, position: Position, controls: Controls[Move]) -> None:
        refuse = partial(controls.refuse, "That card is still covered")
        for card, area in zip(position.places, _layout(canvas.bounds).places, strict=True):
            if card:
                canvas.target(area, refuse)

    def banner_area(self, bounds: Rect) -> Rect:
        return usual_panels(bounds).field.below(CARD_HEIGHT + 2)


CARD_GAME = Pyramid()
first_screen = partial(open_table, CARD_GAME)
