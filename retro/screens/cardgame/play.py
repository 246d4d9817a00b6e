"""Playing a deal: the pointer, the Play Options, and asking for help."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Generic, NamedTuple

from retro.screens.cardgame.advice import Advice, Advised
from retro.screens.cardgame.cloth import Cloth
from retro.screens.cardgame.decor import Decor
from retro.screens.cardgame.dragging import Dragging
from retro.screens.cardgame.game import DECK, Controls, M, P, Pick
from retro.screens.cardgame.layout import Spot
from retro.screens.cardgame.marks import (
    mark_mover,
    mark_target,
    paint_expected,
    paint_move,
    paint_worn_keys,
)
from retro.screens.cardgame.narration import can_move
from retro.screens.cardgame.narrator import Narrator
from retro.screens.cardgame.pointer import grid_keys, row_keys, tab_keys
from retro.screens.cardgame.session import CardSession
from retro.screens.cards import sounds
from retro.screens.common.hints import Request
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.pointing import aimed_at
from retro.screens.widgets.bars import Message, paint_lamp
from retro.screens.widgets.dialogs import ask_first
from retro.screens.widgets.feedback import Feedback
from retro.storage.settings import Settings
from retro.textmode.events import Click, Drag, KeyName, key_for
from retro.textmode.geometry import Rect
from retro.textmode.memory import FRAMES_PER_SECOND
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
        self.advice = Advice(session.card_game)
        self.pointer = 0
        # The spot that has been picked up, and what the player is told to do with it.
        self._held: int | None = None
        self._prompt = ""
        # Whether the pointer shows the advice that was asked for. Moving the pointer ends that.
        self._on_advice = False
        # The lamp would make a counted game Practice at once, so it stays dark until a move.
        self._spared = False
        self.narrator = Narrator(app, session.card_game, cloth)
        self._dragging = Dragging(app, session.card_game, cloth)
        # Where a click has just sent a card, and the frame until which a click there is ignored.
        self._gesture: tuple[list[Rect], int] = [], 0

    @property
    def _lamp_is_lit(self) -> bool:
        return self._session.has_lamp and not self._spared

    @property
    def _position(self) -> P:
        assert self._session.position
        return self._session.position

    @property
    def _spots(self) -> Mapping[int, Spot]:
        return self._card_game.spots(self._position, self._app.bounds)

    @property
    def _advised(self) -> Advised[M] | None:
        return self.advice.advised(self._position) if self._on_advice else None

    @property
    def _pointed(self) -> list[int]:
        """The spots that have the pointer under them."""
        if (advised := self._advised) is None:
            return [self.pointer]
        return (
            [] if advised.move is None else self._card_game.spots_of(self._position, advised.move)
        )

    @property
    def _controls(self) -> Controls[M]:
        return Controls(
            pointer=self.pointer,
            held=self._held,
            advised=self._advised is not None,
            point=self._point_at,
            act=self._act,
            act_on_pointer=self._act_on_pointer,
            follow=self._follow,
            attempt=self._attempt,
            say=self._feedback.say,
            refuse=self._refuse,
            show_help=self._app.show_help,
        )

    def keys(self) -> PlayKeys:
        card_game, position = self._card_game, self._position
        end_keys: tuple[KeyName, ...] = ("F10", "ENTER") if position.stuck else ("F10",)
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
            own=card_game.own_keys(position, self._controls),
            unlisted=self._unlisted_keys(),
            undo=Binding(("U", "UNDO"), self._undo, "U", "Undo"),
            redo=Binding(("R", "REDO"), self._redo, "R", "Redo"),
            advice=advice,
        )

    def _pointer_keys(self) -> list[Binding]:
        card_game, spots = self._card_game, sorted(self._spots)
        if card_game.grid_width:
            return grid_keys(self._controls, len(spots), card_game.grid_width, card_game.act_label)
        # Once no move is left, Enter ends the game.
        also: tuple[KeyName, ...] = ("SPACE",) if self._position.stuck else ("SPACE", "ENTER")
        return row_keys(
            self._controls, spots, card_game.act_label, () if self._decor.plain else also
        )

    def _unlisted_keys(self) -> list[Binding]:
        position, narrator = self._position, self.narrator
        worn = self._card_game.worn_keys(position, self._held)
        keys = [Binding(key_for(key), partial(self._act, spot)) for spot, key in worn.items()]
        if self._held is not None:
            keys.append(Binding("ESC", self._let_go))
        if self._decor.plain:
            return keys
        if narrator.is_heard:
            keys += [
                Binding("T", partial(narrator.read_table, position), "T", "Speak Table"),
                Binding(
                    "P", partial(narrator.read_pile, position, self.pointer), "P", "Speak Pile"
                ),
            ]
        return [*keys, *tab_keys(self._controls, self._movable)]

    def _movable(self) -> list[int]:
        card_game, position = self._card_game, self._position
        if self._held is not None:
            return card_game.partners(position, self._held)
        return [spot for spot in self._spots if can_move(card_game, position, spot, None)]

    def _deal_keys(self) -> list[Binding]:
        move = self._card_game.deal_move(self._position)
        if move is None:
            return []
        label = self._card_game.deal_label(self._position)
        deal = Binding(
            ("D", "DOWN"),
            partial(self._attempt, [move]),
            "D ↓",
            label,
            button="Deal",
            costly=True,
            pad="X",
        )
        if self._held is None:
            return [deal]
        put_back = Binding(("DOWN", "ESC"), self._let_go, "↓", "Put It Back", button="")
        return [put_back, deal._replace(keys="D", label="")]

    def begin(self) -> None:
        self.pointer, self._held = self._decor.first_spot, None
        self._spared = self._app.guards.on
        self.advice.drop()
        if self._session.playing:
            self.narrator.arrive()
        self._dragging.let_go()

    def update(self) -> None:
        spots = self._spots
        self.pointer = next((spot for spot in self._pointed if spot != DECK), self.pointer)
        if spots and self.pointer not in spots:
            self.pointer = min(sorted(spots), key=lambda spot: abs(spot - self.pointer))
        self._spared &= self._session.has_lamp and not self._session.practice
        if self._lamp_is_lit:
            self._session.mark_helped()
        self.advice.lamp(self._position if self._lamp_is_lit else None)

    def standing_message(self) -> Message | None:
        if self._position.stuck:
            key = self._app.key_or("F10", "X")
            how = "Tap here" if self._app.tapping else f"Press {key} or Enter"
            words = f"No more moves. {how} to end the {self._card_game.terms.deal}."
            return Message(words, "notice", self._end)
        if self._held is not None:
            return Message(self._prompt)
        if self._spared and self._session.has_lamp:
            words = "The lamp is on, so a move makes this game Practice. Setup turns it off."
            return Message(words, "notice")
        message = self.advice.message(self._position)
        if message is None or self._advised is None:
            return message
        how = " Tap here to do it." if self._app.tapping else " ↑ does it."
        # The panel says so too, where the line has no room.
        fits = len(message.text + how) <= 76
        return Message(message.text + how if fits else message.text, "hint", self._act_on_pointer)

    def paint(self, canvas: Canvas) -> None:
        card_game, position, spots = self._card_game, self._position, self._spots
        card_game.paint_in_play(canvas, position, self._controls)
        if (deal := card_game.deal_move(position)) is not None:
            deck = card_game.areas(canvas.bounds).deck.area
            canvas.target(deck, partial(self._attempt, [deal]), shows=deal, costly=True)
        for number, spot in spots.items():
            click, shows = partial(self._click, number), (position, self._held)
            canvas.target(spot.area, click, shows=shows, costly=True, shares_gaps=True)
        held = self._held if self._dragging.spot is None else self._dragging.spot
        for partner in (
            card_game.partners(position, held) if held is not None and held != DECK else ()
        ):
            mark_target(canvas, spots[partner].area)
        if self._held is not None and self._held in spots:
            mark_mover(canvas, spots[self._held].area)
        if not (self._app.tapping or self._decor.plain or self._cloth.dealing):
            paint_worn_keys(canvas, spots, card_game.worn_keys(position, self._held))
        if spot_here := spots.get(self.pointer):
            canvas.cells.focus = spot_here.area.x + 1, spot_here.area.y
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
        elif not advised and (spot := self._spots.get(self.pointer)):
            self._card_game.paint_pointer(canvas, spot)

    def _point_at(self, spot: int) -> None:
        self.pointer, self._on_advice = spot, False
        self.narrator.point(self._position, spot, self._held)

    def _act_on_pointer(self) -> None:
        """Act on the spot at the pointer, or after advice make the whole advised move."""
        if self._on_advice and self.advice.awaits_hint(self._position):
            return
        if (advised := self._advised) is None:
            self._act(self.pointer)
        elif advised.move is None:
            self._quit()
        else:
            self._attempt([advised.move])

    def _act(self, spot: int) -> None:
        if spot == self._held:
            self._let_go()
            return
        pick = self._card_game.pick(self._position, spot, self._held)
        self._follow(pick)
        if not pick.moves and spot in self._spots:
            self.pointer, self._on_advice = spot, False

    def _follow(self, pick: Pick[M]) -> None:
        if pick.moves:
            self._attempt(pick.moves)
            return
        self._held, self._prompt, self._on_advice = pick.held, pick.prompt, False
        if pick.refusal:
            self._refuse(pick.refusal)

    def _click(self, spot: int) -> None:
        """A pick with one outcome plays at once, but people go on to click where the card went."""
        before, spots, (went_to, until) = self._position, self._spots, self._gesture
        point = self._app.guards.last_click
        if point and self._app.frame < until and any(at.contains(*point[:2]) for at in went_to):
            return
        pick, at_once = self._card_game.pick(before, spot, self._held), self._held is None
        self._act(spot)
        if at_once and self._app.guards.on and self._session.position != before:
            others = set(self._card_game.spots_of(before, pick.moves[0])) & spots.keys() - {spot}
            places = [spots[other].area.inset(-1) for other in others]
            self._gesture = places, self._app.frame + FRAMES_PER_SECOND

    def can_drag(self, click: Click) -> bool:
        return not self._decor.plain and self._dragging.can_take(self._position, click)

    def drag(self, drag: Drag) -> None:
        if self._decor.plain:
            return
        outcome = self._dragging.follow(self._position, drag)
        if isinstance(outcome, Pick):
            self._follow(outcome)
        elif outcome and (target := aimed_at(self._app.canvas.targets, outcome, self._app.bounds)):
            target.action()
        if drag.done:
            self._dragging.end()

    def _let_go(self) -> None:
        self._held = None
        self.narrator.point(self._position, self.pointer, None)

    def _refuse(self, reason: str) -> None:
        if self._position.stuck:  # Let "No more moves" stand.
            self._sound(BEEP)
        else:
            self._feedback.refuse(reason)

    def _attempt(self, moves: Sequence[M]) -> None:
        before = self._position
        if reason := before.refusal(moves[0]):
            self._held = None
            self._refuse(reason)
        else:
            self._session.play(*self._card_game.with_forced_moves(before, moves))
            self._show(before, moves[0])

    def _show(self, before: P, move: M) -> None:
        card_game, after = self._card_game, self._position
        self.pointer = card_game.pointer_after(before, move, after, self.pointer)
        self._held, self._spared = None, False
        self.advice.drop()
        self._cloth.show_move(before, after)
        self._dragging.let_go()
        self.narrator.move(f"You {card_game.words(before, move).did}", before, after)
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
            ask_first(self._app, self._card_game.terms.end_key, words, ("End It", self._end))

    def _end(self) -> None:
        if self._session.playing:  # Another window may have ended it while this one was asking.
            self.advice.drop()
            self._held = None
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
            self._held = None
            self._session.undo()
            self._dragging.let_go()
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
            self._held, self._on_advice = None, True
