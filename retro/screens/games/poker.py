"""Poker at the card table."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from retro.engine.poker import review
from retro.engine.poker.fair import ask_caddie, play_deal
from retro.engine.poker.hands import HAND_SIZE
from retro.engine.poker.rules import COLUMNS, PLACES, ROWS, SIDE, Line, Move, Position, format_move
from retro.engine.slices import Sliced
from retro.engine.verdicts import Verdict
from retro.games import GAMES
from retro.prose import counted
from retro.screens.cardgame.game import Caddie, CardGame, Controls, Pick, TableView, Words
from retro.screens.cardgame.layout import Areas, Spot, usual_panels
from retro.screens.cardgame.marks import paint_outline
from retro.screens.cardgame.table import open_table
from retro.screens.cards.faces import CARD_HEIGHT, CARD_WIDTH, NARROW_CARD_WIDTH
from retro.screens.cards.flight import Lying
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.textmode.geometry import Rect

# By a hand's value, its name in eight cells and in four.
_SHORT_NAMES = {
    100: ("Royal", "Roy."),
    75: ("St.Flush", "StFl"),
    50: ("Four", "Four"),
    25: ("House", "Full"),
    20: ("Flush", "Flsh"),
    15: ("Straight", "Strt"),
    10: ("Three", "Trio"),
    5: ("2 Pairs", "2 Pr"),
    2: ("Pair", "Pair"),
}
_NAME_WIDTH = 8


class _Layout(NamedTuple):
    in_hand: Rect
    places: tuple[Rect, ...]


@cache
def _layout(bounds: Rect) -> _Layout:
    """The card in hand is on the left, and each line's hand is at the line's far end."""
    field = usual_panels(bounds).field
    width, height, across = (NARROW_CARD_WIDTH, 3, 5) if bounds.narrow else (CARD_WIDTH, 4, 8)
    height = min(height, (field.height - 2) // SIDE)
    square = field.centered(field.width, SIDE * height + 2).below(field.height % 2)
    in_hand = square.after(0 if bounds.narrow else 1).sized(width, CARD_HEIGHT)
    first = square.after(in_hand.right + 1).sized(width, height)
    places = (first.moved(across * (at % SIDE), height * (at // SIDE)) for at in PLACES)
    return _Layout(in_hand.moved(0, (SIDE * height - CARD_HEIGHT) // 2), tuple(places))


@cache
def _spots(bounds: Rect) -> Mapping[int, Spot]:
    """Remembered, since each of the caddie's figures asks for them all."""
    return {at: Spot(area, area.row(1).inset(1)) for at, area in enumerate(_layout(bounds).places)}


def _summary(
    start: Position, end: Position, verdicts: Sequence[Verdict[Position, Move]]
) -> Sliced[str]:
    summary = yield from review.summarise(start, end, verdicts)
    usual = f"A deal averages {summary.expected:.0f}."
    if not end.stuck:
        empty = counted(len(end.legal_moves()), "place")
        return f"{usual} You stopped at {summary.score}, with {empty} empty."
    gave = f"gave away {summary.given_away:.1f}" if summary.given_away else "gave nothing away"
    return f"{usual} You made {summary.score}, and {gave}."


class Poker(CardGame[Position, Move]):
    entry = GAMES["poker"]
    original = "Poker Solitaire 1.02 by Raymond M. Buti"
    goal = "Place 25 cards to make ten poker hands."
    emblem = "TS JS QS KS AS"
    caddie = Caddie(
        ask_caddie,
        play_deal,
        review.decisions,
        review.judge,
        _summary,
        no_choice="No place was better.",
    )
    scores = {"S": range(0, 300, 5)}
    act_label = "Place Card"
    grid_width, ends_when_stuck = SIDE, True

    def place(self, position: Position, view: TableView) -> list[Lying]:
        layout, square = _layout(view.bounds), enumerate(position.square)
        return [
            *(
                Lying(card, layout.in_hand, face_up=card == position.in_hand)
                for card in reversed(position.to_come)
            ),
            *(Lying(card, layout.places[at]) for at, card in square if card),
        ]

    def areas(self, bounds: Rect) -> Areas:
        return Areas(usual_panels(bounds), Spot.of_card(_layout(bounds).in_hand))

    def spots(self, position: Position, bounds: Rect) -> Mapping[int, Spot]:
        return _spots(bounds)

    def pick(self, position: Position, spot: int, held: int | None, tapping: bool) -> Pick[Move]:
        return Pick(moves=(spot,))

    def with_forced_moves(self, position: Position, moves: Sequence[Move]) -> Sequence[Move]:
        left = position.play(moves[0]).legal_moves()
        return [*moves, *left] if len(left) == 1 else moves

    def spots_of(self, position: Position, move: Move) -> list[int]:
        return [move]

    def pointer_after(self, before: Position, move: Move, after: Position, pointer: int) -> int:
        """On the next empty place."""
        return min(after.legal_moves(), key=lambda at: (at - move) % len(PLACES), default=move)

    def words(self, position: Position, move: Move) -> Words:
        words = f"put {position.to_come[0].name} on {format_move(move)}"
        return Words(words, words)

    def own_keys(self, position: Position, controls: Controls[Move]) -> list[Binding]:
        return [Binding("V", controls.show_help, "V", "Values", button="Values")]

    def figures(self, position: Position) -> list[str]:
        return [f"Deck {len(position.to_come[1:])}"]

    def paint_pointer(self, canvas: Canvas, spot: Spot) -> None:
        paint_outline(canvas, spot, "held")

    def paint_cloth(self, canvas: Canvas, position: Position | None, view: TableView) -> None:
        if position is None:
            return
        layout, narrow = _layout(view.bounds), view.bounds.narrow
        if position.in_hand:
            canvas.centered(layout.in_hand.moved(0, CARD_HEIGHT), "Next", "table text")
        for at, area in enumerate(layout.places):
            canvas.centered(canvas.frame(area, "table"), format_move(at), "table")
        for line in ROWS:
            last = layout.places[line[-1]]
            label = last.moved(last.width + 1, 1).sized(_NAME_WIDTH, 2)
            self._paint_hand(canvas, label, position, line)
        for line in COLUMNS:
            last = layout.places[line[-1]]
            label = last.moved(0, last.height).sized(last.width if narrow else _NAME_WIDTH, 2)
            self._paint_hand(canvas, label, position, line)

    def paint_in_play(self, canvas: Canvas, position: Position, controls: Controls[Move]) -> None:
        explain = partial(controls.say, "That is the next card. Choose an empty place for it.")
        canvas.target(_layout(canvas.bounds).in_hand, explain)

    def _paint_hand(self, canvas: Canvas, area: Rect, position: Position, line: Line) -> None:
        """Its value is in brackets until the line is full, since only then does it score."""
        hand, is_full = position.hand_in(line), len(position.cards_in(line)) == HAND_SIZE
        if hand:
            name = _SHORT_NAMES[hand.value][area.width < _NAME_WIDTH]
            value = str(hand.value) if is_full else f"({hand.value})"
            for row, text in enumerate((name, value)):
                canvas.centered(area.row(row), text, "table letters" if is_full else "table text")
        elif is_full:
            canvas.centered(area, "0", "table")

    def banner_area(self, bounds: Rect) -> Rect:
        """The square stays on the table, and leaves no room."""
        return bounds.sized(0, 0)


CARD_GAME = Poker()
first_screen = partial(open_table, CARD_GAME)
