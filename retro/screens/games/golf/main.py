"""Golf's main screen: the table, the keys that work now, and the scorecard.

The screens that it opens are imported when they are wanted, which keeps the start quick.
"""

from functools import partial

from retro.engine.daily import numbered_day
from retro.screens.common.seat import Seat
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.open_request import OpenRequest
from retro.screens.framework.outside import CopyLink
from retro.screens.framework.screen import Screen
from retro.screens.games.golf import headlines
from retro.screens.games.golf.caddie import Caddie
from retro.screens.games.golf.high_scores import HighScores, paint_new_high_score
from retro.screens.games.golf.large_keys import menu_groups, paint_large_keys
from retro.screens.games.golf.play import Play
from retro.screens.games.golf.round_card import link_to, paint_round_card, result_lines
from retro.screens.games.golf.scorecard import Scorecard, paint_scorecard
from retro.screens.games.golf.session import Session
from retro.screens.games.golf.signing import Signing
from retro.screens.games.golf.table import Table
from retro.screens.games.golf.title import PROGRAM, Title
from retro.screens.widgets.bars import Message, paint_message
from retro.screens.widgets.button_menu import ButtonMenu
from retro.screens.widgets.feedback import AS_YOU_LEFT_IT, MOVED_ELSEWHERE, Feedback
from retro.screens.widgets.keys import paint_panel
from retro.storage.golf_games import GolfGame, rules_of
from retro.storage.high_scores import HIGH_SCORE_FILES
from retro.storage.settings import Settings

_GIVEN_UP_ELSEWHERE = "Another window has given this game up for a new one."


def open_golf(app: App, request: OpenRequest) -> Screen:
    return (
        Title(app, partial(Golf, app, request)) if request == OpenRequest() else Golf(app, request)
    )


class Golf(Screen):
    help_topic = "Golf"

    def __init__(self, app: App, request: OpenRequest) -> None:
        super().__init__(app)
        self.program = PROGRAM
        self.session = session = Session(Seat.at(app))
        self._table, self._caddie = Table(app), Caddie(session, eager=not app.outside.scripted)
        self._feedback = Feedback(app.speaker(Settings.golf_sound))
        self._play = Play(app, session, self._table, self._feedback)
        self._signing = Signing(app, session, self._feedback)
        self.oracles = (*self._play.advice.oracles, *session.oracles, self._caddie.oracle)
        self._begin(dealt=self._grant(request))

    def _grant(self, request: OpenRequest) -> bool:
        """Says whether a hole was dealt."""
        session, today = self.session, self.app.outside.now().date()
        if request.mode in ("today", "day"):
            return session.choose_day(numbered_day(request.number or 0) or today)
        if request.number and request.mode == "course":
            rules = rules_of("advanced" in request.options, "queens" in request.options)
            return session.choose_course(request.number, rules if request.options else None)
        if request.number:
            return session.choose(request.number)
        session.resume()
        return False

    @property
    def _holes(self) -> int:
        return self.session.game.length if self.session.game else self.settings.holes

    @property
    def _large(self) -> bool:
        return self.app.bounds.narrow or self.app.tapping

    def bindings(self) -> list[Binding]:
        session = self.session
        choose = Binding("F2", self._choose, "F2", "Choose Game", button="Choose")
        setup = Binding("F3", self._open_setup, "F3", "Setup Menu")
        history = Binding("F6", self._open_history, "F6", "History")
        statistics = Binding("F7", self._open_statistics, "F7", "Statistics")
        high_scores = Binding("F8", self._open_high_scores, "F8", "High Scores")
        menu = [Binding("M", self._open_menu, "M", "Menu")] * self._large
        if session.playing:
            return [
                *self._play.bindings(),
                choose._replace(text="Choose"),
                setup._replace(text="Setup", place="beside"),
                # The panel has no room for it, and Choose lists it.
                history if self._large else history._replace(label=""),
                *(statistics, high_scores),
                Binding("Q", self.close, "Q", "Leave", button="Leave Golf"),
                self.help_key()._replace(place="beside"),
                *menu,
            ]
        going_on, last = session.in_progress, session.last_played
        go_on = "Resume Game" if going_on and going_on.playing else "Deal a Hole"
        keys = [
            Binding(("F1", "ENTER"), self._next_hole, "F1", go_on),
            *(setup, high_scores),
            # Not on Quit Hole's row, where a double click would find it.
            Binding("F10", self.close, "F10", "Quit", place="apart", spare="Q"),
            choose,
            Binding("F4", self._open_review, "F4", "Review Hole", button="Review"),
            *(history, statistics, self.help_key(), *menu),
        ]
        if last and last.can_reopen and not self._signing.is_unwritten(last):
            keys.append(Binding("U", self._reopen, "U", "Reopen Hole"))
        if self._on_offer:
            keys.append(Binding("S", partial(self._sign, self._on_offer), "S", "Record Game"))
        return [*keys, *(key._replace(label="") for key in self._copy_key())]

    def _copy_key(self) -> list[Binding]:
        game = self._finished_round
        if not game or not self.app.outside.abilities.copies_links:
            return []

        def copy() -> None:
            words = "\n".join(result_lines(game, self._caddie.scores(game)))
            self.app.request(CopyLink(link_to(game), words))
            self._feedback.say("The result and its link are copied. Paste them to a friend.")

        return [Binding("C", copy, "C", "Copy the Result")]

    @property
    def _finished_round(self) -> GolfGame | None:
        game = self.session.game
        return game if game and game.course and len(game.results) == game.length else None

    def follow(self) -> bool:
        before, moved = self.session.game, self.session.follow()
        if moved:
            self._play.begin()
            self._signing.signed = None
            given_up = self.session.game and self.session.game.given_up
            self._feedback.say(_GIVEN_UP_ELSEWHERE if given_up else MOVED_ELSEWHERE)
        elif before and self.session.game and self.session.game.practice > before.practice:
            self._feedback.say("Another window has made this game Practice.")
        if self._signing.retry() or self.session.game is not before:
            self._read_files()
            self.app.repaint()
        return moved

    def before_input(self) -> None:
        self._feedback.clear()

    def on_return(self) -> None:
        if self.session.game and not self.session.playing:
            self.app.guard_against_doubled("ENTER")

    def on_answer(self) -> None:
        self._caddie.update()
        self._read_files()

    def update(self) -> None:
        if self.session.playing:
            self._play.update()
        self.session.prepare()
        self.on_answer()
        self._signing.ask_if_due(self._name_box_top)

    def _read_files(self) -> None:
        """Painting reads none, so this is done again after each event."""
        session, table = self.session, self.app.files.load(HIGH_SCORE_FILES[self._holes])
        game, position = session.game, session.position
        self._on_offer = None if session.playing else self._signing.on_offer()
        self._scorecard = Scorecard(
            *(self._holes, game.results if game else (), position.score if position else None),
            *(session.playing, session.book.totals().past_games, table[0] if table else None),
            caddie=self._caddie.scores(game) if game else (),
            deck=position.deck if position and session.playing else None,
            shows_deck=self.settings.cards_to_come,
        )

    def paint(self, canvas: Canvas) -> None:
        session, layout = self.session, self._table.layout
        self._table.paint(canvas, session.position)
        headlines.paint_title(canvas, session, self._holes)
        if session.game is None:
            canvas.target(layout.field, self._next_hole)
        elif not session.playing:
            self._paint_results(canvas)
        if self._large:
            paint_large_keys(canvas, layout, self.live_keys(), session.playing)
        else:
            title = "Play Options" if session.playing else "Main Options"
            paint_panel(canvas, layout.options, title, self.live_keys())
        paint_scorecard(canvas, layout, self._scorecard)
        if session.playing:
            self._play.paint(canvas)
        self._table.paint_flying(canvas)
        paint_message(canvas, layout.message, self._feedback.message or self._standing_message())

    def _paint_results(self, canvas: Canvas) -> None:
        room, signed = self._table.layout.field, self._signing.signed
        if signed or (self._finished_round and not self.app.animation):
            canvas.fill(room, "table")
            room = room.below(1).inset(0 if canvas.bounds.narrow else 1)
            if game := self._finished_round:
                keys = [] if self.covered else list(map(self.shown, self._copy_key()))
                room = paint_round_card(
                    canvas, room, result_lines(game, self._caddie.scores(game)), keys
                )
            if signed:
                table = self.app.files.load(HIGH_SCORE_FILES[signed.holes])
                paint_new_high_score(canvas, room, table, signed)

    def _standing_message(self) -> Message:
        game, offer = self.session.game, self._on_offer
        if self._signing.trouble and not self.session.playing:
            return Message(self._signing.trouble, "notice")
        if game and not game.playing:
            sign = partial(self._sign, offer) if offer and offer.id == game.id else None
            return headlines.result(game, self.covered, self.app.tapping, self._open_review, sign)
        if self.covered:  # The other messages speak of keys.
            return Message("", "status")
        if game is None:
            advice = "Tap here for help." if self.app.tapping else "? for help."
            words = f"Play the cards to the base, one rank up or down. {advice}"
            return Message(words, "status", self.app.show_help)
        return self._play.standing_message() or Message("", "status")

    @property
    def _name_box_top(self) -> int:
        """Below the layout, which the player may still want to look at."""
        return self._table.layout.field.bottom - 2

    def _sign(self, game: GolfGame) -> None:
        self._signing.ask(game, self._name_box_top)

    def _begin(self, dealt: bool) -> None:
        self._play.begin()
        self._signing.signed = None
        self._read_files()
        if dealt and self.session.position:
            self._table.show_deal(self.session.position)
        elif self.session.playing and not self._play.standing_message():
            self._feedback.say(AS_YOU_LEFT_IT)

    def _next_hole(self) -> None:
        self._begin(self.session.next_hole())

    def _resume(self, game: GolfGame) -> None:
        self.session.take(game)
        self._begin(dealt=False)

    def _reopen(self) -> None:
        game = self.session.last_played
        seen = game and not game.practice and game.reviewed == len(game.holes)
        warning = "The review showed the deck. Reopen again to play on as Practice."
        if not seen or self._feedback.confirmed(
            warning, self.app.outside.scripted, self.app.doubled
        ):
            self.session.reopen()
            self._play.begin()
            self._feedback.say("The hole is open again, just as it was.")

    def _open_menu(self) -> None:
        self.app.push(ButtonMenu(self.app, menu_groups(self.bindings())))

    def _choose(self) -> None:
        from retro.screens.games.golf.choose import choose_menu

        self.app.push(choose_menu(self.app, self.session, self._begin, self._open_history))

    def _open_setup(self) -> None:
        from retro.screens.games.golf.setup import Setup

        self.app.push(Setup(self.app, in_game=bool(self.session.in_progress)))

    def _open_statistics(self) -> None:
        from retro.screens.games.golf.statistics import Statistics

        self.app.push(Statistics(self.app, self.session.book, self._caddie))

    def _open_history(self) -> None:
        from retro.screens.games.golf.history import GolfHistory

        self.app.push(
            GolfHistory(self.app, self.session, self._signing, self._resume, self._review)
        )

    def _open_high_scores(self) -> None:
        game = self.session.game
        holes = game.length if game and (game.course or not game.finished) else self.settings.holes
        self.app.push(HighScores(self.app, holes))

    def _open_review(self) -> None:
        games = [self.session.game] if self.session.game else self.session.book.latest()
        if game := next((game for game in games if game.results), None):
            self._review(game)
        else:
            self._feedback.refuse("There is no hole to review until you have finished one")

    def _review(self, game: GolfGame) -> None:
        from retro.screens.games.golf.review import Review

        if Review.holes_of(game):
            self.session.mark_reviewed(game)
            self.app.push(Review(self.app, game, self._caddie))
        else:
            self._feedback.refuse("The moves of that game's finished holes were not kept")
