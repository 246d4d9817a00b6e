"""Golf's main screen: the table, the keys that work now, and the scorecard."""

from functools import partial

from retro.prose import counted
from retro.screens.app import App
from retro.screens.canvas import Canvas
from retro.screens.golf.choose import choose_menu
from retro.screens.golf.high_scores import HighScores, paint_new_high_score
from retro.screens.golf.history import GolfHistory
from retro.screens.golf.play import Play
from retro.screens.golf.review import Review
from retro.screens.golf.scorecard import Scorecard, paint_scorecard
from retro.screens.golf.session import Session
from retro.screens.golf.setup import Setup
from retro.screens.golf.signing import Signing
from retro.screens.golf.statistics import Statistics
from retro.screens.golf.table import Table
from retro.screens.golf.title import PROGRAM, Title
from retro.screens.layer import Binding
from retro.screens.screen import Screen
from retro.screens.seat import Seat
from retro.screens.widgets.bars import Message, paint_message, paint_title_bar
from retro.screens.widgets.feedback import AS_YOU_LEFT_IT, MOVED_ELSEWHERE, Feedback
from retro.screens.widgets.keys import paint_panel
from retro.screens.wish import Wish
from retro.storage.golf_games import GolfGame
from retro.storage.high_scores import HIGH_SCORE_FILES
from retro.storage.settings import Settings


def open_golf(app: App, wish: Wish) -> Screen:
    at_once = wish.number or wish.reloaded
    return Golf(app, wish.number) if at_once else Title(app, partial(Golf, app))


class Golf(Screen):
    help_topic = "Golf"

    def __init__(self, app: App, deal: int | None = None) -> None:
        super().__init__(app)
        self.session = session = Session(Seat.at(app))
        self._table = Table(app)
        self._feedback = Feedback(app.speaker(Settings.golf_sound))
        self._play = Play(app, session, self._table, self._feedback)
        self._signing = Signing(app, session, self._feedback)
        self.oracles = (self._play.advice, *session.oracles)
        # What is read from the files for painting, again after each event.
        self._scorecard = Scorecard(1, (), None, False, (), None)
        self._on_offer: GolfGame | None = None
        if deal is None:
            session.resume()
        self._begin(dealt=deal is not None and session.choose(deal))

    @property
    def _holes(self) -> int:
        return self.session.game.length if self.session.game else self.settings.holes

    def bindings(self) -> list[Binding]:
        choose = Binding("F2", self._choose, "F2", "Choose Game")
        setup = Binding("F3", self._open_setup, "F3", "Setup Menu")
        history = Binding("F6", self._open_history, "F6", "History")
        statistics = Binding("F7", self._open_statistics, "F7", "Statistics")
        high_scores = Binding("F8", self._open_high_scores, "F8", "High Scores")
        if self.session.playing:
            return [
                *self._play.bindings(),
                choose._replace(text="Choose"),
                setup._replace(text="Setup", place="beside"),
                history._replace(label=""),
                statistics,
                high_scores,
                Binding("Q", self.close, "Q", "Leave"),
                self.help_key()._replace(place="beside"),
            ]
        going_on, last = self.session.in_progress, self.session.last_played
        go_on = "Resume Game" if going_on and going_on.playing else "Deal a Hole"
        keys = [
            Binding(("F1", "ENTER"), self._next_hole, "F1", go_on),
            setup,
            high_scores,
            # Not on Quit Hole's row, where a double click would find it.
            Binding("F10", self.close, "F10", "Quit", place="apart", spare="Q"),
            choose,
            Binding("F4", self._open_review, "F4", "Review Hole"),
            history,
            statistics,
            self.help_key(),
        ]
        if last and last.can_reopen:
            keys.append(Binding("U", self._reopen, "U", "Reopen Hole"))
        if self._on_offer:
            keys.append(Binding("S", partial(self._sign, self._on_offer), "S", "Record Game"))
        return keys

    def follow(self) -> bool:
        before, moved = self.session.game, self.session.follow()
        if moved:
            self._play.begin()
            self._signing.signed = None
            self._feedback.say(MOVED_ELSEWHERE)
        elif before and self.session.game and self.session.game.practice > before.practice:
            self._feedback.say("Another window has made this game Practice.")
        if self._signing.retry() or self.session.game is not before:
            self._read_files()
            self.app.repaint()
        return moved

    def before_input(self) -> None:
        self._feedback.clear()

    def update(self) -> None:
        if self.session.playing:
            self._play.update()
        self.session.prepare()
        self._read_files()
        self._signing.ask_if_due(self._name_box_top)

    def _read_files(self) -> None:
        session, table = self.session, self.app.files.load(HIGH_SCORE_FILES[self._holes])
        self._on_offer = None if session.playing else self._signing.on_offer()
        self._scorecard = Scorecard(
            self._holes,
            session.game.results if session.game else (),
            session.position.score if session.position else None,
            session.playing,
            session.book.totals().past_games,
            table[0] if table else None,
        )

    def paint(self, canvas: Canvas) -> None:
        session, layout, signed = self.session, self._table.layout, self._signing.signed
        self._table.paint(canvas, session.position)
        if session.game is None:
            canvas.target(layout.field, self._next_hole)
        elif signed and not session.playing:
            table = self.app.files.load(HIGH_SCORE_FILES[signed.holes])
            paint_new_high_score(canvas, layout.field, table, signed)
        self._paint_title_bar(canvas)
        title = "Play Options" if session.playing else "Main Options"
        paint_panel(canvas, layout.options, title, self.live_keys())
        paint_scorecard(canvas, layout.scorecard, self._scorecard)
        if session.playing:
            self._play.paint(canvas)
        self._table.paint_flying(canvas)
        paint_message(canvas, layout.message, self._feedback.message or self._standing_message())

    def _paint_title_bar(self, canvas: Canvas) -> None:
        game = self.session.game
        rules = game.hole.rules if game else self.session.next_rules
        facts = [counted(self._holes, "Hole")]
        if game:
            facts = [f"Hole {len(game.holes)} of {game.length}", f"Deal {game.hole.deal}"]
        facts += [rules.scoring.name, *["Q on K"] * rules.queens_on_kings]
        between = paint_title_bar(canvas, PROGRAM, "   ".join(facts))
        if game and game.practice:
            canvas.text(between.after(2), " Practice ", "bar mark")

    def _standing_message(self) -> Message:
        game = self.session.game
        if self._signing.trouble and not self.session.playing:
            return Message(self._signing.trouble, "notice")
        if game and not game.playing:
            return Message(self._result(game))
        if self.covered:  # The other messages speak of keys.
            return Message("", "status")
        if game is None:
            return Message("Play the cards to the base, one rank up or down. ? for help.", "status")
        return self._play.standing_message() or Message("", "status")

    def _result(self, game: GolfGame) -> str:
        score, best = game.results[-1]
        cheer = "" if game.hole.cards_left else "A hole in one! "
        if game.finished and game.length > 1:
            holes = counted(len(game.results), "hole")
            result, advice = f"The game is over: {game.total} for {holes}.", ""
        elif score == best:
            result, advice = f"You made {score}, the best possible.", ""
        else:
            result, advice = f"You made {score}, and {best} was possible.", " F4 shows how."
        if self._on_offer and self._on_offer.id == game.id:
            advice = " S saves it as a high game."
        return cheer + result + ("" if self.covered else advice)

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
        warning = "The review showed the deck, so reopening makes this Practice. U again does it."
        if not seen or self._feedback.confirmed(warning, self.app.outside.scripted):
            self.session.reopen()
            self._play.begin()
            self._feedback.say("The hole is open again, just as it was.")

    def _choose(self) -> None:
        self.app.push(choose_menu(self.app, self.session, self._begin, self._open_history))

    def _open_setup(self) -> None:
        self.app.push(Setup(self.app, in_game=bool(self.session.in_progress)))

    def _open_history(self) -> None:
        self.app.push(
            GolfHistory(self.app, self.session, self._signing, self._resume, self._review)
        )

    def _open_statistics(self) -> None:
        self.app.push(Statistics(self.app, self.session.book.totals()))

    def _open_high_scores(self) -> None:
        game = self.session.game
        holes = game.length if game and not game.finished else self.settings.holes
        self.app.push(HighScores(self.app, holes))

    def _open_review(self) -> None:
        games = [self.session.game] if self.session.game else self.session.book.latest()
        if game := next((game for game in games if game.results), None):
            self._review(game)
        else:
            self._feedback.refuse("There is no hole to review until you have finished one")

    def _review(self, game: GolfGame) -> None:
        if Review.holes_of(game):
            self.session.mark_reviewed(game)
            self.app.push(Review(self.app, game))
        else:
            self._feedback.refuse("The moves of that game's finished holes were not kept")
