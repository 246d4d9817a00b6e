"""Cards on a table, and the pictures of them on their way there.

A game says only where each card lies. What moves is the difference between two such lists.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from retro.engine.cards import PACK, Card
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
    # It lies in a column, where it moves together with the cards on it.
    fanned: bool = False


class _Flight(NamedTuple):
    """`end` is a card and any that go with it, where they will lie."""

    start: Rect
    end: tuple[Lying, ...]


def run_from(first: Lying, cards: Sequence[Lying]) -> list[Lying]:
    """A card, and those that would move with it."""
    later = cards[cards.index(first) + 1 :] if first.fanned else ()
    return [first, *(lying for lying in later if lying.pile == first.pile)]


def extent(cards: Sequence[Lying]) -> Rect:
    areas = [lying.area for lying in cards]
    x, y = min(area.x for area in areas), min(area.y for area in areas)
    return Rect(x, y, max(each.right for each in areas) - x, max(each.bottom for each in areas) - y)


def moved_to(cards: Sequence[Lying], place: Rect) -> list[Lying]:
    """The same cards, with the top left corner of their extent there."""
    x, y, *_ = extent(cards)
    return [each._replace(area=each.area.moved(place.x - x, place.y - y)) for each in cards]


def on_top(cards: Sequence[Lying]) -> list[Lying]:
    """Of each pile, the one card that can be seen."""
    return list({lying.area: lying for lying in cards}.values())


def _covers(lying: Lying, later: Sequence[Lying]) -> list[Lying]:
    """Of the cards of the next row, those that lie on it and leave only its top rows whole."""
    x, _, width, height = lying.area
    return [each for each in later if abs(each.area.x - x) < width] if height > COVERED_ROWS else []


def _paint_note(canvas: Canvas, lying: Lying) -> None:
    """Between a card's key and its pointer. The smallest cards have no room there."""
    foot = foot_of(lying.area)
    if foot.width >= CARD_WIDTH or foot.y >= lying.area.bottom or lying.fanned:
        room = foot.inset(2) if foot.width >= CARD_WIDTH else foot.after(1).sized(2)
        canvas.text(room, f"≡{lying.note}"[-room.width :], "table text")


def _back(area: Rect) -> Lying:
    return Lying(PACK[0], area, face_up=False)


def _between_piles(was: Mapping[Card, Lying], ends: Sequence[Lying]) -> list[_Flight]:
    """A run flies as one. Cards that only close up within their pile don't fly at all."""
    movers = [end for end in ends if end.pile != was[end.card].pile]
    runs = defaultdict[object, list[Lying]](list)
    for end in movers:
        runs[(was[end.card].pile, end.pile) if end.fanned else end.card].append(end)
    return [_Flight(was[run[0].card].area, tuple(run)) for run in runs.values()]


class CardsInView:
    def __init__(self, app: App, look_for: Callable[[Settings, bool], CardLook]) -> None:
        self._look_for = look_for
        self._app, self._sound = app, app.speaker(Settings.card_sound)
        # Cards that have moved, but whose picture has yet to arrive.
        self._absent: set[Card] = set()
        # Cards that still show where they were, as they wait to fly or to be buried.
        self._lingering: Sequence[Lying] = ()
        self._sprites: Sequence[Lying] = ()
        self.dealing = False
        # The cards that are being dragged, where they now are.
        self.lifted: Sequence[Lying] = ()

    @property
    def in_flight(self) -> bool:
        return bool(self._absent)

    def paint(self, canvas: Canvas, cards: Sequence[Lying]) -> None:
        absent = self._absent | {lying.card for lying in self.lifted}
        present = [*(lying for lying in cards if lying.card not in absent), *self._lingering]
        self._paint_all(canvas, on_top([lying for lying in present if lying.drawn]))

    def paint_flying(self, canvas: Canvas) -> None:
        """Last, since a card on its way may pass over a panel."""
        if flying := (*self._sprites, *self.lifted):
            self._paint_all(canvas, [each._replace(dimmed=False, note="") for each in flying])

    def _paint_all(self, canvas: Canvas, cards: Sequence[Lying]) -> None:
        look = dim = self._look_for(self._app.settings, canvas.has_color)
        if any(lying.dimmed for lying in cards):
            dim = look.dimmed()
            if dim.inks == look.inks and any(lying.dimmed and lying.face_up for lying in cards):
                look = dim  # With no shade to tell them apart, overlapping cards all need frames.
        rows = defaultdict[int, list[Lying]](list)
        for lying in cards:
            rows[lying.area.y].append(lying)
        for lying in cards:
            rows[lying.area.y].pop(0)
            face, own = lying.card if lying.face_up else None, dim if lying.dimmed else look
            covers = _covers(lying, rows[lying.area.y + COVERED_ROWS])
            paint_card(canvas, lying.area, face, own, bool(covers))
            for cover in covers if (own if face else look).frameless else ():
                if cover.face_up:
                    paint_rim(canvas, lying.area, cover.area, look)
            if lying.note:
                _paint_note(canvas, lying)

    def show_deal(self, cards: Sequence[Lying], deck: Rect, shuffle_at: Rect | None) -> None:
        self._app.animate(self._tidily(self._deal(cards, deck, shuffle_at)))

    def show_shuffle(self, pack: Rect) -> None:
        self._app.animate(self._tidily(self._riffle(pack)))

    def moving(self, before: Sequence[Lying], after: Sequence[Lying]) -> Animation:
        """A card that is no longer listed has been buried."""
        # Dragged cards fly on from where they were let go.
        was = {lying.card: lying for lying in (*before, *self.lifted)}
        seen = {lying.card for cards in (before, after) for lying in on_top(cards)}
        ends = [
            end._replace(face_up=end.face_up or start.face_up)
            for end in after
            if end.card in seen and (start := was.get(end.card)) and start.area != end.area
        ]
        if any(lying.fanned for lying in (*before, *after)):
            flights = _between_piles(was, ends)
            waiting = [was[lying.card] for flight in flights for lying in flight.end]
            return self._tidily(self._move(flights, sorted(waiting, key=lambda each: each.area.y)))
        remaining = {lying.card for lying in after}
        graves = {end.area for end in ends}
        buried = [each for each in before if each.card not in remaining and each.area in graves]
        if len(ends) > _MOST_IN_FLIGHT:
            # A line is closing up. Only the cards that turn over, or bury another, are shown.
            graves = {lying.area for lying in buried}
            ends = [end for end in ends if end.area in graves or not was[end.card].face_up]
        flights = [_Flight(was[end.card].area, (end,)) for end in ends[-_MOST_IN_FLIGHT:]]
        return self._tidily(self._move(flights, buried))

    def _tidily(self, animation: Animation) -> Animation:
        try:
            yield from animation
        finally:
            self._absent, self._sprites, self._lingering = set(), (), ()
            self.dealing = False

    def _move(self, flights: Sequence[_Flight], lingering: Sequence[Lying]) -> Animation:
        self._absent = {lying.card for flight in flights for lying in flight.end}
        self._lingering = lingering
        leader = 1 if flights and flights[0].end[0].fanned else 0
        yield from self._fly(flights[:leader])  # The cards that follow it home wait for it.
        yield from self._fly(flights[leader:])

    def _deal(self, cards: Sequence[Lying], deck: Rect, shuffle_at: Rect | None) -> Animation:
        self.dealing, self._absent = True, {lying.card for lying in cards}
        if shuffle_at:
            for _ in range(_RIFFLES):
                yield from self._riffle(shuffle_at)
            for at in path(shuffle_at, deck, speed=25):
                self._sprites = [_back(at)]
                yield
        flights = [_Flight(deck, (lying,)) for lying in cards if lying.area != deck]
        self._absent = {flight.end[0].card for flight in flights}
        if not self._app.settings.card_movement:
            self._sound(sounds.DEAL)
        yield from self._fly(flights)

    def _riffle(self, pack: Rect) -> Animation:
        """The pack is cut in two, and the halves riffle back together."""
        for gap in range(1, 13, 2):
            self._sprites = [_back(pack.moved(-gap)), _back(pack.moved(gap))]
            yield
        halves = self._sprites
        self._sound(sounds.SHUFFLE)
        for card in range(_RIFFLE_CARDS):
            side = 1 if card % 2 else -1
            pile = [_back(pack)] if card else []
            left = halves if card < _RIFFLE_CARDS - 2 else halves[1 : _RIFFLE_CARDS - card]
            for gap, lift in ((8, 1), (4, 1), (1, 0)):
                self._sprites = [*left, *pile, _back(pack.moved(side * gap, -lift))]
                yield

    def _fly(self, flights: Sequence[_Flight]) -> Animation:
        settings = self._app.settings
        waiting = list(reversed(flights)) if settings.card_movement else []
        flying: list[tuple[Sequence[Lying], list[Rect]]] = []
        while waiting or flying:
            if waiting and len(flying) < _MOST_IN_FLIGHT:
                start, end = waiting.pop()
                # It has the size of where it is going, so it must start where that fits.
                place = extent(end)
                start = start.sized(place.width, place.height).within(self._app.bounds)
                flying.append((end, path(start, place, settings.card_speed)))
                leaving = {lying.card for lying in end}
                self._lingering = [each for each in self._lingering if each.card not in leaving]
            self._sprites = [each for end, way in flying for each in moved_to(end, way.pop(0))]
            yield
            landed = {lying.card for end, way in flying if not way for lying in end}
            flying = [(end, way) for end, way in flying if way]
            self._absent -= landed
            if landed and self.dealing:
                self._sound(sounds.TICK)
