"""Pyramid at the card table."""

from collections.abc import Mapping
from functools import cache, lru_cache, partial
from typing import NamedTuple

from retro.engine.cards import KING, PACK, RANK_NAMES, Card
from retro.engine.pyramid.rules import DEAL, PAIR_TOTAL, REDEAL, ROWS, Move, Position, removal
from retro.engine.pyramid.solver import TABLE_LIMIT, search, verdict
from retro.games import GAMES
from retro.prose import counted
from retro.screens.art.contrast import YELLOW
from retro.screens.art.scenes import paint_framed_scene
from retro.screens.cardgame.game import DECK, CardGame, Controls, Pick, Solver, TableView, Words
from retro.screens.cardgame.layout import Areas, Spot, usual_panels
from retro.screens.cardgame.opening import open_table
from retro.screens.cardgame.places import paint_place
from retro.screens.cardgame.setup_entries import SetupEntry, either
from retro.screens.cards.flight import Lying
from retro.screens.cards.sizes import (
    CARD_HEIGHT,
    CARD_WIDTH,
    COVERED_ROWS,
    NARROW_CARD_WIDTH,
    TALL_CARD_HEIGHT,
    foot_of,
)
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.widgets.banner import BANNER_ROWS, paint_banner
from retro.screens.widgets.switches import Switch
from retro.textmode.events import key_for
from retro.textmode.geometry import REST, Rect

_ENTRY = GAMES["pyramid"]
_REDEALS, _FACE_UP = _ENTRY.options
# A card's spot is its distance from the left, in half cards. No two free cards have the same.
_ACROSS = [len(ROWS) - len(row) + 2 * at for row in ROWS for at in range(len(row))]
_STOCK, _WASTE = max(_ACROSS) + 1, max(_ACROSS) + 2
_ROW_NAMES = [f"Row {number}" for number, row in enumerate(ROWS, 1) for _ in row]
_KEYS = "1234567SW"
_APEX_ROW = 2  # In the game's picture.


class _Layout(NamedTuple):
    places: tuple[Rect, ...]
    deck: Rect
    stock: Rect
    waste: Rect
    removed: Rect


@cache
def _layout(bounds: Rect) -> _Layout:
    """The piles lie in the corners that the pyramid leaves empty."""
    field, roomy = usual_panels(bounds).field, not bounds.narrow and not bounds.short
    first = field.sized(
        NARROW_CARD_WIDTH if bounds.narrow else CARD_WIDTH,
        TALL_CARD_HEIGHT if roomy else CARD_HEIGHT,
    )
    # The last row is the pointer's.
    left, top = (
        0 if bounds.narrow else 1,
        field.height - COVERED_ROWS * (len(ROWS) - 1) - first.height - 1,
    )
    # The deck is far from the other piles in forty columns, so that a finger can't deal by mistake.
    across = (1, 29, 35, 7) if bounds.narrow else (1, 41, 49, 10)
    deck, stock, waste, removed = (first.moved(x, min(top, 1)) for x in across)
    span = field.width - 2 * left - first.width
    depths = [depth for depth, row in enumerate(ROWS) for _ in row]
    places = tuple(
        first.moved(left + round(span * across / max(_ACROSS)), top + COVERED_ROWS * depth)
        for across, depth in zip(_ACROSS, depths, strict=True)
    )
    return _Layout(places, deck, stock, waste, removed)


@lru_cache(maxsize=2)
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
    emblem = "AS QD"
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
            Switch("Face Up", _FACE_UP.setting),
            either("Covered cards lie face down.", "Covered cards can be seen."),
            fixed_for_a_game=True,
        ),
    )

    def place(self, position: Position, view: TableView) -> list[Lying]:
        layout, all_shown = _layout(view.bounds), view.reviewing or position.rules.face_up
        lying = [
            Lying(card, layout.deck, face_up=False, pile="Deck") for card in reversed(position.deck)
        ]
        lying += [
            Lying(
                card,
                layout.places[place],
                all_shown or not covered,
                dimmed=covered,
                pile=_ROW_NAMES[place],
            )
            for place, card in enumerate(position.places)
            for covered in [position.is_covered(place)]
            if card
        ]
        lying += [Lying(card, layout.waste, pile="Waste") for card in position.waste]
        if position.stock:
            lying.append(Lying(position.stock, layout.stock, pile="Stock"))
        left = {each.card for each in lying}
        # In forty columns a second face-down pile would be taken for the deck.
        gone = partial(
            Lying, area=layout.removed, face_up=False, drawn=not view.bounds.narrow, pile="Removed"
        )
        if position.won:  # The table is cleared for the finale.
            return [gone(card, drawn=False) for card in PACK]
        return lying + [gone(card) for card in PACK if card not in left]

    def areas(self, bounds: Rect) -> Areas:
        return Areas(usual_panels(bounds), Spot.of_card(_layout(bounds).deck, gap=1))

    def spots(self, position: Position, bounds: Rect) -> Mapping[int, Spot]:
        layout = _layout(bounds)
        # The key is the first letter of the pile's name.
        stock, waste = (
            Spot.of_card(pile, gap=1)._replace(key_cell=foot_of(pile).centered(len("Stock")))
            for pile in (layout.stock, layout.waste)
        )
        if bounds.narrow or bounds.short:  # The pyramid's shoulder is under the stock's left side.
            stock = stock._replace(mark=stock.mark.after(stock.mark.width - 2))
        piles = {_STOCK: stock, _WASTE: waste}
        return {
            spot: piles.get(spot) or Spot.of_card(layout.places[position.places.index(card)])
            for spot, card in _free_cards(position).items()
        }

    def pick(self, position: Position, spot: int, held: int | None) -> Pick[Move]:
        free = _free_cards(position)
        card, partners = free[spot], position.partners(free[spot])
        if held is not None and free[held] not in partners and card.rank != KING:
            first, second = free[held].rank, card.rank
            return Pick(refusal=f"{first} and {second} make {first + second}, not {PAIR_TOTAL}")
        if card.rank == KING:
            return Pick(moves=(removal(card),))
        if held is not None or len(partners) == 1:
            return Pick(moves=(removal(card, partners[0] if held is None else free[held]),))
        wanted = RANK_NAMES[PAIR_TOTAL - card.rank]
        if not partners:
            return Pick(refusal=f"{card.name} needs {wanted} to make 13, and none is free")
        return Pick(held=spot, prompt=f"Now pick {wanted} to go with {card.name}.")

    def drop(self, position: Position, spot: int, onto: int | None) -> Pick[Move]:
        free = _free_cards(position)
        if spot not in free:
            return super().drop(position, spot, onto)
        if free[spot].rank == KING:
            return Pick(moves=(removal(free[spot]),))
        if onto is None or onto not in free or free[onto].rank == KING:
            wanted = RANK_NAMES[PAIR_TOTAL - free[spot].rank]
            return Pick(refusal=f"Drop {free[spot].name} on {wanted} that is free")
        return self.pick(position, onto, spot)

    def worn_keys(self, position: Position, held: int | None) -> Mapping[int, str]:
        free = sorted(_free_cards(position))
        piles = {_STOCK: "S", _WASTE: "W"}
        return {spot: piles.get(spot, str(number)) for number, spot in enumerate(free, 1)}

    def own_keys(self, position: Position, controls: Controls[Move]) -> list[Binding]:
        explain = partial(controls.say, "Press the key that a card wears, to pick it.")
        spare = set(_KEYS) - set(self.worn_keys(position, None).values())
        return [
            Binding((), explain, "1-7", "Pyramid"),
            Binding((), explain, "S W", "Stock, Waste"),
            *(
                Binding(key_for(key), partial(controls.refuse, f"No card has the key {key} now"))
                for key in spare
            ),
        ]

    def partners(self, position: Position, held: int) -> list[int]:
        free = _free_cards(position)
        return [spot for spot, card in free.items() if card in position.partners(free[held])]

    def reason(self, position: Position, played: Move, better: Move) -> str:
        def freed(move: Move) -> int:
            after = position.play(move)
            return sum(
                bool(card) and position.is_covered(at) and not after.is_covered(at)
                for at, card in enumerate(after.places)
            )

        if played == DEAL and position.waste and position.waste[-1] in better:
            return f"Dealing covers {position.waste[-1].name} on the waste."
        if freed(better) > freed(played):
            more = counted(freed(better), "card")
            return f"That frees {more}, and yours frees {freed(played) or 'none'}."
        if not isinstance(better, str) and len(better) == 1:
            return "A King needs no partner."
        for card in () if isinstance(played, str) else played:
            partners = [
                each
                for each in position.play(played).places
                if each and each.rank + card.rank == PAIR_TOTAL
            ]
            if card not in position.places and partners:
                return f"Yours spends {card.name}, which {partners[-1].name} could use."
        return ""

    def has_unseen_cards(self, position: Position) -> bool:
        is_covered = any(
            card and position.is_covered(at) for at, card in enumerate(position.places)
        )
        deck_is_unseen = bool(position.deck) and position.pass_number == 1
        return deck_is_unseen or (is_covered and not position.rules.face_up)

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
        can = f"can go in the pair {cards}" if len(move) > 1 else "can go alone"
        return Words(f"remove {cards}", f"removed {cards}", can=can)

    def paint_cloth(self, canvas: Canvas, position: Position, view: TableView) -> None:
        if position.won:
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
            turns = pile == layout.deck and position.deal_move == REDEAL
            paint_place(canvas, pile, "◄┘" if turns else "")
            canvas.centered(pile.moved(0, pile.height).inset(-1), label, "table text")
        if position.rules.redeals:
            area = layout.deck.moved(0, layout.deck.height + 2).inset(-1)
            canvas.centered(area, f"{position.card_points} each", "table text")
            canvas.centered(area.moved(0, 1), f"Pass {position.pass_number}", "table text")

    def paint_in_play(self, canvas: Canvas, position: Position, controls: Controls[Move]) -> None:
        refuse = partial(controls.refuse, "That card is still covered")
        for card, area in zip(position.places, _layout(canvas.bounds).places, strict=True):
            if card:
                canvas.target(area, refuse)

    def paint_win(self, canvas: Canvas, position: Position, progress: float) -> None:
        """A star comes down on to the capstone, and shines."""
        field = usual_panels(canvas.bounds).field
        words, picture = field.below(1).centered(field.width, 18).split_rows(BANNER_ROWS + 1, REST)
        scene, landed = paint_framed_scene(canvas, picture, "pyramid"), min(1.0, 2 * progress)
        apex, row = scene.whole.width // 2, _APEX_ROW - 1 if canvas.has_color else 0
        if landed < 1:
            scene.add(canvas, round(apex * landed) - 3, round(row * landed), "·∙∙☼", YELLOW)
            return
        paint_banner(canvas, words)
        reach = 1 + int(progress * 16) % 3
        scene.add(canvas, apex - reach - 1, row, f"{'─' * reach} ☼ {'─' * reach}", YELLOW)
        scene.add(canvas, apex - 2, row - 1, "\\ │ /", YELLOW)


CARD_GAME = Pyramid()
first_screen = partial(open_table, CARD_GAME)
