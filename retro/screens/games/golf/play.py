"""Playing a hole: the pointer, the Play Options, and asking for help."""

from functools import partial

from retro.engine.golf.rules import COLUMNS, DEAL, Move, Position
from retro.screens.cards import sounds
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.games.golf.advice import Advice, Kind
from retro.screens.games.golf.marks import paint_expected, paint_pointer
from retro.screens.games.golf.session import Session
from retro.screens.games.golf.table import Table
from retro.screens.widgets.bars import Message, paint_lamp
from retro.screens.widgets.dialogs import Alert
from retro.screens.widgets.feedback import Feedback
from retro.storage.settings import Settings
from retro.textmode.events import key_for
from retro.textmode.speaker import BEEP

_COLUMNS = range(1, COLUMNS + 1)


class Play:
    def __init__(self, app: App, session: Session, table: Table, feedback: Feedback) -> None:
        self._app, self._session, self._table, self._feedback = app, session, table, feedback
        self._sound = app.speaker(Settings.golf_sound)
        self.advice = Advice()
        self.pointer = 1
        # Whether the pointer goes to the advice that was asked for. It does until it is moved.
        self._on_advice = False
        # A counted game that comes to the table under the lamp is spared until its next move.
        self._spared = False

    @property
    def _lamp_is_lit(self) -> bool:
        return self._app.settings.golf_lamp and not self._spared

    @property
    def _position(self) -> Position:
        assert self._session.position
        return self._session.position

    @property
    def _pointed(self) -> Move | None:
        advised = self.advice.advised(self._position) if self._on_advice else None
        return advised[0] if advised else self.pointer

    def bindings(self) -> list[Binding]:
        explain = "Press a column's number, or click on it, to play its card."
        stuck = not self._position.legal_moves()
        return [
            Binding("LEFT", partial(self._point, -1), "←", repeats=True),
            Binding("RIGHT", partial(self._point, 1), "→", "Move Pointer", repeats=True),
            Binding("UP", self._play_pointed, "↑", "Move Card"),
            Binding(("D", "DOWN"), partial(self._play, DEAL), "D ↓", "Deal Card", button="Deal"),
            Binding(
                ("F10", "ENTER") if stuck else "F10", self._quit_hole, "F10", "Quit Hole", spare="E"
            ),
            Binding((), partial(self._feedback.say, explain), "1-7", "Play Column", place="apart"),
            *(Binding(key_for(column), partial(self._play, column)) for column in _COLUMNS),
            Binding("U", self._undo, "U", "Undo"),
            Binding("R", self._redo, "R", "Redo", place="beside"),
            Binding("H", partial(self._ask, "hint"), "H", "Hint"),
            Binding("C", partial(self._ask, "caddie"), "C", "Caddie", place="beside"),
        ]

    def begin(self) -> None:
        self.pointer = 1
        self._spared = not self._app.outside.scripted
        self.advice.drop()

    def update(self) -> None:
        self.pointer = self._pointed or self.pointer
        if not self._position.columns[self.pointer - 1]:
            self._point(1)
        self._spared &= self._app.settings.golf_lamp and not self._session.practice
        if self._lamp_is_lit:
            self._session.mark_practice()
        self.advice.solver.ask(self._position)

    def standing_message(self) -> Message | None:
        if self._spared and self._app.settings.golf_lamp and self._position.legal_moves():
            words = "The lamp is on, so a move makes this game Practice. Setup turns it off."
            return Message(words, "notice")
        if self._position.legal_moves():
            return self.advice.message(self._position)
        how = "Tap here" if self._app.tapping else f"Press {self._app.key_or('F10', 'E')} or Enter"
        return Message(f"No more moves. {how} to end the hole.", "notice", self._end_hole)

    def paint(self, canvas: Canvas) -> None:
        position, layout = self._position, self._table.layout
        for column in _COLUMNS:
            canvas.centered(layout.number(column), str(column), "table")
            canvas.target(layout.column(column), partial(self._play, column))
        canvas.target(layout.deck, partial(self._play, DEAL))
        choices, pointed = self.advice.choices(position), self._pointed
        paint_expected(canvas, layout, position, choices, pointed)
        has_figure = pointed in [choice.move for choice in choices]
        if not self._table.dealing and pointed is not None and not has_figure:
            paint_pointer(canvas, layout, position, pointed)
        if self._lamp_is_lit:
            verdict = self.advice.solver.known(position)
            paint_lamp(canvas, layout.lamp, verdict and verdict.winnable, "· · ·")

    def _play_pointed(self) -> None:
        if (move := self._pointed) is None:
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
            self.advice.drop()
            self._session.end_hole()
            self._app.guard_against_doubled("ENTER")

    def _help_is_wanted(self, help: str, key: str, button: str) -> bool:
        """In a counted game the first press only says what it would cost."""
        app = self._app
        again = f"{'Tap' if app.tapping else 'Click'} {button}" if app.pointing else f"Press {key}"
        warning = f"{help} makes this game Practice. {again} again to go on."
        return self._feedback.confirmed(
            warning, app.outside.scripted or self._session.practice, app.doubled
        )

    def _point(self, step: int) -> None:
        self._on_advice = False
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
        self.pointer, self._spared = move or self.pointer, False
        self.advice.drop()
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
        elif self._help_is_wanted("An undo", "U", "Undo"):
            self.advice.drop()
            self._session.undo()
            self._table.show_move(history.position, history.line[history.made], backwards=True)

    def _redo(self) -> None:
        history, before = self._session.history, self._position
        if history and self._session.redo():
            self._show(before, history.moves[-1])
        else:
            self._feedback.refuse("There is no move to redo")

    def _ask(self, kind: Kind) -> None:
        if not self._position.legal_moves():
            return  # The screen has already said all there is, so this costs nothing.
        if self._help_is_wanted(
            "A hint" if kind == "hint" else "Advice", kind[0].upper(), kind.title()
        ):
            self._session.mark_practice()
            self.advice.request(kind, self._position)
            self._on_advice = True
