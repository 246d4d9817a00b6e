"""Choosing a move: the pointer, the spot that is held, and clicks, taps and drags on the spots."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Generic, Literal

from retro.screens.cardgame.cloth import Cloth
from retro.screens.cardgame.dragging import Dragging
from retro.screens.cardgame.game import DECK, CardGame, M, P, Pick
from retro.screens.cardgame.layout import Spot
from retro.screens.cardgame.marks import mark_mover, mark_target
from retro.screens.cardgame.narration import can_move
from retro.screens.cardgame.narrator import Narrator
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.pointing import aimed_at
from retro.textmode.events import Drag
from retro.textmode.geometry import Rect
from retro.textmode.memory import FRAMES_PER_SECOND


class Picker(Generic[P, M]):
    def __init__(
        self,
        app: App,
        card_game: CardGame[P, M],
        cloth: Cloth[P, M],
        position: Callable[[], P],
        attempt: Callable[[Sequence[M]], None],
        refuse: Callable[[str], None],
    ) -> None:
        self._app, self._card_game, self._cloth = app, card_game, cloth
        self._position, self._attempt, self._refuse = position, attempt, refuse
        self.narrator = Narrator(app, card_game, cloth)
        self.dragging = Dragging(app, card_game, cloth)
        self.pointer = 0
        # What took hold of a spot, if one is held.
        self.holding = Pick[M]()
        # Whether the pointer shows the advice that was asked for. Moving the pointer ends that.
        self.on_advice = False
        # Where a click has just sent a card, and the frame until which a click there is ignored.
        self._gesture: tuple[list[Rect], int] = [], 0

    @property
    def held(self) -> int | None:
        return self.holding.held

    @property
    def spots(self) -> Mapping[int, Spot]:
        return self._cloth.spots(self._position())

    @property
    def piles(self) -> list[int]:
        """The spots that the pointer visits, in order."""
        return sorted(number for number, spot in self.spots.items() if spot.within is None)

    def _pile_of(self, spot: int) -> int:
        within = self.spots[spot].within if spot in self.spots else None
        return spot if within is None else within

    def rest_near(self, spot: int) -> None:
        spot = self._pile_of(spot)
        self.pointer = min(self.piles, key=lambda pile: abs(pile - spot), default=spot)

    def movable(self) -> list[int]:
        card_game, position = self._card_game, self._position()
        if self.held is not None:
            return list(map(self._pile_of, card_game.partners(position, self.held)))
        return [spot for spot in self.piles if can_move(card_game, position, spot, None)]

    def point_at(self, spot: int) -> None:
        self.pointer, self.on_advice = spot, False
        self.narrator.point(self._position(), spot, self.held)

    def act(self, spot: int, by: Literal["pointer", "key", "tap"] = "pointer") -> None:
        """A pick that has an obvious move makes it at once for a tap, or if it has no other.

        Its key only takes hold, so that a player can always type where from and then where to.
        """
        card_game, position = self._card_game, self._position()
        if spot == self.held:
            if self.holding.obvious:
                self._attempt(self.holding.obvious)
            else:
                self.let_go()
            return
        pick = card_game.pick(position, spot, self.held)
        if (
            pick.obvious
            and by != "key"
            and (by == "tap" or len(card_game.partners(position, spot)) == 1)
        ):
            pick = Pick(moves=pick.obvious)
        self.follow(pick)
        if not pick.moves and spot in self.spots:
            self.pointer = self._pile_of(spot)

    def follow(self, pick: Pick[M]) -> None:
        if pick.moves:
            self._attempt(pick.moves)
            return
        self.holding, self.on_advice = pick, False
        if pick.refusal:
            self._refuse(pick.refusal)

    def release(self) -> None:
        self.holding = Pick()

    def let_go(self) -> None:
        self.release()
        self.narrator.point(self._position(), self.pointer, None)

    def _click(self, spot: int) -> None:
        """A pick with one outcome plays at once, but people go on to click where the card went."""
        before, spots, (went_to, until) = self._position(), self.spots, self._gesture
        point = self._app.guards.last_click
        if point and self._app.frame < until and any(at.contains(*point[:2]) for at in went_to):
            return
        pick, at_once = self._card_game.pick(before, spot, self.held), self.held is None
        self.act(spot, "tap" if self._app.tapping else "pointer")
        if at_once and self._app.guards.on and self._position() != before:
            move = (pick.moves or pick.obvious)[0]
            others = set(self._card_game.spots_of(before, move)) & spots.keys() - {spot}
            places = [spots[other].zone or spots[other].area.inset(-1) for other in others]
            self._gesture = places, self._app.frame + FRAMES_PER_SECOND

    def drag(self, drag: Drag) -> None:
        outcome = self.dragging.follow(self._position(), drag)
        if isinstance(outcome, Pick):
            self.follow(outcome)
        elif outcome and (target := aimed_at(self._app.canvas.targets, outcome, self._app.bounds)):
            target.action()
        if drag.done:
            self.dragging.end()

    def paint(self, canvas: Canvas) -> None:
        card_game, position, spots = self._card_game, self._position(), self.spots
        # A double click makes the obvious move, but it doesn't pick a card only to put it back.
        shows = position, None if self.holding.obvious else self.held
        for number, spot in spots.items():
            area = spot.zone if spot.zone and self.held is not None else spot.area
            click = partial(self._click, number)
            canvas.target(area, click, shows=shows, costly=True, shares_gaps=True)
        held = self.held if self.dragging.spot is None else self.dragging.spot
        for partner in (
            card_game.partners(position, held) if held is not None and held != DECK else ()
        ):
            mark_target(canvas, spots[partner].area)
        if self.held is not None and (picked := spots.get(self.held)):
            mark_mover(canvas, picked.run or picked.area)
        if here := spots.get(self.pointer):
            canvas.cells.focus = here.area.x + 1, here.area.y
