"""Reviewing any finished hole of a game: each decision beside the caddie's, and the best line."""

from functools import partial

from retro.engine.golf.advice import analyse
from retro.engine.golf.review import Summary, Verdict, decisions, summarise
from retro.engine.golf.rules import Move
from retro.prose import counted
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.oracle import Oracle
from retro.screens.games.golf import lessons
from retro.screens.games.golf.caddie import Caddie
from retro.screens.games.golf.marks import paint_expected
from retro.screens.games.golf.table import Table
from retro.screens.widgets.bars import Message, paint_message, paint_title_bar, paint_words
from retro.screens.widgets.keys import paint_key_bar, paint_panel
from retro.screens.widgets.playback import Playback
from retro.storage.golf_games import UNKNOWN_DEAL, GolfGame, Hole
from retro.textmode.geometry import REST, Rect


class Review(Playback):
    help_topic = "Hints and Review"

    def __init__(self, app: App, game: GolfGame, caddie: Caddie) -> None:
        super().__init__(app, 0)
        self._game, self._numbers = game, self.holes_of(game)
        self._analyst, self._judge = Oracle(analyse), Oracle(caddie.judge)
        self._summariser: Oracle[Hole, Summary] = Oracle(
            lambda hole: summarise(self._own_positions[0], hole.score, self._in_order())
        )
        self.oracles = (self._analyst, self._judge, self._summariser)
        self._table = Table(app)
        # Whether N brought the review to where it is.
        self._seeking = False
        self._take_hole(len(self._numbers) - 1)

    @staticmethod
    def holes_of(game: GolfGame) -> list[int]:
        """The numbers of the holes that can be reviewed."""
        return [n for n, h in enumerate(game.holes, 1) if h.result and h.deal != UNKNOWN_DEAL]

    def _take_hole(self, which: int) -> None:
        self._which = which % len(self._numbers)
        self._hole = self._game.holes[self._numbers[self._which] - 1]
        self._wants_best = self._wants_loss = False
        self._take_line(self._hole.moves, best=False)
        self._own_positions = tuple(self._positions)
        self._unjudged = decisions(self._positions[0], self._line)
        self._verdicts: dict[int, Verdict] = {}

    def _take_line(self, line: tuple[Move, ...], best: bool) -> None:
        self._line, self._on_best = line, best
        self._positions = self._hole._replace(line=line, undone=0).history().positions
        self.length = len(line)
        self.go_to(0)

    def _in_order(self) -> list[Verdict]:
        return [self._verdicts[at] for at in sorted(self._verdicts)]

    @property
    def _verdict(self) -> Verdict | None:
        return None if self._on_best else self._verdicts.get(self.at)

    def _hindsight(self, at: int) -> int:
        """The strokes that a move lost against the deck as it really lay."""
        analysis = self._analyst.known(self._own_positions)
        bests = (*analysis.bests, self._hole.score) if analysis and not self._on_best else None
        return bests[at + 1] - bests[at] if bests else 0

    def bindings(self) -> list[Binding]:
        holes = [
            Binding(("UP", "PGUP"), partial(self._take_hole, self._which - 1), "↑", button=""),
            Binding(("DOWN", "PGDN"), partial(self._take_hole, self._which + 1), "↓", "Hole"),
        ]
        other_line = "Your Line" if self._on_best else "Best Line"
        keys = [
            *self.playback_keys(),
            *(holes if len(self._numbers) > 1 else ()),
            Binding("N", self._next_loss, "N", "Next Loss", place="apart", button="Loss"),
            Binding(
                "B", self._switch_line, "B", other_line, button="Yours" if self._on_best else "Best"
            ),
            self.leave_key()._replace(place="apart"),
            self.help_key(),
        ]
        # One row of buttons has no room for these.
        crowded = ("Space", "Home", "End", "?")
        return [key._replace(button="") if key.label in crowded else key for key in keys]

    def update(self) -> None:
        analysis = self._analyst.ask(self._own_positions)
        if analysis and self._wants_best and not self._on_best:
            self._take_line(analysis.best_line, best=True)
            self.watch()
        while self._unjudged and (verdict := self._judge.ask(self._unjudged[0])):
            self._verdicts[self._unjudged.pop(0).moves_made] = verdict
            self._unjudged.sort(key=lambda decision: decision.moves_made < self.at)
        if not self._unjudged:
            self._summariser.ask(self._hole)
        if self._wants_loss and analysis and not self._unjudged:
            self._go_to_loss()

    def _switch_line(self) -> None:
        self._wants_best, self._wants_loss = not self._wants_best, False
        if self._on_best:
            self._take_line(self._hole.moves, best=False)

    def show_move(self, number: int) -> None:
        self._table.show_move(self._positions[number], self._line[number])

    def _losses(self) -> list[int]:
        """The mistakes with the costliest first, and then what only hindsight shows."""
        mistakes = sorted((v for v in self._in_order() if v.mistake), key=lambda v: -v.cost)
        unlucky = (at for at in range(len(self._own_positions)) if self._hindsight(at))
        return list(dict.fromkeys([*(v.decision.moves_made for v in mistakes), *unlucky]))

    def _next_loss(self) -> None:
        if self._on_best:
            self._switch_line()
        self._wants_loss = True  # Which is the costliest is known only once all are judged.

    def _go_to_loss(self) -> None:
        self._wants_loss = False
        if losses := self._losses():
            following = losses.index(self.at) + 1 if self._seeking and self.at in losses else 0
            self.go_to(losses[following % len(losses)])
            self._seeking = True

    def go_to(self, at: int) -> None:
        super().go_to(at)
        self._seeking = self._wants_loss = False

    def _sentence(self) -> Message:
        position, move = self._positions[self.at], (*self._line, None)[self.at]
        if verdict := self._verdict:
            return Message(
                lessons.about(verdict), "status refusal" if verdict.mistake else "status news"
            )
        did = lessons.did(position, move)
        if self._on_best:
            step = "the layout is clear" if position.cleared else lessons.would(position, move)
            return Message(f"The best line, with a peek at the deck: {step}.")
        if any(decision.moves_made == self.at for decision in self._unjudged):
            return Message(f"You {did}. The caddie is thinking.")
        return Message(f"You {did}." + " There was no other move." * (move is not None))

    def _lesson(self) -> str:
        if (verdict := self._verdict) and verdict.mistake:
            return lessons.reason(verdict)
        if not self._unjudged and (lost := self._hindsight(self.at)):
            return f"As the deck lay, this lost {counted(lost, 'stroke')}. You couldn't have known."
        return ""

    def _summary(self) -> str:
        summary = None if self._unjudged else self._summariser.known(self._hole)
        if summary is None:
            left = counted(len(self._unjudged), "decision")
            return f"The caddie is going over the hole: {left} to go."
        return lessons.summed_up(summary)

    def paint(self, canvas: Canvas) -> None:
        position, layout = self._positions[self.at], self._table.layout
        self._table.paint(canvas, position)
        if (verdict := self._verdict) and not self.app.animation:
            paint_expected(canvas, layout, position, verdict.choices, verdict.preferred)
        hole, step = f"Hole {self._numbers[self._which]}", f"Move {self.at} of {self.length}"
        if canvas.bounds.narrow:
            paint_title_bar(canvas, f"{hole}  {step}", f"Score {position.score}")
            paint_key_bar(canvas, self.live_keys())
            canvas.fill(layout.status, "panel")
            lesson = self._lesson()
            paint_words(
                canvas, layout.status, lesson or self._summary(), "panel key" if lesson else "panel"
            )
        else:
            facts = f"{hole} of {self._game.length}   Deal {self._hole.deal}"
            paint_title_bar(
                canvas, self.program, f"Review   {facts}   {self._hole.rules.scoring.name}"
            )
            paint_panel(canvas, layout.options, "Review Options", self.live_keys())
            best = self._hole.result.best if self._hole.result else ""
            title = f"{step}   Score {position.score}   Best {best}"
            self._paint_words(canvas, canvas.window(layout.scorecard, title).inset(1))
        self._table.paint_flying(canvas)
        paint_message(canvas, layout.message, self._sentence())

    def _paint_words(self, canvas: Canvas, area: Rect) -> None:
        summary, lesson = area.split_rows(REST, 2)
        paint_words(canvas, summary, self._summary(), "panel value")
        slipped = not self._unjudged and any(v.mistake for v in self._verdicts.values())
        pointer = "N goes to your costliest decision." * (slipped and not self._seeking)
        paint_words(canvas, lesson, self._lesson() or pointer, "panel key")
