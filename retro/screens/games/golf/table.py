"""The table: where the cards lie, and the pictures of them on their way there."""

from collections.abc import Sequence
from typing import NamedTuple

from retro.engine.cards import Card
from retro.engine.golf.rules import COLUMN_HEIGHT, COLUMNS, DEAL, Move, Position
from retro.screens.art.cloth import lay_cloth
from retro.screens.cards import sounds
from retro.screens.cards.colors import card_look
from retro.screens.cards.faces import CARD_HEIGHT, paint_card
from retro.screens.framework.app import Animation, App
from retro.screens.framework.canvas import Canvas
from retro.screens.games.golf.landscape import paint_landscape
from retro.screens.games.golf.layout import Layout, layout_for
from retro.screens.widgets.big_letters import paint_big
from retro.screens.widgets.fireworks import FIREWORK_FRAMES, paint_fireworks
from retro.screens.widgets.motion import path
from retro.storage.settings import Settings
from retro.textmode.geometry import Rect

# Three cards change fewer cells a frame than Snow Removal can write, so none tears.
_MOST_IN_FLIGHT = 3
_RIFFLES, _RIFFLE_CARDS = 2, 8


class Flight(NamedTuple):
    card: Card
    start: Rect
    end: Rect


class Table:
    def __init__(self, app: App) -> None:
        self._app, self._sound = app, app.speaker(Settings.golf_sound)
        # Cards that have moved, but whose picture has yet to arrive.
        self._absent: set[Card] = set()
        self._sprites: list[tuple[Rect, Card | None]] = []
        self._shuffling = False
        self._firework_frame: int | None = None

    @property
    def layout(self) -> Layout:
        return layout_for(self._app.bounds)

    @property
    def dealing(self) -> bool:
        return len(self._absent) > 1

    def paint(self, canvas: Canvas, position: Position | None) -> None:
        layout = self.layout
        lay_cloth(canvas, self._app.settings)
        canvas.fill(canvas.bounds, "table")
        look = card_look(self._app.settings, canvas.has_color)
        for pile in (layout.deck, layout.base):
            canvas.frame(pile, "table")
        narrow = canvas.bounds.narrow
        if not narrow:
            canvas.centered(layout.base.moved(0, CARD_HEIGHT), "Base", "table text")
        if not self._shuffling and (position is None or position.deck or self.dealing):
            paint_card(canvas, layout.deck, None, look)
        if position is None:
            below = paint_landscape(canvas, layout.field.after(1).below(layout.field.height - 14))
            how = (
                "Tap here" if self._app.tapping else f"Press {self._app.key_or('F1 or ', '')}Enter"
            )
            canvas.centered(below, f"{how} to tee off", "table text")
            return
        deck_label = f"Deck {len(position.deck)}"
        if not narrow:
            canvas.centered(layout.deck.moved(0, CARD_HEIGHT), deck_label, "table text")
        for column, cards in enumerate(position.columns, 1):
            lying = [card for card in cards if card not in self._absent]
            for depth, card in enumerate(lying):
                paint_card(canvas, layout.card(column, depth), card, look, card != lying[-1])
        for card in [card for card in position.waste if card not in self._absent][-1:]:
            paint_card(canvas, layout.base, card, look)
        if position.cleared and not self._absent:
            lines = ("HOLE", "IN", "ONE!") if narrow else ("A HOLE", "IN ONE!")
            for number, line in enumerate(lines):
                top = 1 + 4 * number if narrow else 2 + 5 * number
                paint_big(canvas, layout.field.below(top), line, "table letters")
        if self._firework_frame is not None:
            paint_fireworks(canvas, layout.field, self._firework_frame, "♥♣♦♠", "table")

    def paint_flying(self, canvas: Canvas) -> None:
        """Last, since a card on its way passes over the scorecard."""
        look = card_look(self._app.settings, canvas.has_color)
        for at, sprite in self._sprites:
            paint_card(canvas, at, sprite, look)

    def show_deal(self, position: Position) -> None:
        self._app.animate(self._tidily(self._deal(position)))

    def show_move(self, before: Position, move: Move, backwards: bool = False) -> None:
        after, layout = before.play(move), self.layout
        start = layout.deck if move == DEAL else layout.card(move, len(after.columns[move - 1]))
        flight = Flight(after.base, *((layout.base, start) if backwards else (start, layout.base)))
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
        layout = self.layout
        flights = [
            Flight(position.columns[column][depth], layout.deck, layout.card(column + 1, depth))
            for depth in range(COLUMN_HEIGHT)
            for column in range(COLUMNS)
        ]
        flights.append(Flight(position.base, layout.deck, layout.base))
        self._absent = {flight.card for flight in flights}
        if self._app.settings.display_shuffling:
            yield from self._shuffle()
        if not self._app.settings.card_movement:
            self._sound(sounds.DEAL)
        yield from self._fly(flights)

    def _shuffle(self) -> Animation:
        """The pack is cut in two, and the halves riffle back together."""
        self._shuffling = True
        pack = self.layout.card(4, 2)
        for _ in range(_RIFFLES):
            for gap in range(1, 13, 2):
                self._sprites = [(pack.moved(-gap), None), (pack.moved(gap), None)]
                yield
            halves = self._sprites
            self._sound(sounds.SHUFFLE)
            for card in range(_RIFFLE_CARDS):
                side = 1 if card % 2 else -1
                pile = [(pack, None)] if card else []
                left = halves if card < _RIFFLE_CARDS - 2 else halves[1 : _RIFFLE_CARDS - card]
                for gap, lift in ((8, 1), (4, 1), (1, 0)):
                    self._sprites = [*left, *pile, (pack.moved(side * gap, -lift), None)]
                    yield
        for at in path(pack, self.layout.deck, speed=25):
            self._sprites = [(at, None)]
            yield
        self._shuffling = False

    def _fly(self, flights: Sequence[Flight]) -> Animation:
        settings = self._app.settings
        waiting = list(reversed(flights)) if settings.card_movement else []
        flying: list[tuple[Card, list[Rect]]] = []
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
                self._sound(sounds.TICK)
