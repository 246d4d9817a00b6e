"""Bringing a game to the table, where that may need a question or a wait first."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any, Protocol

from retro.engine.daily import day_number
from retro.screens.cardgame.cloth import Cloth
from retro.screens.cardgame.session import CardSession
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Action, Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.screen import Screen
from retro.screens.widgets.bars import Message, paint_message, paint_title_bar
from retro.screens.widgets.dialogs import Alert, ask_first
from retro.screens.widgets.keys import paint_key_bar
from retro.storage.book.card_games import CardRecord, Variant
from retro.storage.book.results import CHOSEN, MET_BEFORE, UNDER_LAMP
from retro.textmode.events import Key
from retro.textmode.geometry import REST

_CAUSES = {
    CHOSEN: "you chose the deal",
    MET_BEFORE: "you have had these cards before",
    UNDER_LAMP: "the Winnable Lamp was on",
}


def why_practice(game: CardRecord) -> str:
    """The reason why a new deal is Practice, to show until its first move."""
    causes = (cause for mark, cause in _CAUSES.items() if game.hand.tags & mark)
    cause = None if game.hand.line else next(causes, None)
    return f"This game is Practice, since {cause}." if cause else ""


class Begin(Protocol):
    def __call__(self, dealt: bool, shuffled: bool = False) -> None:
        """Tells the table whether what is now on it was newly dealt."""


class Starter:
    def __init__(
        self, app: App, session: CardSession[Any, Any], cloth: Cloth[Any, Any], begin: Begin
    ) -> None:
        self._app, self._session, self._cloth, self.begin = app, session, cloth, begin
        self._due: Action | None = None

    def next_deal(self) -> None:
        if game := self._session.unfinished:
            self.begin(self._session.go_on(game))
        else:
            self._deal_new_game()

    def new_game(self) -> None:
        """It asks first if that would end a game that could be played on."""
        session, game = self._session, self._session.unfinished
        stuck = session.position is not None and session.position.stuck
        if game and game.begun and not (stuck and len(game.hands) == game.length):
            cost = session.cost_of_ending(whole_game=True)
            words = f"A new game ends the one on the table as it stands, for good.{cost} End it?"
            ask_first(self._app, "New Game", words, ("End It", self._deal_new_game))
        else:
            self._deal_new_game()

    def _deal_new_game(self) -> None:
        session = self._session

        def deal(shuffled: bool) -> None:
            session.new_game()
            self.begin(dealt=True, shuffled=shuffled)

        if session.deal_is_ready():
            deal(shuffled=False)
        else:
            when_ready = partial(deal, shuffled=True)
            self._app.push(Shuffling(self._app, self._cloth, session.deal_is_ready, when_ready))

    def same_deal(self, number: int) -> None:
        """It asks first if that would make the counted game on the table Practice."""
        game = self._session.game

        def deal() -> None:
            self.begin(self._session.choose(number, afresh=True))

        if game and game.playing and not game.practice:
            words = "You would see this game's cards again, so it would be Practice. Go on?"
            ask_first(self._app, "This Deal Again", words, ("Deal Again", deal))
        else:
            deal()

    def course(self, course: int, variant: Variant | None, daily: bool) -> None:
        """It asks first if that would make a counted game Practice."""

        def go_on() -> None:
            self.begin(self._session.choose_course(course, variant, daily))

        if spoiled := self._session.spoiled_by(course, variant, daily):
            title = self._session.book.title(spoiled[0])
            words = (
                f"{title} is waiting as a counted game, and this one has the same cards. "
                "If you play it, both are Practice."
            )
            ask_first(self._app, "The Same Cards", words, ("Play It", go_on))
        else:
            go_on()

    def day(self, day: date) -> None:
        """Everyone plays it under the factory rules. A day that is done shows its card."""
        if not self._show_if_done(day):
            self.course(day_number(day), None, daily=True)

    def link_to_day(self, day: date) -> None:
        if not self._show_if_done(day):
            self.link_to_course(day_number(day), None, daily=True)

    def _show_if_done(self, day: date) -> bool:
        session = self._session
        result = session.book.results_on(day).get(day)
        if result and (game := session.playable(session.in_book(result.game))):
            session.show(game)
            self.begin(dealt=False)
        elif result:
            self.begin(dealt=False)
            words = f"You made {result.score} that day, but its moves are no longer kept."
            again = partial(self.course, day_number(day), None, daily=True)
            alert = partial(Alert, self._app, "Already Done", words, ("Play Again", again))
            self._due = lambda: self._app.push(alert())
        return result is not None

    def link_to_course(self, course: int, variant: Variant | None, daily: bool) -> None:
        """A link can't ask before the table is open. So the table opens on the counted game that
        is at stake, and asks from there.
        """
        spoiled = self._session.spoiled_by(course, variant, daily)
        if waiting := next(filter(self._session.playable, spoiled), None):
            self._session.show(waiting)
            self.begin(dealt=False)
            self._due = partial(self.course, course, variant, daily)
        else:
            self.begin(self._session.choose_course(course, variant, daily))

    def ask_if_due(self) -> None:
        due, self._due = self._due, None
        if due:
            due()


class Shuffling(Screen):
    """The pack is shuffled until a deal that can be won is found. No key waits for that."""

    slides = False

    def __init__(
        self, app: App, cloth: Cloth[Any, Any], is_ready: Callable[[], bool], deal: Action
    ) -> None:
        super().__init__(app)
        self._cloth, self._is_ready, self._deal = cloth, is_ready, deal
        # Keys that are typed meanwhile are meant for the game, and are passed on to it.
        self._typed: list[Key] = []

    @property
    def busy(self) -> bool:
        return True

    def bindings(self) -> list[Binding]:
        return [Binding("ESC", self.close, "Esc", "Cancel")]

    def on_other_key(self, key: Key) -> None:
        self._typed.append(key)

    def tick(self) -> None:
        if self.app.animation:
            return
        if not self._is_ready():
            if self.settings.display_shuffling:
                self._cloth.show_shuffle()
            return
        self.after_closing(self._deal)()
        self.app.update()
        for key in self._typed:
            self.app.handle(key)

    def paint(self, canvas: Canvas) -> None:
        self._cloth.paint_bare(canvas)
        paint_title_bar(canvas, self.program)
        room = paint_key_bar(canvas, self.live_keys())
        self._cloth.paint_flying(canvas)
        words = "Shuffling for a deal that can be won."
        paint_message(canvas, room.split_rows(REST, 1)[1], Message(words))
