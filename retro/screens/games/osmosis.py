"""Osmosis at the card table."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache, partial
from typing import NamedTuple

from retro.engine.cards import PACK, RANKS, Card
from retro.engine.osmosis.rules import DEAL, PACKETS, REDEAL, ROWS, Move, Position
from retro.engine.osmosis.solver import TABLE_LIMIT, search, verdict
from retro.games import GAMES
from retro.screens.art.contrast import WHITE
from retro.screens.cardgame.game import (
    DECK,
    CardGame,
    Controls,
    Pick,
    Solver,
    TableView,
    Terms,
    Words,
)
from retro.screens.cardgame.layout import Areas, Spot, usual_panels
from retro.screens.cardgame.opening import open_table
from retro.screens.cardgame.places import paint_place
from retro.screens.cards.flight import Lying
from retro.screens.cards.sizes import (
    CARD_HEIGHT,
    CARD_WIDTH,
    NARROW_CARD_WIDTH,
    TALL_CARD_HEIGHT,
    foot_of,
)
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.widgets.banner import BANNER_ROWS, paint_banner
from retro.textmode.geometry import REST, Rect

# The spots are the packets, and then the waste.
_WASTE = PACKETS
_KEYS = "1234W"
_SMALL = 3


class _Layout(NamedTuple):
    piles: tuple[Rect, ...]
    deck: Rect
    # The place of the first row's Ace. The others follow with no gaps, which small cards have.
    first_slot: Rect

    def slot(self, row: int, rank: int) -> Rect:
        return self.first_slot.moved(self.first_slot.width * (rank - 1), _SMALL * row)


@cache
def _layout(bounds: Rect) -> _Layout:
    """The rows are above and the piles below, where a thumb reaches them."""
    field, narrow = usual_panels(bounds).field, bounds.narrow
    roomy, across = not narrow and not bounds.short, _SMALL if narrow else _SMALL + 1
    margin = 0 if narrow and bounds.short else 1
    _, rows, _, room = field.split_rows(margin, _SMALL * ROWS, roomy, REST)
    card = room.sized(
        NARROW_CARD_WIDTH if narrow else CARD_WIDTH, TALL_CARD_HEIGHT if roomy else CARD_HEIGHT
    )
    *piles, deck = map(card.moved, (1, 8, 15, 22, 29, 35) if narrow else (3, 12, 21, 30, 40, 49))
    # Narrow rows fill the width, so only wide ones have their suit beside them.
    return _Layout(tuple(piles), deck, rows.after(1 if narrow else 4).sized(across, _SMALL))


def _spot(pile: Rect, bounds: Rect) -> Spot:
    """Forty columns have no row for a pile's name."""
    if bounds.narrow:
        return Spot.of_card(pile)._replace(key_cell=pile.moved(-1))
    return Spot.of_card(pile, gap=1)._replace(key_cell=foot_of(pile).after(1))


def _piles(position: Position) -> tuple[tuple[Card, ...], ...]:
    return *position.packets, position.waste


@lru_cache(maxsize=2)
def _open_places(position: Position) -> dict[tuple[int | None, int], list[str]]:
    """The names of the cards that each row would take, by the row and the rank."""
    places = defaultdict(list)
    for card in PACK:
        places[position.row_for(card), card.rank].append(card.name)
    return places


def _deals_to_a_play(start: Position) -> list[Move]:
    """Until the waste's top can be played, or the deck has gone round once."""
    moves: list[Move] = [start.deal_move]
    position = start
    while position.refusal(moves[-1]) is None:
        position = position.play(moves[-1])
        is_playable = position.waste and position.refusal(position.waste[-1]) is None
        is_round = REDEAL in moves and len(position.waste) >= len(start.waste)
        if is_playable or is_round or position.stuck:
            break
        moves.append(position.deal_move)
    return moves


class Osmosis(CardGame[Position, Move]):
    entry = GAMES["osmosis"]
    original = "Osmosis Solitaire 3.00 by Raymond M. Buti"
    goal = "Let each rank seep down from row to row."
    emblem = "JH JS"
    solver = Solver(
        partial(search, limit=TABLE_LIMIT),
        partial(verdict, limit=TABLE_LIMIT),
        glance=partial(search, limit=5000),
    )
    scores = {"S": range(0, 3901, 75)}
    odds = "Three deals in four can't be won"
    suits_count = True
    terms = Terms(drop_it="Drop it on the rows")
    act_label = "Play Card"

    def place(self, position: Position, view: TableView) -> list[Lying]:
        layout = _layout(view.bounds)
        lying = [
            Lying(card, layout.deck, face_up=False, pile="Deck") for card in reversed(position.deck)
        ]
        for at, packet in enumerate(position.packets):
            area = layout.piles[at]
            for depth, card in enumerate(packet, 1 - len(packet)):
                if view.reviewing or view.ended:
                    # Two by two, in reading order from the top card down.
                    (row, column), slot = divmod(-depth, 2), layout.first_slot
                    small = area.sized(slot.width, _SMALL).moved(slot.width * column, _SMALL * row)
                    lying.append(Lying(card, small))
                else:
                    lying.append(Lying(card, area, face_up=depth == 0, pile=f"Packet {at + 1}"))
        lying += [Lying(card, layout.piles[_WASTE], pile="Waste") for card in position.waste]
        for row, cards in enumerate(position.rows):
            lying += [
                Lying(card, layout.slot(row, card.rank), pile=f"Row {row + 1}") for card in cards
            ]
        return lying

    def areas(self, bounds: Rect) -> Areas:
        panels, layout = usual_panels(bounds), _layout(bounds)
        rows = panels.field.sized(panels.field.width, layout.slot(ROWS, 1).y - panels.field.y)
        return Areas(panels, _spot(layout.deck, bounds), rows)

    def spots(self, position: Position, bounds: Rect) -> Mapping[int, Spot]:
        layout = _layout(bounds)
        return {
            at: _spot(layout.piles[at], bounds) for at, pile in enumerate(_piles(position)) if pile
        }

    def pick(self, position: Position, spot: int, held: int | None) -> Pick[Move]:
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
            return Words(f"play {move.name}", f"played {move.name}", can="can go in a row")
        if move == REDEAL:
            return Words("turn the waste over", "turned the waste over")
        return Words("deal", "dealt")

    def reason(self, position: Position, played: Move, better: Move) -> str:
        if not isinstance(played, Card):
            return (
                f"Dealing covers {better.name}."
                if isinstance(better, Card) and better in position.waste
                else ""
            )
        if position.row_of_suit(played.suit) is None:
            return f"{played.name} begins the next row, which then no other suit can have."
        if played in position.waste:
            return f"Taking {played.name} changes which cards the next pass turns up."
        return ""

    def worn_keys(self, position: Position, held: int | None) -> Mapping[int, str]:
        return dict(enumerate(_KEYS))

    def own_keys(self, position: Position, controls: Controls[Move]) -> list[Binding]:
        explain = "Press a packet's number, or W for the waste, to play its top card."

        def deal_on() -> None:
            controls.attempt(_deals_to_a_play(position))

        return [
            Binding((), partial(controls.say, explain), "1-4 W", "Play Pile"),
            Binding("F", deal_on, "F", "Deal On", button="Deal On", costly=True),
        ]

    def figures(self, position: Position) -> list[str]:
        return [f"Deck {len(position.deck)}"]

    def paint_cloth(self, canvas: Canvas, position: Position, view: TableView) -> None:
        if position.won:
            return
        layout, narrow = _layout(view.bounds), view.bounds.narrow
        paint_place(canvas, layout.piles[_WASTE])
        paint_place(canvas, layout.deck, "◄┘" if position.waste and not position.deck else "")
        labels = {layout.piles[_WASTE]: "Waste", layout.deck: "Deck"}
        for at, packet in enumerate(() if view.reviewing or view.ended else position.packets):
            pile, hidden = layout.piles[at], max(0, len(packet) - 1)
            paint_place(canvas, pile)
            labels[pile] = f"  {'■' * hidden:3}"  # Its key goes in front.
            if narrow:  # A pip for each hidden card stands beside it.
                canvas.fill(pile.moved(-1, pile.height - hidden).sized(1, hidden), "table", "■")
        for pile, label in () if narrow else labels.items():
            canvas.centered(pile.moved(0, pile.height), label, "table text")
        self._paint_rows(canvas, position, layout)

    def _paint_rows(self, canvas: Canvas, position: Position, layout: _Layout) -> None:
        """A place that would take its card now is lit, and has that card's name."""
        open_places = _open_places(position._replace(packets=(), waste=(), deck=(), redealt=False))
        for row, cards in enumerate((*position.rows, *[()] * (ROWS - len(position.rows)))):
            if cards and not canvas.bounds.narrow:
                canvas.text(layout.slot(row, 1).moved(-2, 1), cards[0].name[-1], "table text")
            for rank in set(RANKS) - {card.rank for card in cards}:
                slot = layout.slot(row, rank)
                if wanted := open_places.get((row, rank)):
                    face = slot.sized(slot.width - 1, slot.height - 1)
                    canvas.fill(face, "open place")
                    canvas.centered(face, wanted[0][:-1], "open place")
                    suit = wanted[0][-1] if len(wanted) == 1 else "?"
                    canvas.centered(face.row(1), suit, "open place")
                else:
                    paint_place(canvas, slot)

    def paint_win(self, canvas: Canvas, position: Position, progress: float) -> None:
        """Drops fall from the last row, and fill a pool that brings the words up."""
        field = usual_panels(canvas.bounds).field
        basin = field.below(_layout(canvas.bounds).slot(ROWS, 1).y - field.y).inset(1)
        basin = basin.centered(basin.width, BANNER_ROWS + 3)
        air, pool = basin.split_rows(
            REST, min(basin.height, 1 + int(1.4 * progress * basin.height))
        )
        step = int(progress * 40)
        for x in range(2, air.width if air.height else 0, 4):
            canvas.overlay(air.x + x, air.y + (step + x * x // 3) % air.height, "•", WHITE)
        canvas.fill(pool, "panel")
        waves = "≈~ ~" * pool.width
        canvas.text(pool, waves[step % 4 :][: pool.width], "panel frame")
        if not air.height:
            paint_banner(canvas, pool.below(1), "panel key")


CARD_GAME = Osmosis()
first_screen = partial(open_table, CARD_GAME)
