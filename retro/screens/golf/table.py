"""The table: where the cards lie, and the pictures of them on their way there."""

from collections.abc import Sequence
from typing import NamedTuple

from retro.engine.golf.cards import Card
from retro.engine.golf.rules import COLUMN_HEIGHT, COLUMNS, DEAL, Move, Position
from retro.screens.app import Animation, App
from retro.screens.canvas import Canvas
from retro.screens.golf import sounds
from retro.screens.golf.card_colors import card_look
from retro.screens.golf.cards import CARD_HEIGHT, CARD_WIDTH, card_area, paint_card
from retro.screens.widgets.big_letters import paint_big
from retro.screens.widgets.fireworks import FIREWORK_FRAMES, paint_fireworks
from retro.screens.widgets.motion import Point, path
from retro.textmode.cells import WHOLE_SCREEN, Rect

LAYOUT = Rect(0, 1, 57, 15)
OPTIONS = Rect(57, 2, 22, 14)
SCORECARD = Rect(29, 16, 50, 8)
DECK_AT, BASE_AT = (5, 17), (17, 17)
# Three cards change fewer cells a frame than Snow Removal can write, so none tears.
_MOST_IN_FLIGHT = 3
_RIFFLES, _RIFFLE_CARDS = 2, 8


def card_at(column: int, depth: int) -> Point:
    """Columns count from 1, as moves do."""
    return 1 + (column - 1) * (CARD_WIDTH + 1), 2 + 2 * depth


def column_area(column: int) -> Rect:
    return Rect(card_at(column, 0)[0], LAYOUT.y, CARD_WIDTH, LAYOUT.height)


class Flight(NamedTuple):
    card: Card
    start: Point
    end: Point


class Table:
    def __init__(self, app: App) -> None:
        self._app = app
        # Cards that have moved, but whose picture has yet to arrive.
        self._absent: set[Card] = set()
        self._sprites: list[tuple[Point, Card | None]] = []
        self._shuffling = False
        self._firework_frame: int | None = None

    @property
    def dealing(self) -> bool:
        return len(self._absent) > 1

    def paint(self, canvas: Canvas, position: Position | None) -> None:
        canvas.fill(WHOLE_SCREEN, "table")
        look = card_look(self._app.preferences.current, canvas.has_color)
        for at in (DECK_AT, BASE_AT):
            canvas.frame(card_area(at), "table")
        canvas.centered(card_area(BASE_AT), BASE_AT[1] + CARD_HEIGHT, "Base", "table text")
        if not self._shuffling and (position is None or position.deck or self.dealing):
            paint_card(canvas, DECK_AT, None, look)
        if position is None:
            return
        deck_label = f"Deck {len(position.deck)}"
        canvas.centered(card_area(DECK_AT), DECK_AT[1] + CARD_HEIGHT, deck_label, "table text")
        for column, cards in enumerate(position.columns, 1):
            lying = [card for card in cards if card not in self._absent]
            for depth, card in enumerate(lying):
                paint_card(canvas, card_at(column, depth), card, look, card != lying[-1])
        for card in [card for card in position.waste if card not in self._absent][-1:]:
            paint_card(canvas, BASE_AT, card, look)
        if position.cleared and not self._absent:
            paint_big(canvas, LAYOUT, 3, "A HOLE", "table letters")
            paint_big(canvas, LAYOUT, 8, "IN ONE!", "table letters")
        if self._firework_frame is not None:
            paint_fireworks(canvas, LAYOUT, self._firework_frame, "♥♣♦♠", "table")

    def paint_flying(self, canvas: Canvas) -> None:
        """Last, since a card on its way passes over the scorecard."""
        look = card_look(self._app.preferences.current, canvas.has_color)
        for at, sprite in self._sprites:
            paint_card(canvas, at, sprite, look)

    def show_deal(self, position: Position) -> None:
        self._app.animate(self._tidily(self._deal(position)))

    def show_move(self, before: Position, move: Move, backwards: bool = False) -> None:
        after = before.play(move)
        start = DECK_AT if move == DEAL else card_at(move, len(after.columns[move - 1]))
        flight = Flight(after.base, *((BASE_AT, start) if backwards else (start, BASE_AT)))
        self._app.animate(self._tidily(self._move(flight, after.cleared and not backwards)))

    def _tidily(self, animation: Animation) -> Animation:
        try:
            yield from animation
        finally:
            self._absent, self._sprites = set(), []
            self._shuffling, self._firework_frame = False, None

    def _move(self, flight: Flight, clears: bool) -> Animation:
        self._absent = {flight.card}
        yield from self._fly([flight])
        self._absent, self._sprites = set(), []
        for frame in range(FIREWORK_FRAMES if clears else 0):
            self._firework_frame = frame
            yield

    def _deal(self, position: Position) -> Animation:
        flights = [
            Flight(position.columns[column][depth], DECK_AT, card_at(column + 1, depth))
            for depth in range(COLUMN_HEIGHT)
            for column in range(COLUMNS)
        ]
        flights.append(Flight(position.base, DECK_AT, BASE_AT))
        self._absent = {flight.card for flight in flights}
        if self._app.preferences.current.display_shuffling:
            yield from self._shuffle()
        if not self._app.preferences.current.card_movement:
            sounds.play(self._app, sounds.DEAL)
        yield from self._fly(flights)

    def _shuffle(self) -> Animation:
        """The pack is cut in two, and the halves riffle back together."""
        self._shuffling = True
        x, y = card_at(4, 2)
        for _ in range(_RIFFLES):
            for gap in range(1, 13, 2):
                self._sprites = [((x - gap, y), None), ((x + gap, y), None)]
                yield
            halves = self._sprites
            sounds.play(self._app, sounds.SHUFFLE)
            for card in range(_RIFFLE_CARDS):
                side = 1 if card % 2 else -1
                pile = [((x, y), None)] if card else []
                left = halves if card < _RIFFLE_CARDS - 2 else halves[1 : _RIFFLE_CARDS - card]
                for gap, lift in ((8, 1), (4, 1), (1, 0)):
                    self._sprites = [*left, *pile, ((x + side * gap, y - lift), None)]
                    yield
        for at in path((x, y), DECK_AT, speed=25):
            self._sprites = [(at, None)]
            yield
        self._shuffling = False

    def _fly(self, flights: Sequence[Flight]) -> Animation:
        settings = self._app.preferences.current
        waiting = list(reversed(flights)) if settings.card_movement else []
        flying: list[tuple[Card, list[Point]]] = []
        while waiting or flying:
            if waiting and len(flying) < _MOST_IN_FLIGHT:
                card, start, end = waiting.pop()
                flying.append((card, path(start, end, settings.card_speed)))
            self._sprites = [(route.pop(0), card) for card, route in flying]
            yield
            landed = {card for card, route in flying if not route}
            flying = [(card, route) for card, route in flying if route]
            self._absent -= landed
            if landed and len(flights) > 1:
                sounds.play(self._app, sounds.TICK)
