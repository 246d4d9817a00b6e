"""Solitude's table, with its menus."""

import re
from functools import partial

from retro.engine.solitude.challenge import UNWINNABLE
from retro.engine.solitude.rules import Mode, Move, deal
from retro.prose import counted
from retro.screens.app import App
from retro.screens.canvas import Canvas
from retro.screens.history import History
from retro.screens.layer import Binding
from retro.screens.manual import Manual
from retro.screens.outside import RestoreSize
from retro.screens.screen import Screen
from retro.screens.seat import Seat
from retro.screens.solitude.assistance import Assistance
from retro.screens.solitude.hand import Hand
from retro.screens.solitude.log_picker import LogPicker
from retro.screens.solitude.menus import Item, Menus, menu_keys, paint_menu_titles
from retro.screens.solitude.progress import Challenge, Statistics
from retro.screens.solitude.replay import Replay
from retro.screens.solitude.select import Select
from retro.screens.solitude.session import Session
from retro.screens.solitude.table import Table
from retro.screens.widgets.bars import Message, paint_message, paint_title_bar
from retro.screens.widgets.feedback import AS_YOU_LEFT_IT, MOVED_ELSEWHERE, Feedback
from retro.screens.widgets.keys import paint_key_bar
from retro.screens.widgets.switches import DISPLAY, MONITOR, Switch
from retro.screens.wish import Wish
from retro.storage.settings import Settings
from retro.storage.solitude_games import SolitudeGame

_DIFFICULTY = Switch("Difficulty", Settings.hard, lambda hard: "Hard" if hard else "Normal")
_HELP_MENU = (
    ("Rules", "R", "Solitude"),
    ("Mouse and Keys", "K", "Solitude Keys"),
    ("Menus", "M", "Solitude Menus"),
    ("Log Files", "L", "Log Files"),
    ("The Challenge", "C", "The Challenge"),
    ("About", "A", "About"),
)


class Solitude(Screen):
    help_topic = "Solitude"

    def __init__(self, app: App, wish: Wish) -> None:
        super().__init__(app)
        mode = Mode(wish.mode) if wish.mode else None
        self.session = session = Session(Seat.at(app), wish.number, mode)
        self._table = Table(app)
        self._feedback = Feedback(app.speaker(Settings.solitude_sound))
        self._assistance = Assistance(app, session)
        self._hand = Hand(app, session, self._assistance, self._attempt, self._feedback.refuse)
        self.oracles = (self._assistance.oracle,)
        self._keyboard_used = False
        if session.game.number in UNWINNABLE[session.game.mode]:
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
        """While the keyboard is in use, or something on the screen names them."""
        message = self._feedback.message or self._standing_message()
        named = self._hand.flipping or re.search(r"[Ss]tack [A-E]\b", message.text)
        return self.settings.markings or self._keyboard_used or bool(named)

    def bindings(self) -> list[Binding]:
        always = [
            *menu_keys(self._open_menu),
            Binding("M", partial(self._open_menu, 0), "M", "Menu"),
            Binding("F1", self.app.show_help),
            Binding("F10", self.close, "F10", "Quit", spare="Q"),
        ]
        if self.session.position.won:
            return [
                Binding("ENTER", self._random, "Enter", "Random Game"),
                Binding("S", self._select, "S", "Select"),
                Binding("C", self._open_challenge, "C", "The Challenge"),
                self.help_key(),
                *always,
            ]
        others = [
            Binding("U", self._undo, "U", "Undo"),
            Binding("R", self._redo, "R", "Redo"),
            Binding("H", self._hint, "H", "Hint"),
            self.help_key(),
            *always,
        ]
        if self._hand.highlight or self._hand.flipping:
            others = [binding._replace(label="") for binding in others]
        return [*self._hand.bindings(self._letters_shown), *others]

    def before_input(self) -> None:
        self._feedback.clear()
        self._keyboard_used = not self.app.pointing

    def follow(self) -> bool:
        before, moved = self.session.game, self.session.follow()
        if moved:
            self._hand.drop()
            self._feedback.say(MOVED_ELSEWHERE)
        if self.session.game is not before:
            self.app.repaint()
        return moved

    def update(self) -> None:
        self._assistance.update()

    def paint(self, canvas: Canvas) -> None:
        game, position, layout = self.session.game, self.session.position, self._table.layout
        self._table.paint(canvas, position, self._letters_shown, "YOU WIN!")
        paint_title_bar(canvas, "", f"{game.title}   Tiles {position.tiles_left}")
        canvas.centered(canvas.bounds, "SOLITUDE", "bar")
        if position.won:
            canvas.centered(layout.field.row(17), self._summary(), "board text")
        else:
            canvas.centered(layout.status, f"Moves {self.session.history.made}", "board text")
            canvas.centered(
                layout.status.row(1),
                "  ".join(["Logged"] * game.logged + ["Aided"] * game.aided),
                "board",
            )
            self._hand.paint(canvas, layout)
            self._assistance.paint(canvas, layout)
        paint_menu_titles(canvas, self._open_menu)
        paint_message(canvas, layout.message, self._feedback.message or self._standing_message())
        paint_key_bar(canvas, self.live_keys())

    def _summary(self) -> str:
        game, moves = self.session.game, counted(self.session.history.made, "move")
        return f"You won {game.title} in {moves}, {'with help' if game.aided else 'unaided'}."

    def _standing_message(self) -> Message:
        session = self.session
        if session.position.won:
            return Message(
                f"You win! The log is {session.kept_log}." if session.kept_log else "You win!"
            )
        if self.covered:  # The other messages speak of keys.
            return Message("", "status")
        if not any(True for _ in session.position.legal_moves()):
            if session.game.number in UNWINNABLE[session.game.mode]:
                return Message(
                    "No more moves. This game can't be won, however it is played.", "notice"
                )
            return Message(
                "No more moves. U takes one back, and the Game menu has Restart.", "notice"
            )
        return self._assistance.message() or Message(self._prompt(), "status")

    def _prompt(self) -> str:
        if self._hand.highlight and self.app.pointing:
            return "Now click another stack, or a home area."
        if left := self.session.left:
            return f"U brings back the game that you left, {left.title}."
        if self.session.history.made or self._hand.highlight or self._hand.flipping:
            return ""
        other_way = (
            "press a stack's letter" if self._keyboard_used else "choose a stack with ↑ and ↓"
        )
        return f"Click a tile, or {other_way}. Alt-G opens the Game menu."

    def _attempt(self, move: Move) -> None:
        before = self.session.position
        if reason := before.refusal(move):
            self._feedback.refuse(reason)
        else:
            self.session.play(move)
            self._table.show_move(before, move)
            if self.session.position.won:
                self.app.guard_against_doubled_enter()

    def _undo(self) -> None:
        self._hand.drop()
        if not self.session.undo():
            self._feedback.refuse(
                "The game is won" if self.session.position.won else "There is no move to undo"
            )

    def _redo(self) -> None:
        self._hand.drop()
        before = self.session.position
        if self.session.redo():
            self._table.show_move(before, self.session.history.moves[-1])
        else:
            self._feedback.refuse("There is no move to redo")

    def _hint(self) -> None:
        self._hand.drop()
        self._assistance.ask_for_hint()

    def _start(self, number: int, mode: Mode) -> None:
        self._hand.drop()
        self.session.start(number, mode)
        self._greet()

    def _resume(self, game: SolitudeGame) -> None:
        self._hand.drop()
        self.session.take(game)
        self._greet()

    def _review(self, game: SolitudeGame) -> None:
        self.app.push(
            Replay(self.app, "History", game.title, deal(game.number, game.mode), game.moves)
        )

    def _open_history(self) -> None:
        self.app.push(History(self.app, "SOLITUDE", self.session.book, self._resume, self._review))

    def _random(self) -> None:
        mode = self.session.next_mode
        self._start(self.session.random_number(mode), mode)

    def _select(self) -> None:
        self.app.push(Select(self.app, self.session.next_mode, self._start))

    def _restart(self) -> None:
        self._hand.drop()
        self.session.restart()

    def _open_logs(self) -> None:
        self.app.push(LogPicker(self.app))

    def _open_statistics(self) -> None:
        self.app.push(Statistics(self.app, self.session.book, self.session.game.mode))

    def _open_challenge(self) -> None:
        self.app.push(Challenge(self.app, self.session.book, self._start))

    def _switch(self, key: str, switch: Switch, remark: str = "") -> Item:
        def step() -> None:
            self.app.preferences.step(switch.setting)
            if switch.setting is Settings.log:
                self.session.follow_log_option()
            self._feedback.say(f"{switch.label} is {switch.shown(self.settings)}. {remark}".strip())

        return Item(switch.label, key, step, switch.shown(self.settings))

    def _restore_size(self) -> None:
        self.app.request(RestoreSize())
        if not self.app.outside.abilities.restores_size:
            self._feedback.say("In a browser, the picture always follows the window.")

    def _open_menu(self, menu: int) -> None:
        app = self.app
        game = (
            Item("Random", "R", self._random),
            Item("Select", "S", self._select),
            Item("Restart", "t", self._restart),
            Item("Undo", "U", self._undo, apart=True),
            Item("Redo", "e", self._redo),
            Item("Hint", "H", self._hint),
            Item("Show Solution", "o", self._assistance.ask_for_solution),
            Item("Replay Log", "L", self._open_logs, apart=True),
            Item("Statistics", "a", self._open_statistics),
            Item("The Challenge", "C", self._open_challenge),
            Item("History", "y", self._open_history),
            Item("Quit", "Q", self.close, apart=True),
        )
        log_remark = "This applies from the next game, or from Restart." * bool(
            self.session.history.made
        )
        options = (
            self._switch("D", _DIFFICULTY, "This applies from the next game."),
            self._switch("S", Switch("Sound", Settings.solitude_sound)),
            self._switch("L", Switch("Log", Settings.log), log_remark),
            self._switch("M", Switch("Markings", Settings.markings)),
            Item("Default Size", "z", self._restore_size),
            self._switch("i", DISPLAY)._replace(apart=True),
            self._switch(
                "W",
                Switch("Winnable Lamp", Settings.solitude_lamp),
                "A win with the lamp is aided.",
            ),
            self._switch("o", MONITOR),
        )
        topics = [
            Item(label, key, partial(self._open_help, topic)) for label, key, topic in _HELP_MENU
        ]
        app.push(Menus(app, (game, options, topics), menu))

    def _open_help(self, topic: str) -> None:
        self.app.push(Manual(self.app, topic))
