"""Solitude's table, with its Game menu."""

import re
from collections.abc import Sequence
from datetime import date
from functools import partial

from retro.challenges import Challenge as Rival
from retro.challenges import rival_in
from retro.engine.solitude.finish import way_home
from retro.engine.solitude.rules import Mode, Move, SendHome
from retro.engine.solitude.solver import search
from retro.games import GAMES
from retro.prose import counted
from retro.screens.common.history import HistoryScreen
from retro.screens.common.invitations import send_challenge
from retro.screens.common.versus import paint_versus, versus_words
from retro.screens.daily.calendar import Calendar
from retro.screens.daily.goals import day_label
from retro.screens.daily.result_card import Finished, ResultCard
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.open_request import OpenRequest
from retro.screens.framework.oracle import Oracle
from retro.screens.framework.screen import Screen
from retro.screens.games.solitude.assistance import Assistance
from retro.screens.games.solitude.board import Board
from retro.screens.games.solitude.guidance import Guidance
from retro.screens.games.solitude.log_picker import LogPicker
from retro.screens.games.solitude.menus import MenuItem, Menus, menu_keys
from retro.screens.games.solitude.narrator import Narrator
from retro.screens.games.solitude.options import help_menu, options_menu
from retro.screens.games.solitude.progress import Challenge, SolitudeStatistics
from retro.screens.games.solitude.replay import SolitudeReview
from retro.screens.games.solitude.select import Select
from retro.screens.games.solitude.session import SolitudeSession
from retro.screens.games.solitude.surround import paint_keys, paint_news, paint_status, paint_title
from retro.screens.games.solitude.tile_picker import TilePicker
from retro.screens.widgets.bars import Message, paint_words
from retro.screens.widgets.feedback import AS_YOU_LEFT_IT, MOVED_ELSEWHERE, Feedback
from retro.storage.book.days import DayResult
from retro.storage.book.solitude_games import SolitudeRecord
from retro.storage.files import Files
from retro.storage.settings import Settings
from retro.textmode.events import Click, Drag

_ENTRY = GAMES["solitude"]
_ALREADY_WON = "This game is already won"


class Solitude(Screen):
    help_topic = "Solitude"

    def __init__(self, app: App, request: OpenRequest, files: Files | None = None) -> None:
        super().__init__(app)
        self.program = "SOLITUDE"
        mode = Mode(request.mode) if request.mode and not request.day(app.today) else None
        self.session = session = SolitudeSession(app, request, files or app.files)
        self._board = Board(app)
        self._feedback = Feedback(app, Settings.solitude_sound)
        self._assistance = Assistance(app, session, self._go_back)
        self._picker = TilePicker(
            app, session, self._assistance, self._attempt, self._feedback.refuse
        )
        self._narrator = Narrator(app, session, self._picker)
        self._guidance = Guidance(app, session, self._picker, self._undo, self._finish)
        self._card = ResultCard(app, _ENTRY, session.book, self._feedback)
        self._solver = Oracle(search)
        self.oracles = (*self._assistance.oracles, self._solver)
        self._keyboard_used = False
        self._way_home: list[SendHome] | None = None
        if session.unwinnable:
            self._feedback.say(f"{session.game.title} is one of the few games that can't be won.")
        elif mode and session.game.mode is not mode:
            self._feedback.say(
                f"This game is still in progress. The next one will be {mode.label}."
            )
        else:
            self._greet()

    def _greet(self) -> None:
        if self.session.history.made and not self._standing_message().text:
            self._feedback.say(AS_YOU_LEFT_IT)

    @property
    def _letters_shown(self) -> bool:
        """Under a finger, only while something on the screen names them."""
        if self.settings.markings or not self.app.tapping:
            return True
        message = self._feedback.message or self._standing_message()
        return self._picker.flipping or bool(re.search(r"[Ss]tack [A-E]\b", message.text))

    def bindings(self) -> list[Binding]:
        always = [
            *menu_keys(self._open_menu),
            self.help_key(),
            Binding("M", partial(self._open_menu, 0), "M", "Menu"),
            Binding("F1", self.app.show_help),
            Binding("F6", self._open_history),
            Binding("F7", self._open_statistics),
            Binding("G", self._finish),
            Binding("F10", self.close, "F10", "Quit", spare="Q"),
        ]
        if self.session.position.won:
            on_card = [key._replace(label="") for key in self._card.bindings()]
            challenge = "" if any(key.keys == "C" for key in on_card) else "C"
            return [
                *on_card,
                Binding("ENTER", self._random, "Enter", "Random Game", button="Random"),
                Binding("S", self._select, "S", "Select"),
                Binding("C", self._open_challenge, challenge, "The Challenge"),
                *self._challenge_keys(),
                Binding("H", self._hint),
                Binding(("U", "UNDO"), self._undo),
                *always,
            ]
        others = [
            Binding(("U", "UNDO"), self._undo, "U", "Undo"),
            Binding(("R", "REDO"), self._redo, "R", "Redo"),
            Binding("H", self._hint_after_warning, "H", "Hint", pad="Y"),
            Binding("BACKSPACE", self._go_back),
            *self._narrator.bindings(),
            *always,
        ]
        if not self.large and (self._picker.highlight or self._picker.flipping):
            others = [binding._replace(label="") for binding in others]
        return [*self._picker.bindings(self._letters_shown), *others]

    def _challenge_keys(self) -> list[Binding]:
        game = self.session.game
        keys = (
            [Binding("F4", partial(self._review, game), "F4", "Review")] if game.challenge else []
        )
        send = partial(send_challenge, self.app, _ENTRY, game)
        words = "Reply" if game.challenge else "Send"
        return (
            [*keys, Binding("V", send, "V", words)]
            if self.app.outside.abilities.copies_links
            else keys
        )

    def before_input(self) -> None:
        self._feedback.clear()
        self._keyboard_used = not self.app.pointing
        self._narrator.before_input()

    def menu_groups(self) -> list[list[Binding]]:
        flip = [key._replace(text="Flip") for key in self._picker.bindings(True) if key.keys == "F"]
        (others,) = super().menu_groups()
        wanted = [
            key
            for key in others
            if key.label in ("U", "R", "H", "M", "?", "F10", "S", "C", "V", "F4")
        ]
        finish = [Binding("G", self._finish, "G", "Finish")] if self._way_home else []
        return [[] if self.session.position.won else [*flip[:1], *finish], wanted]

    def can_drag(self, click: Click) -> bool:
        return self._picker.tile_at(self._board.layout, click) is not None

    def on_drag(self, drag: Drag) -> None:
        if not self.session.position.won:
            self._picker.drag(self._board.layout, drag)

    def follow(self) -> bool:
        before, moved = self.session.game, self.session.follow()
        if moved:
            self._picker.drop()
            self._feedback.say(MOVED_ELSEWHERE)
        if self.session.game is not before:
            self.app.repaint()
        return moved

    def update(self) -> None:
        self._assistance.update()
        self._way_home = way_home(self.session.position)
        if self.session.position.won:
            self._solver.ask(self.session.history.positions[0])
        self._card.show(self._finished())

    def _finished(self) -> Finished | None:
        game, day = self.session.game, self.session.day
        if not day or not game.finished:
            return None
        result, review = (
            DayResult(len(game.moves), game=game.id, stars=3),
            partial(self._review, game),
        )
        finished = Finished.daily(_ENTRY, day, result, review, self._restart)
        return finished._replace(remark=f"{'Aided' if game.aided else 'Unaided'}.{self._solvers()}")

    def paint(self, canvas: Canvas) -> None:
        if not self._board.show.paint(canvas):
            self._paint_table(canvas)

    def _paint_table(self, canvas: Canvas) -> None:
        game, position, layout = self.session.game, self.session.position, self._board.layout
        self._board.paint(canvas, position, self._letters_shown, "YOU WIN!")
        if self._card.showing and not self.app.animation:
            self._paint_result_card(canvas)
        elif position.won and (rival := rival_in(game.challenge)) and not self.app.animation:
            self._paint_result_card(canvas, rival)
        elif position.won:
            paint_words(canvas, layout.verdict, self._summary(), "board text", centered=True)
        else:
            self._picker.paint(canvas, layout)
        menus = None if self.large else self._open_menu
        paint_title(canvas, game.title, self._title_mark(), position.tiles_left, menus)
        if not position.won:
            self._assistance.paint(canvas, layout)
        message = self._feedback.message or self._standing_message()
        paint_news(canvas, layout, message)
        ending = self._summary() if position.won else ""
        canvas.announcement = f"{message.after(self._narrator.words())} {ending}".strip()
        if not position.won:
            paint_status(canvas, layout, game, position, message)
        paint_keys(canvas, layout, self.live_keys(), position.won)

    def _title_mark(self) -> str:
        return day_label(_ENTRY, self.session.day, self.app.today) if self.session.day else ""

    def _paint_result_card(self, canvas: Canvas, rival: Rival | None = None) -> None:
        field = self._board.layout.field
        canvas.fill(field, "backdrop", "▒" if canvas.has_color else " ")
        keys = [] if self.covered else map(self.shown, self._card.bindings())
        if rival:
            paint_versus(canvas, field, rival, self.session.history.made)
        else:
            self._card.paint(canvas, field, keys)

    def _summary(self) -> str:
        game, history = self.session.game, self.session.history
        aided = "aided" if game.aided else "unaided"
        return f"You won {game.title} in {counted(history.made, 'move')}, {aided}.{self._solvers()}"

    def _solvers(self) -> str:
        solution = self._solver.known(self.session.history.positions[0])
        return f" The solver took {len(solution.moves)}." if solution else ""

    def _standing_message(self) -> Message:
        if self.session.position.won:
            if rival := rival_in(self.session.game.challenge):
                return Message(versus_words(rival, self.session.history.made))
            log = self.session.kept_log
            return Message(f"You win! The log is {log}." if log else "You win!")
        if self.covered:  # The other messages speak of keys.
            return Message("", "status")
        return self._assistance.message() or self._guidance.message(
            can_finish=bool(self._way_home), keyboard_used=self._keyboard_used
        )

    def _attempt(self, *moves: Move) -> None:
        before = self.session.position
        if reason := before.refusal(moves[0]):
            self._feedback.refuse(reason)
        else:
            self.session.play(*moves)
            self._board.show_moves(before, moves, wins=self.session.position.won)
            if self.session.position.won:  # A slip must not cut the show short.
                self.app.guards.against_any_doubled()

    def _finish(self) -> None:
        if self._way_home:
            self._picker.drop()
            self._attempt(*self._way_home)
        elif self.session.position.won:
            self._feedback.refuse(_ALREADY_WON)
        else:
            self._feedback.refuse("G finishes the game only once every tile can go straight home")

    def _undo(self) -> None:
        self._picker.drop()
        if not self.session.undo():
            won = self.session.position.won
            self._feedback.refuse(_ALREADY_WON if won else "There is no move to undo")

    def _redo(self) -> None:
        self._picker.drop()
        before = self.session.position
        if self.session.redo():
            self._board.show_moves(before, self.session.history.moves[-1:])
        else:
            self._feedback.refuse("There is no move to redo")

    def _hint_after_warning(self) -> None:
        if self.app.pointing:
            again = "Tap Hint" if self.app.tapping else "Click Hint"
        else:
            again = "Press Y" if self.app.guards.using_pad else "Press H"
        warning = self._assistance.warning("A hint")
        if not warning or self._feedback.confirmed(f"{warning} {again} again to go on."):
            self._hint()

    def _hint(self) -> None:
        self._picker.drop()
        if self.session.position.won:
            self._feedback.refuse(f"{_ALREADY_WON}, so there is no move to hint at")
        else:
            self._assistance.ask_for("hint")

    def _show_solution(self) -> None:
        if self.session.position.won:
            self._feedback.refuse(f"{_ALREADY_WON}, so there is nothing left to solve")
        else:
            self._assistance.ask_for("solution")

    def _go_back(self) -> None:
        if moves := self._assistance.moves_back:
            self._picker.drop()
            self.session.undo(moves)
            self._feedback.say("You can win from here. Try a different move.")

    def _start(self, number: int, mode: Mode) -> None:
        self._picker.drop()
        self.session.start(number, mode)
        self._greet()

    def _resume(self, game: SolitudeRecord) -> None:
        self._picker.drop()
        self.session.take(game)
        self._greet()

    def _review(self, game: SolitudeRecord) -> None:
        def try_again(moves: Sequence[Move]) -> None:
            self.app.return_to(self)
            self._picker.drop()
            self.session.try_again(game, moves)
            self._feedback.say("Try again from here. This game is aided.")

        self.app.push(SolitudeReview(self.app, game, try_again))

    def _random(self) -> None:
        mode = self.session.next_mode
        self._start(self.session.random_number(mode), mode)

    def _select(self) -> None:
        self.app.push(Select(self.app, self.session.next_mode, self._start))

    def _restart(self) -> None:
        self._picker.drop()
        self.session.restart()

    def _play_day(self, day: date) -> None:
        self._picker.drop()
        self.session.open_day(day, self.session.game)
        self._greet()

    def _open_statistics(self) -> None:
        self.app.push(SolitudeStatistics(self.app, self.session.book, self.session.game.mode))

    def _open_history(self) -> None:
        self.app.push(HistoryScreen(self.app, self.session, self._resume, self._review))

    def _open_challenge(self) -> None:
        self.app.push(Challenge(self.app, self.session.book, self._start))

    def _open_menu(self, menu: int) -> None:
        app, book = self.app, self.session.book
        warning = self._assistance.warning
        game = (
            MenuItem("Random", "R", self._random),
            MenuItem("Select", "S", self._select),
            MenuItem("Restart", "t", self._restart),
            MenuItem("Undo", "U", self._undo, apart=True),
            MenuItem("Redo", "e", self._redo),
            MenuItem("Hint", "H", self._hint, warning=warning("A hint")),
            MenuItem("Show Solution", "o", self._show_solution, warning=warning("The solution")),
            MenuItem("Replay Log", "L", lambda: app.push(LogPicker(app)), apart=True),
            MenuItem("Statistics", "a", self._open_statistics),
            MenuItem("The Challenge", "C", self._open_challenge),
            MenuItem("History", "y", self._open_history),
            MenuItem(
                "Daily Game",
                "D",
                lambda: app.push(Calendar(app, _ENTRY, book, self._play_day)),
            ),
            MenuItem("Quit", "Q", self.close, apart=True),
        )
        app.push(
            Menus(
                app, (game, options_menu(app, self.session, self._feedback), help_menu(app)), menu
            )
        )
