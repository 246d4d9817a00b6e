"""Playing a deal: making moves, the Play Options, and asking for help."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, NamedTuple

from retro.screens.cardgame.advice import Advice, Advised
from retro.screens.cardgame.cloth import Cloth
from retro.screens.cardgame.decor import Decor
from retro.screens.cardgame.game import DECK, Controls, M, P
from retro.screens.cardgame.marks import (
    paint_expected,
    paint_move,
    paint_worn_keys,
)
from retro.screens.cardgame.picker import Picker
from retro.screens.cardgame.pointer import grid_keys, row_keys, tab_keys
from retro.screens.cardgame.session import CardSession
from retro.screens.cards import sounds
from retro.screens.common.hints import Request
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.widgets.bars import Message, paint_lamp
from retro.screens.widgets.dialogs import ask_first
from retro.screens.widgets.feedback import Feedback
from retro.storage.settings import Settings
from retro.textmode.events import Click, Drag, KeyName, key_for
from retro.textmode.speaker import BEEP


class PlayKeys(NamedTuple):
    """The keys of play by name, so that a panel, buttons and a menu can each arrange them."""

    pointer: list[Binding]
    deal: list[Binding]
    end: Binding
    own: list[Binding]
    # Those that work but are in no panel.
    unlisted: list[Binding]
    undo: Binding
    redo: Binding
    advice: list[Binding]


class Play(Generic[P, M]):
    def __init__(
        self,
        app: App,
        session: CardSession[P, M],
        decor: Decor,
        cloth: Cloth[P, M],
        feedback: Feedback,
    ) -> None:
        self._decor = decor
        self._app, self._session, self._cloth, self._feedback = app, session, cloth, feedback
        self._card_game, self._sound = session.card_game, app.speaker(Settings.card_sound)
        self.advice = Advice(app, session.card_game)
        self._picker = Picker(
            app, session.card_game, cloth, lambda: self._position, self._attempt, self._refuse
        )
        self.narrator = self._picker.narrator
        # The lamp would make a counted game Practice at once, so it stays dark until a move.
        self._spared = False
        # A guided deal has its reason against legal moves that it doesn't ask for.
        self.objection: Callable[[Sequence[M]], str] = lambda _: ""

    @property
    def is_holding(self) -> bool:
        return self._picker.held is not None

    @property
    def _enter_ends(self) -> bool:
        """Once no move is left it ends the game, but a card that is held is put down first."""
        return self._position.stuck and not self.is_holding

    @property
    def _lamp_is_lit(self) -> bool:
        return self._session.has_lamp and not self._spared

    @property
    def _position(self) -> P:
        assert self._session.position
        return self._session.position

    @property
    def _advised(self) -> Advised[M] | None:
        return self.advice.advised(self._position) if self._picker.on_advice else None

    @property
    def _pointed(self) -> list[int]:
        """The spots that have the pointer under them."""
        if (advised := self._advised) is None:
            return [self._picker.pointer]
        return (
            [] if advised.move is None else self._card_game.spots_of(self._position, advised.move)
        )

    @property
    def _controls(self) -> Controls[M]:
        return Controls(
            pointer=self._picker.pointer,
            held=self._picker.held,
            advised=self._advised is not None,
            point=self._picker.point_at,
            act=self._picker.act,
            act_on_pointer=self._act_on_pointer,
            follow=self._picker.follow,
            attempt=self._attempt,
            say=self._feedback.say,
            refuse=self._refuse,
            show_help=self._app.show_help,
        )

    def keys(self) -> PlayKeys:
        card_game, position = self._card_game, self._position
        end_keys: tuple[KeyName, ...] = ("F10", "ENTER") if self._enter_ends else ("F10",)
        hint = Binding("H", partial(self._ask, "hint"), "H", "Hint", pad="Y")
        caddie = Binding("C", partial(self._ask, "caddie"), "C", "Caddie")
        advice = [hint] if card_game.solver else []
        if card_game.caddie:
            advice.append(
                caddie if card_game.solver else caddie._replace(keys="H", label="H", pad="Y")
            )
        return PlayKeys(
            pointer=self._pointer_keys(),
            deal=self._deal_keys(),
            end=Binding(
                end_keys, self._quit, "F10", card_game.terms.end_key, spare="X", costly=True
            ),
            own=[*card_game.own_keys(position, self._controls), *self._finish_keys()],
            unlisted=self._unlisted_keys(),
            undo=Binding(("U", "UNDO"), self._undo, "U", "Undo"),
            redo=Binding(("R", "REDO"), self._redo, "R", "Redo"),
            advice=advice,
        )

    def _pointer_keys(self) -> list[Binding]:
        card_game, spots = self._card_game, self._picker.piles
        if card_game.grid_width:
            return grid_keys(self._controls, len(spots), card_game.grid_width, card_game.act_label)
        also: tuple[KeyName, ...] = ("SPACE",) if self._enter_ends else ("SPACE", "ENTER")
        return row_keys(
            self._controls, spots, card_game.act_label, () if self._decor.plain else also
        )

    def _unlisted_keys(self) -> list[Binding]:
        position, narrator = self._position, self.narrator
        worn = self._card_game.worn_keys(position, self._picker.held)
        keys = [
            Binding(key_for(key), partial(self._picker.act, spot, "key"))
            for spot, key in worn.items()
        ]
        if self._picker.held is not None:
            keys.append(Binding("ESC", self._picker.let_go))
        if self._decor.plain:
            return keys
        if narrator.is_heard:
            keys += [
                Binding("T", partial(narrator.read_table, position), "T", "Speak Table"),
                Binding(
                    "P",
                    partial(narrator.read_pile, position, self._picker.pointer),
                    "P",
                    "Speak Pile",
                ),
            ]
        return [*keys, *tab_keys(self._controls, self._picker.movable)]

    def _deal_keys(self) -> list[Binding]:
        card_game, position = self._card_game, self._position
        put_back = Binding(("DOWN", "ESC"), self._picker.let_go, "↓", "Put It Back", button="")
        keys = [] if self._picker.held is None or card_game.grid_width else [put_back]
        if (move := card_game.deal_move(position)) is None:
            return keys
        action, label = partial(self._attempt, [move]), card_game.deal_label(position)
        deal = Binding(("D", "DOWN"), action, "D ↓", label, button="Deal", costly=True, pad="X")
        return [*keys, deal._replace(keys="D", label="") if keys else deal]

    def _finish_keys(self) -> list[Binding]:
        moves = self._card_game.finishing_moves(self._position)
        finish = partial(self._attempt, moves)
        return [Binding("G", finish, "G", "Finish", button="Finish")] if moves else []

    def begin(self) -> None:
        self._picker.pointer = self._decor.first_spot
        self._picker.release()
        self._spared = self._app.guards.on
        self.advice.drop()
        if self._session.playing:
            self.narrator.arrive()
        self._picker.dragging.let_go()

    def update(self) -> None:
        pointed = (spot for spot in self._pointed if spot != DECK)
        self._picker.rest_near(next(pointed, self._picker.pointer))
        self._spared &= self._session.has_lamp and not self._session.practice
        if self._lamp_is_lit:
            self._session.mark_helped()
        self.advice.lamp(self._position if self._lamp_is_lit else None)

    def standing_message(self) -> Message | None:
        if self._enter_ends:
            key = self._app.key_or("F10", "X")
            how = "Tap here" if self._app.tapping else f"Press {key} or Enter"
            words = (
                f"{self._card_game.terms.no_moves}. {how} to end the {self._card_game.terms.deal}."
            )
            return Message(words, "notice", self._end)
        if self._picker.held is not None:
            return Message(self._picker.holding.prompt)
        if self._spared and self._session.has_lamp:
            words = "The lamp is on, so a move makes this game Practice. Setup turns it off."
            return Message(words, "notice")
        message = self.advice.message(self._position)
        for finish in () if message else self._finish_keys():
            how = "Tap here to finish" if self._app.tapping else "G finishes the game"
            return Message(f"The rest can all go home. {how}.", "hint", finish.action)
        if message is None or self._advised is None:
            return message
        how = " Tap here to do it." if self._app.tapping else " ↑ does it."
        # The panel says so too, where the line has no room.
        fits = len(message.text + how) <= 76
        return Message(message.text + how if fits else message.text, "hint", self._act_on_pointer)

    def paint(self, canvas: Canvas) -> None:
        card_game, position, spots = self._card_game, self._position, self._picker.spots
        card_game.paint_in_play(canvas, position, self._controls)
        if (deal := card_game.deal_move(position)) is not None:
            deck = card_game.areas(canvas.bounds).deck.area
            canvas.target(deck, partial(self._attempt, [deal]), shows=deal, costly=True)
        self._picker.paint(canvas)
        if not (self._app.tapping or self._decor.plain or self._cloth.dealing):
            paint_worn_keys(canvas, spots, card_game.worn_keys(position, self._picker.held))
        if choices := self.advice.choices(position):
            paint_expected(canvas, card_game, position, choices, self._pointed)
        moves = (choice.move for choice in choices if choice.move is not None)
        has_figure = any(card_game.spots_of(position, move)[0] in self._pointed for move in moves)
        if not (has_figure and not card_game.grid_width) and not self._cloth.dealing:
            self._paint_pointer(canvas)
        if self._lamp_is_lit:
            lamp = self.advice.lamp(position)
            area = card_game.areas(canvas.bounds).panels.lamp
            paint_lamp(canvas, area, lamp.winnable if lamp else None, "Unsure" if lamp else "· · ·")

    def _paint_pointer(self, canvas: Canvas) -> None:
        if (advised := self._advised) and advised.move is not None:
            paint_move(canvas, self._card_game, self._position, advised.move)
        elif not advised and (spot := self._picker.spots.get(self._picker.pointer)):
            self._card_game.paint_pointer(canvas, spot)

    def _act_on_pointer(self) -> None:
        """Act on the spot at the pointer, or after advice make the whole advised move."""
        if self._picker.on_advice and self.advice.awaits_hint(self._position):
            return
        if (advised := self._advised) is None:
            self._picker.act(self._picker.pointer)
        elif advised.move is None:
            self._quit()
        else:
            self._attempt([advised.move])

    def can_drag(self, click: Click) -> bool:
        return not self._decor.plain and self._picker.dragging.can_take(self._position, click)

    def drag(self, drag: Drag) -> None:
        if not self._decor.plain:
            self._picker.drag(drag)

    def _refuse(self, reason: str) -> None:
        if self._enter_ends:  # Let "No more moves" stand.
            self._sound(BEEP)
        else:
            self._feedback.refuse(reason)

    def _attempt(self, moves: Sequence[M]) -> None:
        before = self._position
        if reason := before.refusal(moves[0]):
            self._picker.release()
            self._refuse(reason)
        elif words := self.objection(moves):
            self._picker.release()
            self._feedback.say(words)
        else:
            step = self._card_game.with_forced_moves(before, moves)
            self._session.play(*step)
            self._show(before, moves[0], forced=step[len(moves) :])

    def _show(self, before: P, move: M, forced: Sequence[M] = ()) -> None:
        card_game, after = self._card_game, self._position
        self._picker.pointer = card_game.pointer_after(before, move, after, self._picker.pointer)
        self._picker.release()
        self._spared = False
        self.advice.drop()
        self._cloth.show_move(before, after)
        self._picker.dragging.let_go()
        if self.narrator.is_heard:
            self.narrator.move(f"You {self._in_words(before, move, forced)}", before, after)
        if after.won:
            self._sound(sounds.WIN)
        elif move == card_game.deal_move(before):
            self._sound(sounds.DEAL)
        else:
            self._sound(sounds.card_played(self._run_length()))
        if after.won:  # A slip must not cut the show short.
            self._app.guards.against_any_doubled()
        elif after.stuck:
            self._app.guards.against_doubled("ENTER")

    def _in_words(self, before: P, move: M, forced: Sequence[M]) -> str:
        history = self._session.history
        assert history
        positions = history.positions[history.made - len(forced) :]
        made = [(before, move), *zip(positions, forced, strict=False)]
        return ", and ".join(self._card_game.words(*each).did for each in made)

    def _run_length(self) -> int:
        """How many moves have been made since the last deal. The tone rises with them."""
        history, run = self._session.history, 0
        assert history
        for at in reversed(range(history.made)):
            if history.line[at] == self._card_game.deal_move(history.positions[at]):
                break
            run += 1
        return run

    def _quit(self) -> None:
        position, noun = self._position, self._card_game.terms.deal
        if position.stuck or (self._decor.plain and not self._app.pointing):
            self._end()
        else:
            words = f"You can still play on. End the {noun} for good, scoring {position.score}?"
            words += self._session.cost_of_ending(whole_game=False)
            ask_first(self._app, self._card_game.terms.end_key, words, ("End It", self._end))

    def _end(self) -> None:
        if self._session.playing:  # Another window may have ended it while this one was asking.
            self.advice.drop()
            self._picker.release()
            self._session.end_hand()
            self._app.guards.against_doubled("ENTER")

    def _help_is_wanted(self, help: str, key: str, button: str) -> bool:
        """In a counted game the first press only says what it would cost."""
        app = self._app
        again = f"{'Tap' if app.tapping else 'Click'} {button}" if app.pointing else f"Press {key}"
        if app.guards.using_pad:
            again = {"U": "Press B", "H": "Press Y"}.get(key, "Choose it")
        warning = f"{help} makes this game Practice. {again} again to go on."
        return self._session.practice or self._feedback.confirmed(warning)

    def _undo(self) -> None:
        history, before = self._session.history, self._position
        if not history or not history.made:
            self._feedback.refuse("There is no move to undo")
        elif self._help_is_wanted("An undo", "U", "Undo"):
            self.advice.drop()
            self._picker.release()
            self._session.undo()
            self._picker.dragging.let_go()
            self._cloth.show_move(before, self._position)
            self.narrator.move("Undone", before, self._position)

    def _redo(self) -> None:
        history, before = self._session.history, self._position
        if history and history.undone:
            move = history.line[history.made]
            self._session.redo()
            self._show(before, move)
        else:
            self._feedback.refuse("There is no move to redo")

    def _ask(self, kind: Request) -> None:
        if self._position.stuck:
            return  # The screen has already said all there is, so this costs nothing.
        help = "A hint" if kind == "hint" else "Advice"
        key = "C" if kind == "caddie" and self._card_game.solver else "H"
        if self._help_is_wanted(help, key, kind.title()):
            self._session.mark_helped()
            self.advice.request(kind, self._position)
            self._picker.release()
            self._picker.on_advice = True
