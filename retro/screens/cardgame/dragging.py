"""Dragging a card: which one is taken, where it hangs, and what it is dropped on."""

from collections.abc import Mapping
from typing import Generic, NamedTuple

from retro.screens.cardgame.cloth import Cloth
from retro.screens.cardgame.game import DECK, LANDING, CardGame, M, P, Pick
from retro.screens.cards.flight import Lying, extent, moved_to, run_from
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Target
from retro.screens.framework.pointing import aimed_at
from retro.textmode.events import Click, Drag
from retro.textmode.geometry import Rect


class _Carried(NamedTuple):
    spot: int
    cards: list[Lying]
    # Whether it has ever been off its own place. Until then it may be only an unsteady click.
    has_left: bool = False


class Dragging(Generic[P, M]):
    def __init__(self, app: App, card_game: CardGame[P, M], cloth: Cloth[P, M]) -> None:
        self._app, self._card_game, self._cloth = app, card_game, cloth
        # Where the drag began. A move in another window meanwhile leaves it carrying nothing.
        self._start: Click | None = None
        self._carried: _Carried | None = None

    @property
    def spot(self) -> int | None:
        return self._carried.spot if self._carried else None

    def can_take(self, position: P, click: Click) -> bool:
        return self._take(position, click) is not None

    def follow(self, position: P, drag: Drag) -> Pick[M] | Click | None:
        """At its end it gives what the drop does, or a click if the mouse never left the card."""
        if drag.start != self._start:
            self._start, self._carried = drag.start, self._take(position, drag.start)
        if not (carried := self._carried):
            return None
        start, end = drag.start, drag.end
        area = extent(carried.cards).moved(end.column - start.column, end.row - start.row)
        area = area._replace(x=max(0, area.x), y=max(0, area.y)).within(self._app.bounds)
        # It is dropped on what is under the pointer, or else under its own middle.
        onto = self._drop_at(position, end, carried.spot)
        if onto is None:
            onto = self._drop_at(position, Click(*area.centered(1, 1)[:2]), carried.spot)
        self._carried = carried._replace(has_left=carried.has_left or onto != carried.spot)
        self._cloth.lift(moved_to(carried.cards, area))
        if not drag.done or end == start:  # A drag that is cancelled ends where it began.
            return None
        if onto != carried.spot:
            return self._card_game.drop(position, carried.spot, onto)
        self.let_go()
        return None if carried.has_left or start.is_tap else start

    def let_go(self) -> None:
        self._carried = None
        self._cloth.lift(())

    def end(self) -> None:
        self.let_go()
        self._start = None

    def _take(self, position: P, click: Click) -> _Carried | None:
        places = self._places(position)
        spot = self._place_at(places, click)
        if spot is None or spot == LANDING:
            return None
        cards = self._cloth.lying(position)
        there = [card for card in cards if card.area == places[spot]]
        return _Carried(spot, run_from(there[-1], cards)) if there else None

    def _drop_at(self, position: P, click: Click, carried: int) -> int | None:
        """A card is dropped on a whole pile. Its own pile counts as where it began."""
        spots = self._cloth.spots(position)
        zones = {number: spot.zone for number, spot in spots.items() if spot.zone}
        places = self._places(position) | zones
        piles = {
            at: area for at, area in places.items() if at not in spots or spots[at].within is None
        }
        onto = self._place_at(piles, click)
        is_own = onto is not None and carried in spots and onto == spots[carried].within
        return carried if is_own else onto

    def _places(self, position: P) -> dict[int, Rect]:
        areas = self._card_game.areas(self._app.bounds)
        spots = {DECK: areas.deck, **self._cloth.spots(position)}
        landing = {LANDING: areas.landing} if areas.landing else {}
        return landing | {number: spot.area for number, spot in spots.items()}

    def _place_at(self, places: Mapping[int, Rect], click: Click) -> int | None:
        """As for a click: the gap beside a card is that card's, but the deck has none."""
        targets = [
            Target(area, self.end, shows=number, costly=True, shares_gaps=number != DECK)
            for number, area in places.items()
        ]
        hit = aimed_at(targets, click, self._app.bounds)
        return next((number for number in places if hit and hit.shows == number), None)
