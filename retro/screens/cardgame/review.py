"""Reviewing a finished deal: what each move cost, and the best line."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, Literal

from retro.challenges import rival_in
from retro.engine.hindsight import Loss
from retro.engine.history import History, shared_start
from retro.engine.verdicts import Verdict
from retro.prose import counted
from retro.screens.cardgame.appraiser import Appraiser
from retro.screens.cardgame.cloth import Cloth
from retro.screens.cardgame.decor import Decor
from retro.screens.cardgame.findings import Findings
from retro.screens.cardgame.game import CardGame, M, P
from retro.screens.cardgame.layout import Panels
from retro.screens.cardgame.marks import paint_expected, paint_move
from retro.screens.cardgame.review_words import ReviewWords
from retro.screens.cardgame.session import CardSession
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.roles import PANEL
from retro.screens.widgets.bars import Message, fits, paint_message, paint_title_bar, paint_words
from retro.screens.widgets.dialogs import Alert
from retro.screens.widgets.keys import paint_keys, paint_panel, paint_table_keys, panel_height
from retro.screens.widgets.playback import Playback
from retro.storage.book.card_games import CardRecord, Variant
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
        try_again: Callable[[int, Variant, Sequence[M]], None],
    ) -> None:
        super().__init__(app, 0)
        self._card_game: CardGame[P, M] = decor.card_game
        self._decor, self._game, self._hands, self._try_again = decor, game, hands, try_again
        self._words, self._rival = ReviewWords(self._card_game), rival_in(game.challenge)
        self._appraiser = appraiser
        # By the hand's number. They are kept, so that going back to a hand costs nothing.
        self._findings_of: dict[int, Findings[P, M]] = {}
        self._cloth: Cloth[P, M] = Cloth(app, decor)
        # Whether it has come to where it is by looking for a loss.
        self._seeking = False
        self._take_hand(len(hands) - 1)

    def _take_hand(self, which: int) -> None:
        self._which = which % len(self._hands)
        self._number = list(self._hands)[self._which]
        self._hand, self._own = self._game.hands[self._number - 1], self._hands[self._number]
        self._wants_best = False
        self._take_line(self._own.moves, "own")
        self._wants_loss = True  # It opens on the move that mattered most.
        if self._number not in self._findings_of:
            self._findings_of[self._number] = Findings(
                self.app,
                self._card_game,
                self._appraiser,
                self._hand,
                self._game.variant,
                self._own,
            )
        self._findings = self._findings_of[self._number]
        self.oracles = self._findings.oracles

    def _take_line(self, line: Sequence[M], whose: Literal["own", "best", "rival"]) -> None:
        self._line, self._whose = line, whose
        self._positions = History[P, M](self._own.positions[0], line).positions
        self.length = len(line)
        self.go_to(0)

    @property
    def _verdict(self) -> Verdict[P, M] | None:
        return self._findings.verdicts.get(self.at) if self._whose == "own" else None

    @property
    def _loss(self) -> Loss[M] | None:
        return self._findings.losses.get(self.at) if self._whose == "own" else None

    @property
    def _rival_line(self) -> Sequence[M] | None:
        return self._rival.hands[self._number - 1].moves if self._rival else None

    def bindings(self) -> list[Binding]:
        hands = [
            Binding(("UP", "PGUP"), partial(self._take_hand, self._which - 1), "↑", button=""),
            Binding(("DOWN", "PGDN"), partial(self._take_hand, self._which + 1), "↓", "Hole"),
        ]
        other, button = (
            ("Best Line", "Best") if self._card_game.solver else ("Caddie's Way", "Caddie")
        )
        if self._whose == "best":
            other, button = "Your Line", "Yours"
        findings = [
            Binding("N", self._next_loss, "N", "Next Loss", place="apart", button="Loss"),
            Binding("B", self._switch_line, "B", other, button=button),
        ]
        playback = [
            key._replace(place="help", button="") if key.label in ("Bksp", "Home", "End") else key
            for key in self.playback_keys()
        ]
        keys = [
            *playback,
            *(hands if len(self._hands) > 1 else ()),
            *(findings if self._card_game.solver or self._card_game.caddie else ()),
            *self._further_keys(),
            self.leave_key()._replace(place="apart"),
            self.help_key(),
        ]
        if not self.app.bounds.narrow:
            return keys
        # One row of buttons has room for only the most useful.
        short = {"←": "◄", "→": "►", "Space": "", "?": "", "B": "" if self._rival else button}
        return [
            key._replace(button=short[key.label]) if key.label in short else key for key in keys
        ]

    def _further_keys(self) -> list[Binding]:
        keys = (
            [Binding("Y", self._ask_why, "Y", "Why", place="help", button="")]
            if any(self._lesson())
            else []
        )
        if not self._positions[self.at].stuck:
            again = partial(
                self._try_again, self._hand.deal, self._game.variant, self._line[: self.at]
            )
            keys.append(Binding("T", again, "T", "Try Again", button="Try"))
        if self._rival:
            words = "Your Line" if self._whose == "rival" else "Their Line"
            keys.append(
                Binding(
                    "V",
                    self._switch_to_rival,
                    "V",
                    words,
                    button=f"{words.split()[0]}s",
                )
            )
        return keys

    def _ask_why(self) -> None:
        self.app.push(Alert(self.app, "Why", self._whole_lesson()))

    def update(self) -> None:
        findings = self._findings
        findings.update(self.at)
        hindsight = findings.hindsight
        if hindsight and self._wants_best and self._whose != "best":
            self._take_line(hindsight.solution.moves, "best")
            self.watch()
        if not hindsight and self._wants_loss:
            # It shows an early finding, and still goes to the worst one unless the player moves.
            self.at = next(iter(findings.losses), self.at)
        if hindsight and self._wants_loss and not self._seeking:
            for at in findings.fatal:
                self.go_to(at)
                self._seeking = True
        if self._wants_loss and hindsight and not findings.unjudged:
            self._go_to_loss()

    def _switch_line(self) -> None:
        self._wants_best, self._wants_loss = not self._wants_best, False
        if self._whose == "best":
            self._take_line(self._own.moves, "own")

    def _switch_to_rival(self) -> None:
        """Either line is shown from where the two parted."""
        line, self._wants_best = self._rival_line, False
        assert line is not None
        if self._whose == "rival":
            self._take_line(self._own.moves, "own")
        else:
            self._take_line(line, "rival")
        self.go_to(shared_start(line, self._own.moves))

    def show_move(self, number: int) -> None:
        self._cloth.show_move(self._positions[number], self._positions[number + 1], reviewing=True)

    def _next_loss(self) -> None:
        if self._whose != "own":
            self._wants_best = False
            self._take_line(self._own.moves, "own")
        self._wants_loss = True  # Which is the costliest is known only once all are judged.

    def _go_to_loss(self) -> None:
        self._wants_loss = False
        if losses := self._findings.worst_first:
            following = losses.index(self.at) + 1 if self._seeking and self.at in losses else 0
            self.go_to(losses[following % len(losses)])
            self._seeking = True

    def go_to(self, at: int) -> None:
        super().go_to(at)
        self._seeking = self._wants_loss = False

    def _step(self, step: int) -> None:
        super()._step(step)
        self._wants_loss = False

    def _sentence(self) -> Message:
        position, move = self._positions[self.at], (*self._line, None)[self.at]
        hindsight, loss, rival = self._findings.hindsight, self._loss, self._rival_line
        if (
            rival is not None
            and self._whose != "best"
            and self.at == shared_start(rival, self._own.moves)
        ):
            own, theirs = ((*line, None)[self.at] for line in (self._own.moves, rival))
            if own != theirs and (self._whose == "rival" or not self._seeking):
                you, they = (self._words.did(position, move) for move in (own, theirs))
                return Message(f"Your games differ here. You {you}, and they {they}.")
        if self._whose == "rival" and self._rival:
            return Message(f"{self._rival.who} {self._words.did(position, move)}.")
        if self._whose == "best" and hindsight:
            return self._words.best_step(position, move, hindsight.solution)
        if loss and not (loss.proven or hindsight):
            did = self._words.did(position, move)
            return Message(f"You {did}. The solver has yet to find a win after that.")
        if loss and loss.of_the_win:
            return self._words.own_step(position, move, loss)
        if verdict := self._verdict:
            return self._words.verdict(verdict)
        if self._findings.is_unjudged(self.at):
            return Message(f"You {self._words.did(position, move)}. The caddie is thinking.")
        return self._words.own_step(position, move, loss)

    def _lesson(self) -> tuple[str, str]:
        """What was better, and why. Either may be empty."""
        if (verdict := self._verdict) and verdict.mistake and self._card_game.caddie:
            return self._card_game.caddie.lesson(verdict), ""
        if (loss := self._loss) and not self._findings.is_unjudged(self.at):
            return self._words.lesson(self._positions[self.at], (*self._line, None)[self.at], loss)
        return "", ""

    def _whole_lesson(self) -> str:
        return " ".join(filter(None, self._lesson()))

    def _summary(self) -> str:
        findings, hindsight = self._findings, self._findings.hindsight
        if findings.unjudged:
            left = counted(len(findings.unjudged), "decision")
            return f"The caddie is going over the {self._card_game.terms.deal}: {left} to go."
        if hindsight is None:
            return "The solver is going over the game."
        return self._words.summary(self._hand.score, findings.caddie_score, hindsight.solution)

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
            self._paint_in_brief(canvas, panels.status)
        else:
            variant = self._decor.variant_words(self._game.variant)[:1]
            facts = ["Review", *which, f"Deal {self._hand.deal}", *variant]
            paint_title_bar(canvas, self.program, "   ".join(facts))
            if self.large:
                paint_keys(canvas, panels.options, self.live_keys(), PANEL)
            else:
                paint_panel(canvas, panels.options, "Review Options", self.live_keys())
            self._paint_words(canvas, panels, step, score)
        self._cloth.paint_flying(canvas)
        lesson = self._whole_lesson()
        paint_message(
            canvas,
            panels.message,
            self._sentence()._replace(
                action=self._ask_why if lesson and not self.covered else None
            ),
        )
        canvas.announcement = f"{step}. {canvas.announcement} {lesson} {self._summary()}"

    def _paint_choices(self, canvas: Canvas, position: P) -> None:
        """The caddie's figures, and the pointer at the next move where they leave it room."""
        card_game = self._card_game
        if verdict := self._verdict:
            lit = (
                [] if verdict.preferred is None else card_game.spots_of(position, verdict.preferred)
            )
            paint_expected(canvas, card_game, position, verdict.choices, lit)
        if (card_game.grid_width or not card_game.caddie) and self.at < self.length:
            paint_move(canvas, card_game, position, self._line[self.at], reviewing=True)

    def _what_fits(self, area: Rect) -> str:
        """The whole lesson, or else a way to it. With no lesson, the scores."""
        whole = self._whole_lesson()
        why = "Tap below for why." if self.app.tapping else "Y says why."
        choices = (
            (f"{whole} {self._summary()}", whole, f"{self._lesson()[0]} {why}", why)
            if whole
            else (self._summary(), f"You made {self._hand.score}.")
        )
        return next((words for words in choices if fits(words, area)), choices[-1])

    def _paint_in_brief(self, canvas: Canvas, area: Rect) -> None:
        canvas.fill(area, "panel")
        paint_words(
            canvas, area, self._what_fits(area), "panel key" if any(self._lesson()) else "panel"
        )

    def _paint_words(self, canvas: Canvas, panels: Panels, step: str, score: str) -> None:
        title, box = f"{step}   {score}", panels.scores
        if box.width > panels.options.width:
            summary, lesson = canvas.window(box, title).inset(1).split_rows(2, REST)
            paint_words(canvas, summary, self._summary(), "panel value")
            paint_words(canvas, lesson, self._whole_lesson(), "panel key")
            return
        # A box at the side has room for one thing at a time, and takes what the keys leave.
        if not self.large:
            top = panels.options.y + panel_height(self.shown_keys())
            box = box._replace(y=top, height=box.bottom - top)
        inside = canvas.window(box, step).inset(1)
        canvas.text(inside, score, "panel key")
        paint_words(canvas, inside.below(1), self._what_fits(inside.below(1)), "panel value")
