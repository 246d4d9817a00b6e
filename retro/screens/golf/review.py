"""Reviewing any finished hole of a game beside the best that it allowed."""

from functools import partial
from itertools import pairwise

from retro.engine.golf.advice import Analysis, analyse
from retro.engine.golf.rules import DEAL, format_move
from retro.prose import counted
from retro.screens.app import App
from retro.screens.canvas import Canvas
from retro.screens.golf.cards import card_name
from retro.screens.golf.table import Table
from retro.screens.golf.title import PROGRAM
from retro.screens.layer import Binding
from retro.screens.oracle import Oracle
from retro.screens.roles import Role
from retro.screens.widgets.bars import Message, paint_message, paint_title_bar
from retro.screens.widgets.keys import paint_panel
from retro.screens.widgets.playback import Playback
from retro.storage.golf_games import UNKNOWN_DEAL, GolfGame
from retro.textmode.geometry import Rect

_LOSSES_LISTED = 8


class Review(Playback):
    help_topic = "Hints and Review"

    def __init__(self, app: App, game: GolfGame) -> None:
        super().__init__(app, 0)
        self._game, self._numbers = game, self.holes_of(game)
        self._analyst = Oracle(analyse)
        self.oracles = (self._analyst,)
        self._table = Table(app)
        self._take_hole(len(self._numbers) - 1)

    @staticmethod
    def holes_of(game: GolfGame) -> list[int]:
        """The numbers of the holes that can be reviewed."""
        return [
            n for n, hole in enumerate(game.holes, 1) if hole.result and hole.deal != UNKNOWN_DEAL
        ]

    def _take_hole(self, which: int) -> None:
        self._which = which % len(self._numbers)
        self._hole = self._game.holes[self._numbers[self._which] - 1]
        played = self._hole.history()
        self._own_line = tuple(played.moves)
        self._own_positions = tuple(played.positions[: played.made + 1])
        self._wants_best = False
        self._take_line(self._own_line, best=False)

    @property
    def _analysis(self) -> Analysis | None:
        return self._analyst.ask(self._own_positions)

    @property
    def _costs(self) -> list[int]:
        """The strokes lost by each move on show, and then by stopping."""
        if self._on_best or not self._analysis:
            return [0] * (len(self._line) + 1)
        bests = (*self._analysis.bests, self._own_positions[-1].score)
        return [after - before for before, after in pairwise(bests)]

    def _take_line(self, line: tuple[int, ...], best: bool) -> None:
        self._line, self._on_best = line, best
        self._positions = self._hole._replace(line=line, undone=0).history().positions
        self.length = len(line)
        self.go_to(0)

    def bindings(self) -> list[Binding]:
        other_line = "Your Line" if self._on_best else "Best Line"
        holes = [
            Binding(("UP", "PGUP"), partial(self._take_hole, self._which - 1), "↑"),
            Binding(("DOWN", "PGDN"), partial(self._take_hole, self._which + 1), "↓", "Hole"),
        ]
        return [
            *self.playback_keys(),
            *(holes if len(self._numbers) > 1 else ()),
            Binding("N", self._next_loss, "N", "Next Loss", place="apart"),
            Binding("B", self._switch_line, "B", other_line),
            self.leave_key()._replace(place="apart"),
            self.help_key(),
        ]

    def update(self) -> None:
        analysis = self._analysis
        if analysis and self._wants_best and not self._on_best:
            self._take_line(analysis.best_line, best=True)
            self.watch()

    def _switch_line(self) -> None:
        self._wants_best = not self._wants_best
        if self._on_best:
            self._take_line(self._own_line, best=False)

    def show_move(self, number: int) -> None:
        self._table.show_move(self._positions[number], self._line[number])

    def _next_loss(self) -> None:
        self._analyst.wait_for(self._own_positions)
        losses = [at for at, cost in enumerate(self._costs) if cost]
        if losses:
            self.go_to(next((at for at in losses if at > self.at), losses[0]))

    def _next_step(self) -> Message:
        at, who = self.at, "The best line" if self._on_best else "You"
        if at == len(self._line):
            what = "cleared the layout" if self._positions[at].cleared else "stopped here"
        elif self._line[at] == DEAL:
            what = "dealt next"
        else:
            card = card_name(self._positions[at + 1].base)
            what = f"played {card} next, from column {self._line[at]}"
        if cost := self._costs[at]:
            return Message(f"{who} {what}, which cost {counted(cost, 'stroke')}.", "status refusal")
        return Message(f"{who} {what}.")

    def paint(self, canvas: Canvas) -> None:
        at, analysis = self.at, self._analysis
        self._table.paint(canvas, self._positions[at])
        hole = f"Hole {self._numbers[self._which]} of {self._game.length}   Deal {self._hole.deal}"
        paint_title_bar(canvas, PROGRAM, f"Review   {hole}   {self._hole.rules.scoring.name}")
        layout = self._table.layout
        paint_panel(canvas, layout.options, "Review Options", self.bindings())
        title = "The Best Line" if self._on_best else "Your Line"
        inside = canvas.window(layout.scorecard, title).inset(1)
        canvas.text(inside, f"Score {self._positions[at].score}", "panel key")
        canvas.right_aligned(inside, f"Move {at} of {len(self._line)}".rjust(22), "panel")
        if analysis:
            still = analysis.bests[0 if self._on_best else at]
            made, best = self._own_positions[-1].score, analysis.bests[0]
            summary = f"You made {made}. Best {best}; from here, {still}."
            canvas.text(inside.row(1), summary, "panel value")
        else:
            canvas.text(inside.row(1), "Thinking...", "panel")
        self._paint_moves(canvas, inside.below(2))
        self._table.paint_flying(canvas)
        paint_message(canvas, layout.message, self._next_step())

    def _paint_moves(self, canvas: Canvas, area: Rect) -> None:
        """A character for each move, with those that cost strokes marked."""
        marks = [*map(format_move, self._line), "■"]
        for at, (mark, cost) in enumerate(zip(marks, self._costs, strict=True)):
            row, column = divmod(at, area.width // 2)
            place = area.row(row).after(2 * column).split(2)[0]
            role: Role = "panel choice" if at == self.at else "panel loss" if cost else "panel"
            canvas.text(place, mark, role)
            canvas.target(place, partial(self.go_to, at))
        if lost := [str(cost) for cost in self._costs if cost]:
            rest = canvas.text(area.row(3), "Strokes lost:", "panel")
            sums = " + ".join(lost) if len(lost) <= _LOSSES_LISTED else f"on {len(lost)} moves"
            canvas.text(rest.after(1), sums, "panel value")
