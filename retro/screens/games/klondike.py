"""Klondike at the card table."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from retro.engine.cards import KING
from retro.engine.columns import HOME, Column, is_next_home
from retro.engine.klondike.rules import COLUMNS, DEAL, REDEAL, Move, Position
from retro.engine.klondike.solver import TABLE_LIMIT, search, verdict
from retro.games import GAMES
from retro.screens.art.contrast import YELLOW
from retro.screens.cardgame.column_game import HOMES, ColumnGame, Pile, homes_pile, paint_finale
from retro.screens.cardgame.fans import fan, top_and_columns
from retro.screens.cardgame.game import Solver, TableView, Words
from retro.screens.cardgame.layout import Areas, Spot, usual_panels
from retro.screens.cardgame.opening import open_table
from retro.screens.cardgame.places import paint_place
from retro.screens.cardgame.setup_entries import SetupEntry
from retro.screens.cards.flight import Lying
from retro.screens.cards.sizes import CARD_WIDTH, NARROW_CARD_WIDTH, foot_of
from retro.screens.framework.canvas import Canvas
from retro.screens.widgets.switches import Switch
from retro.textmode.geometry import Rect

_ENTRY = GAMES["klondike"]
_WASTE = 11
# Of each card that shows beside the top of the waste.
_PEEPING_WIDTH = 4
_DRAWS = {1: "One", 3: "Three"}


class _Layout(NamedTuple):
    deck: Rect
    # The top of the waste, and then each card that shows under it.
    waste: list[Rect]
    homes: Rect
    columns: list[Rect]


@cache
def _layout(bounds: Rect, draw: int = 1) -> _Layout:
    top, below = top_and_columns(usual_panels(bounds).field, bounds.narrow)
    width, pitch, left = (NARROW_CARD_WIDTH, 5, 2) if bounds.narrow else (CARD_WIDTH, 8, 1)
    deck = top.after(not bounds.narrow).sized(width, top.height)
    first = deck.moved(width + 1)
    peeping = [
        first.moved(_PEEPING_WIDTH * at).sized(_PEEPING_WIDTH, top.height) for at in range(draw - 1)
    ]
    return _Layout(
        deck,
        [first.moved(_PEEPING_WIDTH * len(peeping)), *reversed(peeping)],
        top.after(20).sized(20, top.height)
        if bounds.narrow
        else top.after(25).sized(32, top.height),
        [below.after(left + pitch * at).sized(width, below.height) for at in range(COLUMNS)],
    )


class Klondike(ColumnGame[Position]):
    entry = _ENTRY
    original = "the traditional game"
    goal = "Turn up the hidden cards, and send them all home."
    emblem = "AS KD"
    solver = Solver(
        partial(search, limit=TABLE_LIMIT),
        partial(verdict, limit=TABLE_LIMIT),
        glance=partial(search, limit=1000),
        proves_best=False,
    )
    key_lines = (("1-7", "From, To"), ("W 0", "Waste, Home"))
    setup_entries = (
        SetupEntry(
            "4",
            Switch("Draw", _ENTRY.options[0].setting, _DRAWS.__getitem__),
            lambda draw: "A deal turns one card." if draw == 1 else "A deal turns three cards.",
            fixed_for_a_game=True,
        ),
    )

    def piles(self, position: Position, bounds: Rect, reviewing: bool) -> Mapping[int, Pile]:
        layout, piles = _layout(bounds, position.rules.draw), {}
        for number, room in enumerate(layout.columns, 1):
            hidden, cards = position.hidden[number - 1], position.columns[number - 1]
            name = f"Column {number}"
            lying = (
                fan((), hidden + cards, room, name) if reviewing else fan(hidden, cards, room, name)
            )
            lying = [each._replace(dimmed=reviewing and each.card in hidden) for each in lying]
            piles[number] = Pile(name, str(number), number, room, lying, cards)
        places = layout.waste
        waste = [
            Lying(card, places[min(depth, len(places) - 1)], pile="Waste")
            for depth, card in enumerate(reversed(position.waste))
        ]
        piles[_WASTE] = Pile("The waste", "W", None, places[0], waste[::-1], position.waste[-1:])
        return piles | {HOMES: homes_pile(position.homes, layout.homes)}

    def place(self, position: Position, view: TableView) -> list[Lying]:
        deck = partial(Lying, area=_layout(view.bounds).deck, face_up=False, pile="Deck")
        return [*map(deck, reversed(position.deck)), *super().place(position, view)]

    def areas(self, bounds: Rect) -> Areas:
        deck = _layout(bounds).deck
        return Areas(usual_panels(bounds), Spot(deck, foot_of(deck).centered(2)))

    def is_whole_column(self, position: Position, column: int, run: Column) -> bool:
        return run == position.columns[column] and not position.hidden[column]

    def deal_move(self, position: Position) -> Move:
        return position.deal_move

    def deal_label(self, position: Position) -> str:
        return f"Deal {_DRAWS[position.rules.draw]}" if position.deck else "Turn Waste"

    def pointer_after(self, before: Position, move: Move, after: Position, pointer: int) -> int:
        return _WASTE if move == DEAL else super().pointer_after(before, move, after, pointer)

    def words(self, position: Position, move: Move) -> Words:
        if move == REDEAL:
            return Words("turn the waste over", "turned the waste over")
        return Words("deal", "dealt") if move == DEAL else super().words(position, move)

    def reason(self, position: Position, played: Move, better: Move) -> str:
        if position.play(better).hidden != position.hidden == position.play(played).hidden:
            return "That turns up a hidden card, and yours doesn't."
        if isinstance(played, str):
            return ""
        if position.rules.draw > 1 and played.card in position.waste:
            return f"Taking {played.card.name} changes which cards the next pass turns up."
        if isinstance(played.to, str):
            return f"Once {played.card.name} is home, no card in a column can go on it."
        column = position.columns[played.to - 1]
        return f"Yours covers {column[-1].name}." if column else "Yours fills an empty column."

    def is_played_out(self, position: Position) -> bool:
        """A player needn't search among split runs and cards from home for one move more."""
        if position.stuck or (position.deck and not position.redealt):
            return position.stuck
        columns = zip(position.columns, position.hidden, strict=True)
        runs = [cards[0] for cards, under in columns if under]
        # To move a whole column is of use only to a King that needs its place.
        if any(card.rank == KING for card in (*runs, *position.cards_to_come())):
            runs = [cards[0] for cards in position.columns if cards]
        return not (
            any(map(position.moves_of, position.cards_to_come()))
            or any(move.to != HOME for card in runs for move in position.moves_of(card))
            or any(is_next_home(position.homes, cards[-1]) for cards in position.columns if cards)
        )

    def has_unseen_cards(self, position: Position) -> bool:
        return any(position.hidden) or (bool(position.deck) and not position.redealt)

    def finishing_moves(self, position: Position) -> Sequence[Move]:
        """Not while a card is hidden, since the offer would tell of it."""
        return () if any(position.hidden) or position.deck else super().finishing_moves(position)

    def figures(self, position: Position) -> list[str]:
        return [f"Deck {len(position.deck)}", *super().figures(position)]

    def paint_cloth(self, canvas: Canvas, position: Position, view: TableView) -> None:
        super().paint_cloth(canvas, position, view)
        if not position.won:
            paint_place(canvas, _layout(view.bounds).deck, "◄┘" if position.waste else "")

    def paint_win(self, canvas: Canvas, position: Position, progress: float) -> None:
        """Gold glints all down the river."""
        scene = paint_finale(canvas, self.entry.name, progress)
        for at in range(round(14 * progress)):
            sparkle = "☼*·*"[(at + int(progress * 20)) % 4]
            scene.add(canvas, scene.whole.width // 2 - 7 + at * 5 % 17, 7 + at % 4, sparkle, YELLOW)


CARD_GAME = Klondike()
first_screen = partial(open_table, CARD_GAME)
