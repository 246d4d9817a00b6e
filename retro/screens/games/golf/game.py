"""Golf at the card table."""

from collections.abc import Mapping
from functools import partial

from retro.engine.golf import review
from retro.engine.golf.fair import ask_caddie, play_deal
from retro.engine.golf.rules import COLUMNS, DEAL, LAYOUT_SIZE, SCORES, Move, Position
from retro.engine.golf.solver import search
from retro.engine.slices import Sliced
from retro.engine.solution import Solution
from retro.games import GAMES
from retro.prose import counted
from retro.screens.cardgame.game import (
    DECK,
    Caddie,
    CardGame,
    Controls,
    Pick,
    Solver,
    TableView,
    Terms,
    Words,
)
from retro.screens.cardgame.layout import Areas, Spot
from retro.screens.cardgame.places import paint_place
from retro.screens.cardgame.setup_entries import SetupEntry, either
from retro.screens.cards.flight import Lying
from retro.screens.cards.sizes import CARD_HEIGHT
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.games.golf import lessons
from retro.screens.games.golf.finale import paint_hole_in_one
from retro.screens.games.golf.layout import Layout, layout_for
from retro.screens.widgets.switches import Switch
from retro.storage.settings import Settings
from retro.textmode.geometry import Rect

# A column's number is both its move and its spot.
_COLUMNS = range(1, COLUMNS + 1)
_KEYS = {column: str(column) for column in _COLUMNS}
_SETUP = (
    SetupEntry(
        "4",
        Switch("Scoring Method", Settings.advanced_scoring, either("STANDARD", "ADVANCED")),
        either("Only the cards left count.", "Dealt cards cost strokes too."),
        fixed_for_a_game=True,
    ),
    SetupEntry(
        "8",
        Switch("Allow Queen's on King's", Settings.queens_on_kings),
        either("Nothing goes on a King.", "A Queen may go on a King."),
        fixed_for_a_game=True,
    ),
    SetupEntry(
        "0",
        Switch("Type of Game Play", Settings.holes, lambda holes: counted(holes, "Hole")),
        lambda holes: f"A game is {counted(holes, 'hole')}.",
        fixed_for_a_game=True,
    ),
    SetupEntry(
        "G",
        Switch("Cards to Come", Settings.cards_to_come),
        either(
            "The deck's cards are not counted for you.", "You see how many of each rank are left."
        ),
    ),
    SetupEntry(
        "H",
        Switch("Table", Settings.table, str.title),
        lambda name: (
            "Our table." if name == "modern" else "Golf as it looked in 1989, with no levels."
        ),
    ),
)


def _hint(position: Position) -> Sliced[Solution[Move]]:
    """Where nothing betters the present score, dealing may still do no harm."""
    solution = yield from search(position)
    if solution.moves or position.refusal(DEAL):
        return solution
    harmless = (yield from search(position.play(DEAL))).best == solution.best
    return solution._replace(moves=(DEAL,)) if harmless else solution


def _verdict(position: Position) -> Sliced[bool | None]:
    return (yield from search(position)).winnable


def _has_piles(view: TableView) -> bool:
    """In forty columns the scorecard takes their place once the hole is over."""
    return not (view.bounds.narrow and view.ended)


class Golf(CardGame[Position, Move]):
    entry = GAMES["golf"]
    original = "Golf Solitaire 2.00 by Raymond M. Buti, 1989"
    goal = "Play the cards to the base, one rank up or down."
    emblem = "QH KS"
    solver = Solver(search, _verdict, quick=True, hint=_hint)
    caddie = Caddie(ask_caddie, play_deal, review.decisions, review.judge, lessons.reason)
    setup_entries = _SETUP
    scores = {"S": range(LAYOUT_SIZE + 1), "A": SCORES}
    odds = "Three deals in four can't be cleared"
    terms = Terms(
        "hole",
        "stroke",
        "Quit Hole",
        "cleared",
        "cleared the layout",
        "the layout is clear",
        "tee off",
        "Drop it on the base",
        lost="lost your chance to clear the hole",
    )
    act_label = "Move Card"

    def layout(self, bounds: Rect) -> Layout:
        return layout_for(bounds)

    def place(self, position: Position, view: TableView) -> list[Lying]:
        layout = self.layout(view.bounds)
        columns = [
            Lying(card, layout.card(column, depth), pile=f"Column {column}")
            for column, cards in enumerate(position.columns, 1)
            for depth, card in enumerate(cards)
        ]
        heaped = partial(Lying, drawn=_has_piles(view))
        return [
            *(
                heaped(card, layout.deck, face_up=False, pile="Deck")
                for card in reversed(position.deck)
            ),
            *sorted(columns, key=lambda lying: lying.area.y),
            *(heaped(card, layout.base, pile="Base") for card in position.waste),
        ]

    def areas(self, bounds: Rect) -> Areas:
        layout = self.layout(bounds)
        return Areas(layout.panels, Spot(layout.deck, layout.deck_mark), layout.base.inset(-1, -1))

    def spots(self, position: Position, bounds: Rect) -> Mapping[int, Spot]:
        layout = self.layout(bounds)
        return {
            column: Spot.of_card(layout.card(column, len(cards) - 1))._replace(
                key_cell=layout.number(column).centered(1)
            )
            for column, cards in enumerate(position.columns, 1)
            if cards
        }

    def pointer_after(self, before: Position, move: Move, after: Position, pointer: int) -> int:
        """As in 1989, from a column that is now empty it goes on to the right, and wraps."""
        pointer = super().pointer_after(before, move, after, pointer)
        onwards = (*_COLUMNS[pointer - 1 :], *_COLUMNS)
        return next((column for column in onwards if after.columns[column - 1]), pointer)

    def pick(self, position: Position, spot: int, held: int | None) -> Pick[Move]:
        return Pick(moves=(spot,))

    def deal_move(self, position: Position) -> Move:
        return DEAL

    def spots_of(self, position: Position, move: Move) -> list[int]:
        return [DECK if move == DEAL else move]

    def words(self, position: Position, move: Move) -> Words:
        if move == DEAL:
            return Words("deal a card", "dealt")
        card = position.columns[move - 1][-1].name
        return Words(f"play {card}", f"played {card}", f" from column {move}", "can go on the base")

    def worn_keys(self, position: Position, held: int | None) -> Mapping[int, str]:
        return _KEYS

    def own_keys(self, position: Position, controls: Controls[Move]) -> list[Binding]:
        explain = "Press a column's number, or click on it, to play its card."
        return [Binding((), partial(controls.say, explain), "1-7", "Play Column")]

    def paint_cloth(self, canvas: Canvas, position: Position, view: TableView) -> None:
        layout = self.layout(view.bounds)
        for pile in (layout.deck, layout.base) if _has_piles(view) else ():
            paint_place(canvas, pile)
        if not view.bounds.narrow:
            canvas.centered(layout.base.moved(0, layout.base.height), "Base", "table text")
            label = f"Deck {len(position.deck)}"
            canvas.centered(layout.deck.moved(0, CARD_HEIGHT), label, "table text")

    def paint_win(self, canvas: Canvas, position: Position, progress: float) -> None:
        paint_hole_in_one(canvas, self.layout(canvas.bounds).panels.field, progress)

    def paint_in_play(self, canvas: Canvas, position: Position, controls: Controls[Move]) -> None:
        layout = self.layout(canvas.bounds)
        for column in _COLUMNS:
            play = partial(controls.act, column)
            canvas.target(
                layout.column(column), play, shows=position, costly=True, shares_gaps=True
            )
