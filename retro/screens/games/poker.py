"""Poker at the card table."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from retro.engine.cards import Card
from retro.engine.poker import review
from retro.engine.poker.fair import ask_caddie, play_deal
from retro.engine.poker.hands import HAND_SIZE
from retro.engine.poker.rules import (
    COLUMNS,
    LINES,
    PLACES,
    ROWS,
    SIDE,
    WINNING_SCORE,
    Line,
    Move,
    Position,
    format_move,
)
from retro.engine.verdicts import Verdict
from retro.games import GAMES
from retro.prose import listed
from retro.screens.cardgame.game import (
    DECK,
    Caddie,
    CardGame,
    Controls,
    Pick,
    TableView,
    Terms,
    Words,
)
from retro.screens.cardgame.layout import Areas, Panels, Spot, usual_panels
from retro.screens.cardgame.marks import mark_target
from retro.screens.cardgame.opening import open_table
from retro.screens.cardgame.places import paint_place
from retro.screens.cards.flight import Lying
from retro.screens.cards.sizes import (
    CARD_WIDTH,
    NARROW_CARD_WIDTH,
    TALL_CARD_HEIGHT,
    foot_of,
)
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.roles import Role
from retro.textmode.events import key_for
from retro.textmode.geometry import REST, Rect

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
# Between a place's letter and its digit, its whole row is held. The rows follow the spots.
_FIRST_ROW = len(PLACES)


class _Layout(NamedTuple):
    in_hand: Rect
    places: tuple[Rect, ...]


@cache
def _panels(bounds: Rect) -> Panels:
    """In forty columns the square leaves a row over, which a review's words need."""
    panels = usual_panels(bounds)
    if not bounds.narrow:
        return panels
    field, _ = panels.field.split_rows(REST, 1)
    status = panels.status.moved(0, -1).sized(panels.status.width, 2)
    return panels._replace(field=field, status=status, scores=status)


@cache
def _layout(bounds: Rect) -> _Layout:
    """The card in hand is on the left, then the rows' letters, and each line's hand at its end."""
    field = _panels(bounds).field
    width, across = (NARROW_CARD_WIDTH, 5) if bounds.narrow else (CARD_WIDTH, 8)
    # Above the square are the columns' numbers.
    height = 4 if field.height >= 4 * SIDE + 3 else 3
    square = field.centered(field.width, SIDE * height + 3).below(1)
    in_hand = square.after(1).sized(width, TALL_CARD_HEIGHT)
    first = square.after(in_hand.right + 2).sized(width, height)
    places = (first.moved(across * (at % SIDE), height * (at // SIDE)) for at in PLACES)
    return _Layout(in_hand.moved(0, (SIDE * height - in_hand.height) // 2), tuple(places))


@cache
def _spots(bounds: Rect) -> Mapping[int, Spot]:
    """Remembered, since each of the caddie's figures asks for them all."""
    return {
        at: Spot(area, area.row(1).inset(1), area.row(0).centered(1), format_move(at))
        for at, area in enumerate(_layout(bounds).places)
    }


@cache
def _labels(bounds: Rect) -> list[tuple[Line, Rect]]:
    """Where each line's hand is named. A short screen has a row for a column's name alone."""
    places, field, labels = _layout(bounds).places, _panels(bounds).field, []
    for line in ROWS:
        last = places[line[-1]]
        width = min(_NAME_WIDTH, field.right - last.right)
        labels.append((line, last.moved(last.width, 1).sized(width, 2)))
    for line in COLUMNS:
        last = places[line[-1]]
        width, rows = last.width if bounds.narrow else _NAME_WIDTH, field.bottom - last.bottom
        labels.append((line, last.moved(0, last.height).sized(width, min(2, rows))))
    return labels


def _lesson(verdict: Verdict[Position, Move]) -> str:
    """What the caddie's place had in its lines that the player's lacked."""
    position, played, better = verdict.decision.position, verdict.decision.played, verdict.preferred
    assert played is not None and better is not None
    card, place, own = position.to_come[0], format_move(better), format_move(played)

    def others(at: Move) -> list[tuple[Card, ...]]:
        return [position.cards_in(line) for line in LINES if at in line]

    def alike(at: Move) -> list[str]:
        return [other.name for cards in others(at) for other in cards if other.rank == card.rank]

    def in_suit(at: Move) -> int:
        return max(
            len(cards) * all(other.suit == card.suit for other in cards) for cards in others(at)
        )

    def spoiled(at: Move) -> int:
        flushes = (cards for cards in others(at) if len({other.suit for other in cards}) == 1)
        return max((len(cards) for cards in flushes if cards[0].suit != card.suit), default=0)

    if len(alike(better)) > len(alike(played)):
        return f"On {place}, {card.name} would be in line with {listed(alike(better))}."
    if in_suit(better) > in_suit(played):
        return f"On {place}, {card.name} would make a line of {in_suit(better) + 1} in one suit."
    if spoiled(played) > max(1, spoiled(better)):
        return f"On {own}, {card.name} spoiled a line of {spoiled(played)} in one suit."
    return ""


class Poker(CardGame[Position, Move]):
    entry = GAMES["poker"]
    original = "Poker Solitaire 1.02 by Raymond M. Buti"
    goal = "Place 25 cards to make ten poker hands."
    emblem = "KH AS"
    caddie = Caddie(
        ask_caddie,
        play_deal,
        review.decisions,
        review.judge,
        _lesson,
        no_choice="No place was better.",
        quick=True,
    )
    scores = {"S": range(0, 300, 5)}
    terms = Terms(wins=f"Won, with {WINNING_SCORE} or more")
    suits_count = True
    act_label = "Place Card"
    grid_width, ends_when_stuck = SIDE, True

    def place(self, position: Position, view: TableView) -> list[Lying]:
        layout, square = _layout(view.bounds), enumerate(position.square)
        return [
            *(
                Lying(card, layout.in_hand, face_up=card == position.in_hand, pile="Next")
                for card in reversed(position.to_come)
            ),
            *(Lying(card, layout.places[at], pile=format_move(at)) for at, card in square if card),
        ]

    def areas(self, bounds: Rect) -> Areas:
        return Areas(_panels(bounds), Spot.of_card(_layout(bounds).in_hand))

    def spots(self, position: Position, bounds: Rect) -> Mapping[int, Spot]:
        return _spots(bounds)

    def pick(self, position: Position, spot: int, held: int | None) -> Pick[Move]:
        return Pick(moves=(spot,))

    def drop(self, position: Position, spot: int, onto: int | None) -> Pick[Move]:
        if spot != DECK:
            return Pick(refusal="A card stays where it was put")
        return Pick(refusal="Drop it on an empty place") if onto is None else Pick(moves=(onto,))

    def worn_keys(self, position: Position, held: int | None) -> Mapping[int, str]:
        row = () if held is None else ROWS[held - _FIRST_ROW]
        return {at: format_move(at)[1] for at in row if position.square[at] is None}

    def partners(self, position: Position, held: int) -> list[int]:
        return list(self.worn_keys(position, held)) if held >= _FIRST_ROW else []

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
        return Words(words, words, can=f"can take {position.to_come[0].name}")

    def own_keys(self, position: Position, controls: Controls[Move]) -> list[Binding]:
        explain = partial(controls.say, "Type a place's letter and then its number, such as E 3.")

        def choose_row(row: int) -> None:
            letter = format_move(ROWS[row][0])[0]
            if len(position.cards_in(ROWS[row])) == HAND_SIZE:
                controls.follow(Pick(refusal=f"Row {letter} is full"))
            else:
                controls.point(next(at for at in ROWS[row] if position.square[at] is None))
                controls.follow(Pick(held=_FIRST_ROW + row, prompt=f"Row {letter}: now a number."))

        def choose_column(column: int) -> None:
            if controls.held is None:
                explain()
            else:
                controls.act(ROWS[controls.held - _FIRST_ROW][column])

        return [
            Binding((), explain, "A1-E5", "Place It"),
            *(
                Binding(key_for(letter), partial(choose_row, at))
                for at, letter in enumerate("ABCDE")
            ),
            *(Binding(key_for(at + 1), partial(choose_column, at)) for at in range(SIDE)),
            Binding("V", controls.show_help, "V", "Values", button="Values"),
        ]

    def figures(self, position: Position) -> list[str]:
        return [f"Deck {len(position.to_come[1:])}"]

    def paint_pointer(self, canvas: Canvas, spot: Spot) -> None:
        mark_target(canvas, spot.area)

    def paint_cloth(self, canvas: Canvas, position: Position, view: TableView) -> None:
        layout = _layout(view.bounds)
        if position.in_hand:
            canvas.centered(foot_of(layout.in_hand), "Next", "table text")
        for at, area in enumerate(layout.places):
            if position.square[at] is None:
                paint_place(canvas, area)
        for row, column in zip(ROWS, COLUMNS, strict=True):
            beside, above = (
                layout.places[row[0]].moved(-1, 1),
                layout.places[column[0]].moved(0, -1),
            )
            canvas.text(beside.sized(1), format_move(row[0])[0], "table letters")
            canvas.centered(above, format_move(column[0])[1], "table letters")
        for line, label in _labels(view.bounds):
            self._paint_hand(canvas, label, position, line)

    def paint_in_play(self, canvas: Canvas, position: Position, controls: Controls[Move]) -> None:
        explain = partial(controls.say, "That is the next card. Choose an empty place for it.")
        canvas.target(_layout(canvas.bounds).in_hand, explain)

    def _paint_hand(
        self, canvas: Canvas, area: Rect, position: Position, line: Line, lit: bool = False
    ) -> None:
        """Its value is in brackets until the line is full, since only then does it score."""
        hand, is_full = position.hand_in(line), len(position.cards_in(line)) == HAND_SIZE
        if hand:
            name, short_name = _SHORT_NAMES[hand.value]
            value = str(hand.value) if is_full else f"({hand.value})"
            texts = (
                name if len(name) < area.width or area.width == _NAME_WIDTH else short_name,
                value,
            )
            role: Role = "hint" if lit else "table letters" if is_full else "table text"
            for row, text in enumerate(texts[: area.height]):
                canvas.centered(area.row(row), text, role)
        elif is_full:
            canvas.centered(area, "0", "table")

    def paint_win(self, canvas: Canvas, position: Position, progress: float) -> None:
        """Each line is paid in turn, and the chips pile up where the next card was."""
        labels, hand = _labels(canvas.bounds), _layout(canvas.bounds).in_hand
        paid = int(progress * len(labels))
        for line, label in labels[paid : paid + 1]:
            self._paint_hand(canvas, label, position, line, lit=True)
        for row, word in enumerate(("YOU", "WIN!")):
            canvas.centered(hand.moved(0, row - 3), word, "table letters")
        for chip in range(1 + paid * 7 // len(labels)):
            place = hand.row(-1).inset(1).moved(chip * chip % 3 - 1 if chip % 2 else 0, 2 - chip)
            canvas.fill(place, "bar mark" if chip % 3 else "pointer", "≡")


CARD_GAME = Poker()
first_screen = partial(open_table, CARD_GAME)
