"""Golf's main screen: the table, the keys that work now, and the scorecard."""

from functools import partial

from retro.engine.golf.rules import LAST_DEAL
from retro.prose import counted
from retro.screens.app import App
from retro.screens.canvas import Action, Canvas
from retro.screens.golf.high_scores import HighScores
from retro.screens.golf.play import Play
from retro.screens.golf.review import Review
from retro.screens.golf.scorecard import Scorecard, paint_scorecard
from retro.screens.golf.session import Session
from retro.screens.golf.setup import Setup
from retro.screens.golf.statistics import Statistics
from retro.screens.golf.table import Table
from retro.screens.golf.title import PROGRAM, Title
from retro.screens.layer import Binding
from retro.screens.screen import Screen
from retro.screens.widgets.bars import Message, paint_message, paint_title_bar
from retro.screens.widgets.dialogs import Ask, Choice, ask_number
from retro.screens.widgets.feedback import Feedback
from retro.screens.widgets.keys import paint_panel
from retro.screens.widgets.text_field import TextField
from retro.screens.wish import Wish
from retro.storage.golf_games import Stage
from retro.storage.high_scores import HIGH_SCORE_FILES, HighScore
from retro.storage.settings import NAME_LENGTH, Settings
from retro.textmode.events import KeyName


def open_golf(app: App, wish: Wish) -> Screen:
    return Golf(app, wish.number) if wish.number else Title(app, partial(Golf, app))


class Golf(Screen):
    help_topic = "Golf"

    def __init__(self, app: App, deal: int | None = None) -> None:
        super().__init__(app)
        self.session = Session(app.files, app.preferences, app.outside.chance, app.outside.now)
        self._table = Table(app)
        self._feedback = Feedback(app.speaker(Settings.golf_sound))
        self._play = Play(app, self.session, self._table, self._feedback)
        self.oracles = (self._play.advice, *self.session.oracles)
        self._record: HighScore | None = None
        if deal is None:
            self.session.resume()
            self._begin(dealt=False)
        else:
            self._choose_deal(deal)

    @property
    def _holes(self) -> int:
        game = self.session.game
        return game.holes if game else self.settings.holes

    @property
    def _offering_to_record(self) -> bool:
        game = self.session.game
        return bool(game and game.stage is Stage.UNSIGNED and not self.settings.save_high_games)

    def bindings(self) -> list[Binding]:
        choose = Binding("F2", self._choose, "F2", "Choose Game")
        setup = Binding("F3", self._open_setup, "F3", "Setup Menu")
        statistics = Binding("F7", self._open_statistics, "F7", "Statistics")
        high_scores = Binding("F8", self._open_high_scores, "F8", "High Scores")
        if self.session.playing:
            help_key = self.help_key()._replace(place="beside")
            return [*self._play.bindings(), help_key, choose, setup, statistics, high_scores]
        waiting = self.session.waiting
        go_on = "Resume Game" if waiting and waiting.stage != Stage.HOLE_OVER else "Deal a Hole"
        record = Binding("S", self._save_high_games, "S", "Record Game", place="apart")
        return [
            Binding(("F1", "ENTER"), self._next_hole, "F1", go_on),
            setup,
            high_scores,
            # Not on Quit Hole's row, where a double click would find it.
            Binding("F10", self.close, "F10", "Quit", place="apart"),
            choose._replace(place="apart"),
            Binding("F4", self._open_review, "F4", "Review Hole"),
            statistics,
            self.help_key(),
            *([record] if self._offering_to_record else []),
        ]

    def before_input(self) -> None:
        self._feedback.message = None

    def update(self) -> None:
        if self.session.playing:
            self._play.update()
        self.session.prepare()
        if not self.session.playing:
            self._read_record()
        if self.session.awaits_name(self.session.game):
            self._ask_name()

    def paint(self, canvas: Canvas) -> None:
        session, layout = self.session, self._table.layout
        self._table.paint(canvas, session.position)
        if session.game is None:
            canvas.target(layout.field, self._next_hole)
        self._paint_title_bar(canvas)
        title = "Play Options" if session.playing else "Main Options"
        paint_panel(canvas, layout.options, title, self.bindings())
        paint_scorecard(canvas, layout.scorecard, self._scorecard())
        if session.playing:
            self._play.paint(canvas)
        self._table.paint_flying(canvas)
        paint_message(canvas, layout.message, self._feedback.message or self._standing_message())

    def _scorecard(self) -> Scorecard:
        session = self.session
        return Scorecard(
            self._holes,
            session.game.results if session.game else (),
            session.position.score if session.position else None,
            session.playing,
            session.records.past_games,
            self._record,
        )

    def _paint_title_bar(self, canvas: Canvas) -> None:
        game = self.session.game
        rules = game.hole.rules if game else self.session.next_rules
        facts = [counted(self._holes, "Hole")]
        if game:
            facts = [f"Hole {game.hole_number} of {game.holes}", f"Deal {game.hole.deal}"]
        facts += [rules.scoring.name, *["Q on K"] * rules.queens_on_kings]
        between = paint_title_bar(canvas, PROGRAM, "   ".join(facts))
        if game and game.practice:
            canvas.text(between.after(2), " Practice ", "bar mark")

    def _standing_message(self) -> Message:
        game = self.session.game
        if game is None:
            return Message("Play the cards to the base, one rank up or down. ? for help.", "status")
        if self.session.playing:
            return self._play.standing_message() or Message("", "status")
        score, best = game.results[-1]
        cheer = "A hole in one! " if self.session.position and self.session.position.cleared else ""
        if game.over and game.holes > 1:
            result, advice = f"The game is over: {game.total} for {game.holes} holes.", ""
        elif score == best:
            result, advice = f"You made {score}, the best possible.", ""
        else:
            result, advice = f"You made {score}, and {best} was possible.", " F4 shows how."
        if self._offering_to_record:
            advice = " S saves it as a high game."
        return Message(cheer + result + advice)

    def _read_record(self) -> None:
        self._record = next(iter(self.app.files.load(HIGH_SCORE_FILES[self._holes])), None)

    def _begin(self, dealt: bool) -> None:
        self._play.begin()
        self._read_record()
        if dealt and self.session.position:
            self._table.show_deal(self.session.position)
        elif self.session.playing and not self._play.standing_message():
            self._feedback.say("Here is your game, just as you left it.")

    def _next_hole(self) -> None:
        self._begin(self.session.next_hole())

    def _choose_deal(self, number: int, afresh: bool = False) -> None:
        self._begin(self.session.choose(number, afresh))

    def _new_game(self) -> None:
        self._begin(self.session.new_game())

    def _choose(self) -> None:
        session, ordinary = self.session, self.session.in_progress
        last_hole = session.game.hole if session.game else session.records.last_hole
        today = int(f"{self.app.outside.now():%Y%m%d}")
        options: dict[KeyName, tuple[str, Action]] = {}
        options["D"] = "Deal by number", self._ask_deal
        if last_hole:
            in_play = session.playing and ordinary is session.game
            warning = ", making this game Practice" if in_play else ""
            again = partial(self._choose_deal, last_hole.deal, afresh=True)
            options["A"] = f"This deal again{warning}", again
        options["T"] = f"Today's deal, {today}", partial(self._choose_deal, today)
        warning = ", giving up the one in progress" if ordinary else ""
        options["N"] = f"New game{warning}", self._new_game
        if session.waiting:
            options["B"] = "Back to the game that is waiting", self._next_hole
        elif number := session.chosen_deal_waiting():
            options["B"] = f"Back to deal {number}", partial(self._choose_deal, number)
        rows = [Binding(key, action, key, text) for key, (text, action) in options.items()]
        self.app.push(Choice(self.app, "Choose", rows, "A deal that you choose is Practice."))

    def _ask_deal(self) -> None:
        ask_number(self.app, "Choose", "Deal", LAST_DEAL, self._choose_deal)

    def _open_setup(self) -> None:
        self.app.push(
            Setup(self.app, in_game=bool(self.session.in_progress or self.session.playing))
        )

    def _open_statistics(self) -> None:
        self.app.push(Statistics(self.app))

    def _open_high_scores(self) -> None:
        game = self.session.game
        holes = game.holes if game and not game.over else self.settings.holes
        self.app.push(HighScores(self.app, holes))

    def _open_review(self) -> None:
        if hole := self.session.records.last_hole:
            self.app.push(Review(self.app, hole))
        else:
            self._feedback.refuse("There is no hole to review until you have finished one")

    def _save_high_games(self) -> None:
        self.app.preferences.change(Settings.save_high_games, True)

    def _ask_name(self) -> None:
        game = self.session.game
        assert game
        words = f"{game.total} for {counted(game.holes, 'hole')} makes the table. Your name?"
        field = TextField(NAME_LENGTH, self.settings.player_name)
        decline, below_the_layout = self.session.decline, self._table.layout.field.bottom - 2
        self.app.push(
            Ask(
                self.app,
                "A High Game",
                words,
                field,
                self._sign,
                decline=decline,
                top=below_the_layout,
            )
        )

    def _sign(self, name: str) -> None:
        row = self.session.sign(name or "Player")
        table = self.app.files.load(HIGH_SCORE_FILES[row.holes])
        if row in table:
            place = f"place {table.index(row) + 1} among games of {counted(row.holes, 'hole')}"
            self._feedback.say(f"{row.name} takes {place}.")
