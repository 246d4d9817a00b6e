"""Reviewing a finished deal: what each move cost, and the best line."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Generic

from retro.engine.hindsight import Hindsight, look_back
from retro.engine.history import History
from retro.engine.slices import Sliced
from retro.engine.solution import Solution
from retro.engine.verdicts import Verdict
from retro.prose import counted
from retro.screens.cardgame.appraiser import Appraiser
from retro.screens.cardgame.cloth import Cloth
from retro.screens.cardgame.decor import Decor
from retro.screens.cardgame.game import CardGame, M, P
from retro.screens.cardgame.marks import paint_expected, paint_move
from retro.screens.cardgame.review_words import ReviewWords
from retro.screens.cardgame.session import CardSession
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.oracle import Oracle
from retro.screens.framework.roles import PANEL
from retro.screens.widgets.bars import Message, fits, paint_message, paint_title_bar, paint_words
from retro.screens.widgets.keys import paint_keys, paint_panel, paint_table_keys
from retro.screens.widgets.playback import Playback
from retro.storage.book.card_games import CardRecord
from retro.textmode.geometry import REST, Rect


def reviewable(session: CardSession[Any, Any], game: CardRecord) -> dict[int, History[Any, Any]]:
    """The finished hands whose moves were kept, by their numbers."""
    hands = {}
    for number, hand in enumerate(game.ended_hands, 1):
        try:
            hands[number] = session.replay_hand(hand, game.variant)
        except ValueError:
            continue
    return hands


class Review(Playback, Generic[P, M]):
    help_topic = "Hints and Review"

    def __init__(
        self,
        app: App,
        decor: Decor,
        appraiser: Appraiser[P, M],
        game: CardRecord,
        hands: dict[int, History[P, M]],
    ) -> None:
        super().__init__(app, 0)
        self._card_game: CardGame[P, M] = decor.card_game
        self._decor, self._game, self._hands = decor, game, hands
        self._words = ReviewWords(self._card_game)
        self._analyst: Oracle[int, Hindsight[M]] = Oracle(self._look_back)
        self._summariser: Oracle[int, str] = Oracle(self._summarise)
        self._judge = Oracle(appraiser.judge)
        self.oracles = (self._analyst, self._judge, self._summariser)
        self._cloth: Cloth[P, M] = Cloth(app, decor)
        # Whether N brought the review to where it is.
        self._seeking = False
        self._take_hand(len(hands) - 1)

    def _take_hand(self, which: int) -> None:
        self._which = which % len(self._hands)
        self._number = list(self._hands)[self._which]
        self._hand, self._own = self._game.hands[self._number - 1], self._hands[self._number]
        self._wants_best = self._wants_loss = False
        self._take_line(self._own.moves, best=False)
        caddie = self._card_game.caddie
        self._unjudged = caddie.decisions(self._positions[0], self._line) if caddie else []
        self._verdicts: dict[int, Verdict[P, M]] = {}

    def _take_line(self, line: Sequence[M], best: bool) -> None:
        self._line, self._on_best = line, best
        self._positions = History[P, M](self._own.positions[0], line).positions
        self.length = len(line)
        self.go_to(0)

    def _look_back(self, number: int) -> Sliced[Hindsight[M]]:
        history, solver = self._hands[number], self._card_game.solver
        if solver:
            return (yield from look_back(history.positions[: history.made + 1], solver.search))
        # With no solver, the other line is the caddie's, if there is one.
        if not self._card_game.caddie:
            return Hindsight({}, Solution(None, history.position.score, (), proven=False))
        score, moves = yield from self._card_game.caddie.play(history.positions[0])
        return Hindsight({}, Solution(None, score, moves, proven=False))

    def _summarise(self, number: int) -> Sliced[str]:
        assert self._card_game.caddie
        verdicts = [self._verdicts[at] for at in sorted(self._verdicts)]
        return self._card_game.caddie.summary(self._own.positions[0], self._own.position, verdicts)

    @property
    def _hindsight(self) -> Hindsight[M] | None:
        return self._analyst.known(self._number)

    @property
    def _verdict(self) -> Verdict[P, M] | None:
        return None if self._on_best else self._verdicts.get(self.at)

    def bindings(self) -> list[Binding]:
        hands = [
            Binding(("UP", "PGUP"), partial(self._take_hand, self._which - 1), "↑", button=""),
            Binding(("DOWN", "PGDN"), partial(self._take_hand, self._which + 1), "↓", "Hole"),
        ]
        other, button = (
            ("Best Line", "Best") if self._card_game.solver else ("Caddie's Way", "Caddie")
        )
        if self._on_best:
            other, button = "Your Line", "Yours"
        findings = [
            Binding("N", self._next_loss, "N", "Next Loss", place="apart", button="Loss"),
            Binding("B", self._switch_line, "B", other, button=button),
        ]
        keys = [
            *self.playback_keys(),
            *(hands if len(self._hands) > 1 else ()),
            *(findings if self._card_game.solver or self._card_game.caddie else ()),
            self.leave_key()._replace(place="apart"),
            self.help_key(),
        ]
        # One row of buttons has no room for these.
        crowded = ("Space", "Home", "End", "?") if self.app.bounds.narrow else ()
        return [key._replace(button="") if key.label in crowded else key for key in keys]

    def update(self) -> None:
        hindsight = self._analyst.ask(self._number)
        if hindsight and self._wants_best and not self._on_best:
            self._take_line(hindsight.solution.moves, best=True)
            self.watch()
        while self._unjudged and (verdict := self._judge.ask(self._unjudged[0])):
            self._verdicts[self._unjudged.pop(0).moves_made] = verdict
            self._unjudged.sort(key=lambda decision: decision.moves_made < self.at)
        if self._card_game.caddie and not self._unjudged:
            self._summariser.ask(self._number)
        if self._wants_loss and hindsight and not self._unjudged:
            self._go_to_loss(hindsight)

    def _switch_line(self) -> None:
        self._wants_best, self._wants_loss = not self._wants_best, False
        if self._on_best:
            self._take_line(self._own.moves, best=False)

    def show_move(self, number: int) -> None:
        self._cloth.show_move(self._positions[number], self._positions[number + 1], reviewing=True)

    def _next_loss(self) -> None:
        if self._on_best:
            self._switch_line()
        self._wants_loss = True  # Which is the costliest is known only once all are judged.

    def _go_to_loss(self, hindsight: Hindsight[M]) -> None:
        """The mistakes with the costliest first, and then what only hindsight shows."""
        self._wants_loss = False
        mistakes = sorted((-v.cost, at) for at, v in self._verdicts.items() if v.mistake)
        if losses := list(dict.fromkeys([*(at for _, at in mistakes), *hindsight.losses])):
            following = losses.index(self.at) + 1 if self._seeking and self.at in losses else 0
            self.go_to(losses[following % len(losses)])
            self._seeking = True

    def go_to(self, at: int) -> None:
        super().go_to(at)
        self._seeking = self._wants_loss = False

    def _sentence(self) -> Message:
        position, move = self._positions[self.at], (*self._line, None)[self.at]
        hindsight = self._hindsight
        if verdict := self._verdict:
            return self._words.verdict(verdict)
        if self._on_best and hindsight:
            return self._words.best_step(position, move, hindsight.solution)
        if any(decision.moves_made == self.at for decision in self._unjudged):
            return Message(f"You {self._words.did(position, move)}. The caddie is thinking.")
        loss = hindsight.losses.get(self.at) if hindsight else None
        return self._words.own_step(position, move, loss)

    def _lesson(self) -> str:
        if (verdict := self._verdict) and verdict.mistake and self._card_game.caddie:
            return self._card_game.caddie.lesson(verdict)
        hindsight = None if self._on_best or self._unjudged else self._hindsight
        loss = hindsight.losses.get(self.at) if hindsight else None
        return self._words.hindsight(self._positions[self.at], loss) if loss else ""

    def _summary(self) -> str:
        if not self._card_game.caddie:
            return self._words.summary(self._hand.score, self._hindsight)
        summary = None if self._unjudged else self._summariser.known(self._number)
        left = counted(len(self._unjudged), "decision")
        return (
            summary or f"The caddie is going over the {self._card_game.terms.deal}: {left} to go."
        )

    def paint(self, canvas: Canvas) -> None:
        position, panels = self._positions[self.at], self._card_game.areas(canvas.bounds).panels
        self._cloth.paint(canvas, position, reviewing=True)
        if not self.app.animation:
            self._paint_choices(canvas, position)
        step = f"Move {self.at + 1} of {self.length}" if self.at < self.length else "The End"
        score = f"Score {position.score}"
        which = self._decor.which_hand(self._game, self._number, canvas.bounds.narrow)
        if canvas.bounds.narrow:
            paint_title_bar(canvas, "  ".join([*which, step]), score)
            paint_table_keys(canvas, self.live_keys())
            lesson, area = self._lesson(), panels.status
            words = lesson or self._summary()
            while not fits(words, area):  # It rises over the foot of the cloth.
                area = area._replace(y=area.y - 1, height=area.height + 1)
            canvas.fill(area, "panel")
            paint_words(canvas, area, words, "panel key" if lesson else "panel")
        else:
            variant = self._decor.variant_words(self._game.variant)[:1]
            facts = ["Review", *which, f"Deal {self._hand.deal}", *variant]
            paint_title_bar(canvas, self.program, "   ".join(facts))
            if self.large:
                paint_keys(canvas, panels.options, self.live_keys(), PANEL)
            else:
                paint_panel(canvas, panels.options, "Review Options", self.live_keys())
            self._paint_words(canvas, panels.scores, step, score)
        self._cloth.paint_flying(canvas)
        paint_message(canvas, panels.message, self._sentence())
        canvas.announcement = f"{step}. {canvas.announcement} {self._lesson() or self._summary()}"

    def _paint_choices(self, canvas: Canvas, position: P) -> None:
        """The caddie's figures, and the pointer at the next move where they leave it room."""
        card_game = self._card_game
        if verdict := self._verdict:
            lit = (
                [] if verdict.preferred is None else card_game.spots_of(position, verdict.preferred)
            )
            paint_expected(canvas, card_game, position, verdict.choices, lit)
        if (card_game.grid_width or not card_game.caddie) and self.at < self.length:
            paint_move(canvas, card_game, position, self._line[self.at])

    def _paint_words(self, canvas: Canvas, box: Rect, step: str, score: str) -> None:
        slipped = not self._unjudged and any(v.mistake for v in self._verdicts.values())
        key = "Loss" if self.large else "N"
        pointer = f"{key} goes to your costliest decision." if slipped and not self._seeking else ""
        title = f"{step}   {score}"
        if len(title) < box.width - 4:
            summary, lesson = canvas.window(box, title).inset(1).split_rows(REST, 2)
            paint_words(canvas, summary, self._summary(), "panel value")
            paint_words(canvas, lesson, self._lesson() or pointer, "panel key")
            return
        # A panel at the side has room for one thing at a time.
        inside = canvas.window(box, step).inset(1)
        canvas.text(inside, score, "panel key")
        paint_words(canvas, inside.below(1), self._lesson() or self._summary(), "panel value")
