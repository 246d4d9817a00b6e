"""Cards on a table, and the pictures of them on their way there.

A game says only where each card lies. What moves is the difference between two such lists.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from retro.engine.cards import Card
from retro.screens.cards import sounds
from retro.screens.cards.bold import paint_rim
from retro.screens.cards.colors import CardLook
from retro.screens.cards.faces import paint_card
from retro.screens.cards.sizes import CARD_WIDTH, COVERED_ROWS, foot_of
from retro.screens.framework.app import Animation, App
from retro.screens.framework.canvas import Canvas
from retro.screens.widgets.motion import path
from retro.storage.settings import Settings
from retro.textmode.geometry import Rect

# Three cards change fewer cells a frame than Snow Removal can write, so none tears.
_MOST_IN_FLIGHT = 3
_RIFFLES, _RIFFLE_CARDS = 2, 8


class Lying(NamedTuple):
    """A card on the table. In a list of them, a later one lies on top of an earlier one."""

    card: Card
    area: Rect
    face_up: bool = True
    # One that has left the table is not drawn, except on its way.
    drawn: bool = True
    # One that can be seen, but not played until others have gone.
    dimmed: bool = False
    # The size of its pile, if that is worth showing.
    note: str = ""
    # What a screen reader calls its place, such as "Column 3".
    pile: str = ""


class _Flight(NamedTuple):
    start: Rect
    end: Lying


def on_top(cards: Sequence[Lying]) -> list[Lying]:
    """Of each pile, the one card that can be seen."""
    return list({lying.area: lying for lying in cards}.values())


def _covers(lying: Lying, later: Sequence[Lying]) -> list[Lying]:
    """The cards of the next row that lie on it, and leave only its top rows whole."""
    x, y, width, height = lying.area
    next_row = y + COVERED_ROWS if height > COVERED_ROWS else None
    return [each for each in later if each.area.y == next_row and abs(each.area.x - x) < width]


def _paint_note(canvas: Canvas, lying: Lying) -> None:
    """Between a card's key and its pointer. The smallest cards have no room there."""
    foot = foot_of(lying.area)
    if foot.width >= CARD_WIDTH or foot.y >= lying.area.bottom:
        room = foot.inset(2) if foot.width >= CARD_WIDTH else foot.after(1).sized(2)
        canvas.text(room, f"≡{lying.note}"[-room.width :], "table text")


class CardsInView:
    def __init__(self, app: App, look_for: Callable[[Settings, bool], CardLook]) -> None:
        self._look_for = look_for
        self._app, self._sound = app, app.speaker(Settings.card_sound)
        # Cards that have moved, but whose picture has yet to arrive.
        self._absent: set[Card] = set()
        # Cards that are about to be buried, which show until what buries them has arrived.
        self._buried: Sequence[Lying] = ()
        self._sprites: list[tuple[Rect, Card | None]] = []
        self.dealing = False
        # The card that is being dragged, where it now is.
        self.lifted: Lying | None = None

    @property
    def in_flight(self) -> bool:
        return bool(self._absent)

    def paint(self, canvas: Canvas, cards: Sequence[Lying]) -> None:
        look = self._look_for(self._app.settings, canvas.has_color)
        cards = (*cards, *self._buried)
        absent = self._absent | {self.lifted.card} if self.lifted else self._absent
        seen = on_top([lying for lying in cards if lying.drawn and lying.card not in absent])
        dim = look.dimmed()
        if dim.inks == look.inks and any(lying.dimmed and lying.face_up for lying in seen):
            look = dim  # With no shade to tell them apart, overlapping cards all need frames.
        for at, lying in enumerate(seen, 1):
            face, own = lying.card if lying.face_up else None, dim if lying.dimmed else look
            covers = _covers(lying, seen[at:])
            paint_card(canvas, lying.area, face, own, bool(covers))
            for cover in covers if (own if face else look).frameless else ():
                if cover.face_up:
                    paint_rim(canvas, lying.area, cover.area, look)
            if lying.note:
                _paint_note(canvas, lying)

    def paint_flying(self, canvas: Canvas) -> None:
        """Last, since a card on its way may pass over a panel."""
        look = self._look_for(self._app.settings, canvas.has_color)
        for at, sprite in self._sprites:
            paint_card(canvas, at, sprite, look)
        if lifted := self.lifted:
            paint_card(canvas, lifted.area, lifted.card if lifted.face_up else None, look)

    def show_deal(self, cards: Sequence[Lying], deck: Rect, shuffle_at: Rect | None) -> None:
        self._app.animate(self._tidily(self._deal(cards, deck, shuffle_at)))

    def show_shuffle(self, pack: Rect) -> None:
        self._app.animate(self._tidily(self._riffle(pack)))

    def moving(self, before: Sequence[Lying], after: Sequence[Lying]) -> Animation:
        """A card that is no longer listed has been buried."""
        was = {lying.card: lying for lying in before}
        if self.lifted:  # It flies on from where it was let go.
            was[self.lifted.card] = self.lifted
        seen = {lying.card for cards in (before, after) for lying in on_top(cards)}
        flights = [
            _Flight(start.area, end._replace(face_up=end.face_up or start.face_up))
            for end in after
            if end.card in seen and (start := was.get(end.card)) and start.area != end.area
        ]
        remaining = {lying.card for lying in after}
        graves = {flight.end.area for flight in flights}
        buried = [each for each in before if each.card not in remaining and each.area in graves]
        if len(flights) > _MOST_IN_FLIGHT:
            # A line is closing up. Only the cards that turn over, or bury another, are shown.
            graves = {lying.area for lying in buried}
            flights = [f for f in flights if f.end.area in graves or not was[f.end.card].face_up]
        return self._tidily(self._move(flights[-_MOST_IN_FLIGHT:], buried))

    def _tidily(self, animation: Animation) -> Animation:
        try:
            yield from animation
        finally:
            self._absent, self._sprites, self._buried = set(), [], ()
            self.dealing = False

    def _move(self, flights: Sequence[_Flight], buried: Sequence[Lying]) -> Animation:
        self._absent, self._buried = {flight.end.card for flight in flights}, buried
        yield from self._fly(flights)

    def _deal(self, cards: Sequence[Lying], deck: Rect, shuffle_at: Rect | None) -> Animation:
        self.dealing, self._absent = True, {lying.card for lying in cards}
        if shuffle_at:
            for _ in range(_RIFFLES):
                yield from self._riffle(shuffle_at)
            for at in path(shuffle_at, deck, speed=25):
                self._sprites = [(at, None)]
                yield
        flights = [_Flight(deck, lying) for lying in cards if lying.area != deck]
        self._absent = {flight.end.card for flight in flights}
        if not self._app.settings.card_movement:
            self._sound(sounds.DEAL)
        yield from self._fly(flights)

    def _riffle(self, pack: Rect) -> Animation:
        """The pack is cut in two, and the halves riffle back together."""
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

    def _fly(self, flights: Sequence[_Flight]) -> Animation:
        settings = self._app.settings
        waiting = list(reversed(flights)) if settings.card_movement else []
        flying: list[tuple[Lying, list[Rect]]] = []
        while waiting or flying:
            if waiting and len(flying) < _MOST_IN_FLIGHT:
                start, end = waiting.pop()
                # It has the size of where it is going, so it must start where that fits.
                start = start.sized(end.area.width, end.area.height).within(self._app.bounds)
                flying.append((end, path(start, end.area, settings.card_speed)))
            self._sprites = [(way.pop(0), end.card if end.face_up else None) for end, way in flying]
            yield
            landed = {end.card for end, way in flying if not way}
            flying = [(end, way) for end, way in flying if way]
            self._absent -= landed
            if landed and self.dealing:
                self._sound(sounds.TICK)
