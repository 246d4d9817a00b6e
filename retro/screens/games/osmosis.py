"""Osmosis at the card table."""

from collections.abc import Mapping
from functools import cache, partial
from typing import NamedTuple

from retro.engine.cards import RANKS, SUIT_LETTERS, Card
from retro.engine.osmosis.rules import DEAL, PACKETS, REDEAL, ROWS, Move, Position
from retro.engine.osmosis.solver import TABLE_LIMIT, search, verdict
from retro.games import GAMES
from retro.screens.cardgame.game import DECK, CardGame, Controls, Pick, Solver, TableView, Words
from retro.screens.cardgame.layout import Areas, Spot, usual_panels
from retro.screens.cardgame.table import open_table
from retro.screens.cards.faces import CARD_HEIGHT, CARD_WIDTH, NARROW_CARD_WIDTH
from retro.screens.cards.flight import Lying
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.textmode.events import key_for
from retro.textmode.geometry import Rect

# The spots are the packets, and then the waste.
_WASTE = PACKETS
_KEYS = "1234W"
_SMALL = 3


class _Layout(NamedTuple):
    piles: tuple[Rect, ...]
    deck: Rect
    # The place of the first row's Ace, and the steps to the next rank and the next row.
    first_slot: Rect
    across: int
    down: int

    def slot(self, row: int, rank: int) -> Rect:
        return self.first_slot.moved(self.across * (rank - 1), self.down * row)


@cache
def _layout(bounds: Rect) -> _Layout:
    """The rows are above and the piles below, where a thumb reaches them."""
    field, narrow = usual_panels(bounds).field, bounds.narrow
    across = _SMALL if narrow else _SMALL + 1
    down = _SMALL if bounds.short else across
    rows = field.centered(across * len(RANKS) - across + _SMALL)
    width = NARROW_CARD_WIDTH if narrow else CARD_WIDTH
    room = field.below(down * ROWS)
    # Below each pile come its label and the pointer.
    card = room.sized(width, min(CARD_HEIGHT, room.height - 2))
    *piles, deck = map(card.moved, (0, 7, 14, 21, 29, 35) if narrow else (3, 11, 19, 27, 38, 47))
    return _Layout(tuple(piles), deck, rows.sized(_SMALL, _SMALL), across, down)


def _piles(position: Position) -> tuple[tuple[Card, ...], ...]:
    return *position.packets, position.waste


class Osmosis(CardGame[Position, Move]):
    entry = GAMES["osmosis"]
    original = "Osmosis Solitaire 3.00 by Raymond M. Buti"
    goal = "Let each rank seep down from row to row."
    emblem = "7H JH 7S JS 7D"
    solver = Solver(partial(search, limit=TABLE_LIMIT), partial(verdict, limit=TABLE_LIMIT))
    scores = {"S": range(0, 3901, 75)}
    odds = "Three deals in four can't be won"
    act_label = "Play Card"

    def place(self, position: Position, view: TableView) -> list[Lying]:
        layout = _layout(view.bounds)
        lying = [Lying(card, layout.deck, face_up=False) for card in reversed(position.deck)]
        for area, packet in zip(layout.piles, position.packets, strict=False):
            for depth, card in enumerate(packet, 1 - len(packet)):
                if (
                    view.reviewing or view.ended
                ):  # Two by two, in reading order from the top card down.
                    row, column = divmod(-depth, 2)
                    small = area.sized(_SMALL, _SMALL).moved(_SMALL * column, _SMALL * row)
                    lying.append(Lying(card, small))
                else:
                    lying.append(Lying(card, area, face_up=depth == 0))
        lying += [Lying(card, layout.piles[_WASTE]) for card in position.waste]
        for row, cards in enumerate(position.rows):
            lying += [Lying(card, layout.slot(row, card.rank)) for card in cards]
        return lying

    def areas(self, bounds: Rect) -> Areas:
        return Areas(usual_panels(bounds), Spot.of_card(_layout(bounds).deck, gap=1))

    def spots(self, position: Position, bounds: Rect) -> Mapping[int, Spot]:
        layout = _layout(bounds)
        return {
            at: Spot.of_card(layout.piles[at], gap=1)
            for at, pile in enumerate(_piles(position))
            if pile
        }

    def pick(self, position: Position, spot: int, held: int | None, tapping: bool) -> Pick[Move]:
        if pile := _piles(position)[spot]:
            return Pick(moves=(pile[-1],))
        return Pick(
            refusal="The waste is empty" if spot == _WASTE else f"Packet {spot + 1} is empty"
        )

    def deal_move(self, position: Position) -> Move:
        return position.deal_move

    def deal_label(self, position: Position) -> str:
        return "Deal Three" if position.deal_move == DEAL else "Turn Waste"

    def spots_of(self, position: Position, move: Move) -> list[int]:
        return [next((at for at, pile in enumerate(_piles(position)) if move in pile), DECK)]

    def words(self, position: Position, move: Move) -> Words:
        if isinstance(move, Card):
            return Words(f"play {move.name}", f"played {move.name}")
        if move == REDEAL:
            return Words("turn the waste over", "turned the waste over")
        return Words("deal", "dealt")

    def own_keys(self, position: Position, controls: Controls[Move]) -> list[Binding]:
        explain = "Press a packet's number, or W for the waste, to play its top card."
        return [
            Binding((), partial(controls.say, explain), "1-4 W", "Play Pile"),
            *(Binding(key_for(key), partial(controls.act, at)) for at, key in enumerate(_KEYS)),
        ]

    def figures(self, position: Position) -> list[str]:
        return [f"Deck {len(position.deck)}"]

    def paint_cloth(self, canvas: Canvas, position: Position | None, view: TableView) -> None:
        if position is None or position.won:
            return
        layout = _layout(view.bounds)
        labels = {layout.piles[_WASTE]: "Waste", layout.deck: "Deck"}
        for at, packet in enumerate(() if view.reviewing or view.ended else position.packets):
            labels[layout.piles[at]] = f"{at + 1} {'■' * (len(packet) - 1)}".strip()
        for pile, label in labels.items():
            canvas.frame(pile, "table")
            canvas.centered(pile.moved(0, pile.height), label, "table text")
        if position.waste and not position.deck:
            canvas.centered(layout.deck.row(2), "◄┘", "table text")
        self._paint_gaps(canvas, position, layout)

    def _paint_gaps(self, canvas: Canvas, position: Position, layout: _Layout) -> None:
        """A place that would take its card now has that card's name."""
        for row in range(ROWS):
            for rank in RANKS:
                slot, cards = layout.slot(row, rank), (Card(rank, suit) for suit in SUIT_LETTERS)
                if wanted := [card for card in cards if position.row_for(card) == row]:
                    rank_name, suit = wanted[0].name[:-1], wanted[0].name[-1]
                    canvas.centered(slot, rank_name, "table")
                    canvas.centered(slot.row(1), suit if len(wanted) == 1 else "?", "table")
                else:
                    canvas.centered(slot.row(1), "·", "table")

    def banner_area(self, bounds: Rect) -> Rect:
        deck = _layout(bounds).deck
        return usual_panels(bounds).field._replace(y=deck.y, height=deck.height + 1)


CARD_GAME = Osmosis()
first_screen = partial(open_table, CARD_GAME)
