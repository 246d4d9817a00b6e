"""Playing a hole: the pointer, the Play Options, the hint and the lamp."""

from functools import partial

from retro.engine.golf.advice import Advice, advise
from retro.engine.golf.rules import COLUMNS, DEAL, Move, Position
from retro.screens.app import App
from retro.screens.canvas import Canvas
from retro.screens.golf import sounds
from retro.screens.golf.cards import card_name
from retro.screens.golf.session import Session
from retro.screens.golf.table import Table
from retro.screens.layer import Binding
from retro.screens.oracle import Oracle
from retro.screens.widgets.bars import LAMP_WIDTH, Message, paint_lamp
from retro.screens.widgets.dialogs import Alert
from retro.screens.widgets.feedback import Feedback
from retro.storage.settings import Settings
from retro.textmode.events import key_for
from retro.textmode.geometry import REST
from retro.textmode.speaker import BEEP

_COLUMNS = range(1, COLUMNS + 1)


class Play:
    def __init__(self, app: App, session: Session, table: Table, feedback: Feedback) -> None:
        self._app, self._session, self._table, self._feedback = app, session, table, feedback
        self._sound = app.speaker(Settings.golf_sound)
        self.advice = Oracle(advise)
        self.pointer = 1
        self._hint_wanted_for: Position | None = None
        # Whether Up takes the hint, which it does until the pointer is moved.
        self._on_hint = False

    @property
    def _position(self) -> Position:
        assert self._session.position
        return self._session.position

    @property
    def _hint(self) -> Advice | None:
        wanted = self._hint_wanted_for == self._position
        return self.advice.known(self._position) if wanted else None

    def bindings(self) -> list[Binding]:
        explain = "Press a column's number, or click on it, to play its card."
        return [
            Binding("LEFT", partial(self._point, -1), "←", repeats=True),
            Binding("RIGHT", partial(self._point, 1), "→", "Move Pointer", repeats=True),
            Binding("UP", self._play_pointed, "↑", "Move Card"),
            Binding(("D", "DOWN"), partial(self._play, DEAL), "D ↓", "Deal Card"),
            Binding(
                "F10" if self._position.legal_moves() else ("F10", "ENTER"),
                self._quit_hole,
                "F10",
                "Quit Hole",
                spare="E",
            ),
            Binding((), partial(self._feedback.say, explain), "1-7", "Play Column", place="apart"),
            *(Binding(key_for(column), partial(self._play, column)) for column in _COLUMNS),
            Binding("U", self._undo, "U", "Undo"),
            Binding("R", self._redo, "R", "Redo", place="beside"),
            Binding("H", self._ask_for_hint, "H", "Hint"),
        ]

    def begin(self) -> None:
        self.pointer, self._hint_wanted_for = 1, None

    def update(self) -> None:
        if not self._position.columns[self.pointer - 1]:
            self._point(1)
        if self._app.settings.golf_lamp:
            self._session.mark_practice()
        self.advice.ask(self._position)

    def standing_message(self) -> Message | None:
        position = self._position
        if not position.legal_moves():
            return Message("No more moves. Press F10 or Enter to end the hole.", "notice")
        if hint := self._hint:
            if hint.move is None:
                what = "stop here (F10)"
            elif hint.move == DEAL:
                what = "deal a card"
            else:
                card = position.columns[hint.move - 1][-1]
                what = f"play {card_name(card)} from column {hint.move}"
            return Message(f"Hint: {what}. The best you can still make is {hint.best}.", "hint")
        return None

    def paint(self, canvas: Canvas) -> None:
        position, layout = self._position, self._table.layout
        for column in _COLUMNS:
            canvas.centered(layout.column(column), str(column), "table")
            canvas.target(layout.column(column), partial(self._play, column))
        canvas.target(layout.deck, partial(self._play, DEAL))
        if not self._table.dealing:
            card = layout.card(self.pointer, len(position.columns[self.pointer - 1]) - 1)
            if self._on_hint and self._hint and self._hint.move == DEAL:
                card = layout.deck.moved(0, 1)  # Below its count.
            canvas.tab(card.moved(0, card.height).centered(2), "↑↑", "pointer")
        if self._app.settings.golf_lamp:
            advice = self.advice.known(position)
            _, lamp = layout.scorecard.inset(2, 1).split(REST, LAMP_WIDTH)
            paint_lamp(canvas, lamp, advice and advice.winnable, "· · ·")

    def _play_pointed(self) -> None:
        move = self._hint.move if self._on_hint and self._hint else self.pointer
        if move is None:
            self._session.end_hole()
        else:
            self._play(move)

    def _quit_hole(self) -> None:
        app, position = self._app, self._position
        if app.pointing and position.legal_moves() and not app.outside.scripted:
            words = f"You can still play on. End the hole with a score of {position.score}?"
            app.push(Alert(app, "Quit Hole", words, ("End It", self._end_hole)))
        else:
            self._end_hole()

    def _end_hole(self) -> None:
        if self._session.playing:  # Another window may have ended it while this one was asking.
            self._session.end_hole()
            self._app.guard_against_doubled_enter()

    def _help_is_wanted(self, help: str, key: str) -> bool:
        """In a counted game the first press only says what it would cost."""
        game, warning = (
            self._session.game,
            f"{help} makes this game Practice. Press {key} again to go on.",
        )
        free = self._app.outside.scripted or game is None or game.practice
        return self._feedback.confirmed(warning, free)

    def _point(self, step: int) -> None:
        self._on_hint = False
        for distance in _COLUMNS:
            column = (self.pointer - 1 + step * distance) % COLUMNS + 1
            if self._position.columns[column - 1]:
                self.pointer = column
                return

    def _play(self, move: Move) -> None:
        before = self._position
        if reason := before.refusal(move):
            if before.legal_moves():
                self._feedback.refuse(reason)
            else:  # Let "No more moves" stand.
                self._sound(BEEP)
            return
        self._session.play(move)
        self._show(before, move)

    def _show(self, before: Position, move: Move) -> None:
        self.pointer = move or self.pointer
        self._hint_wanted_for = None
        self._table.show_move(before, move)
        if self._position.cleared:
            self._sound(sounds.HOLE_IN_ONE)
        elif move == DEAL:
            self._sound(sounds.DEAL)
        else:
            self._sound(sounds.card_played(self._session.streak))

    def _undo(self) -> None:
        history = self._session.history
        if not history or not history.made:
            self._feedback.refuse("There is no move to undo")
        elif self._help_is_wanted("An undo", "U"):
            self._session.undo()
            self._table.show_move(history.position, history.line[history.made], backwards=True)

    def _redo(self) -> None:
        history, before = self._session.history, self._position
        if history and self._session.redo():
            self._show(before, history.moves[-1])
        else:
            self._feedback.refuse("There is no move to redo")

    def _ask_for_hint(self) -> None:
        if not self._position.legal_moves():
            return  # The screen has already said all there is, so this costs nothing.
        if not self._help_is_wanted("A hint", "H"):
            return
        self._session.mark_practice()
        self._hint_wanted_for, self._on_hint = self._position, True
        # The answer is almost always ready. A key typed straight after H finds the pointer moved.
        self.pointer = self.advice.wait_for(self._position).move or self.pointer
