"""The lower right of the main screen: this game, past games and the high score."""

from collections.abc import Sequence
from typing import NamedTuple

from retro.screens.canvas import Canvas
from retro.screens.roles import Role
from retro.storage.golf_games import Result
from retro.storage.golf_totals import PastGame
from retro.storage.high_scores import HighScore
from retro.textmode.geometry import REST, Rect

_CELL = 4
_LABEL = len("Past games ")


class Scorecard(NamedTuple):
    holes: int
    # Of the holes that are finished.
    results: Sequence[Result]
    # Of the hole on the table, if there is one.
    score: int | None
    playing: bool
    # Latest first.
    past_games: Sequence[PastGame]
    record: HighScore | None


def paint_scorecard(canvas: Canvas, area: Rect, card: Scorecard) -> None:
    inside, record = canvas.window(area, "Scorecard").inset(1), card.record
    if card.score is not None:
        rest = canvas.text(inside, f"Score {card.score}", "panel key")
        if not card.playing:
            canvas.text(rest.after(3), f"Best {card.results[-1].best}", "panel value")
    else:
        canvas.text(inside, "Low score wins", "panel")
    _paint_holes(canvas, inside.below(1), card)
    _paint_past_games(canvas, inside.row(4), card.past_games)
    canvas.text(inside.row(5), "Record ", "panel")
    holder = inside.row(5).after(_LABEL)
    if record:
        canvas.text(holder, f"{record.score}  {record.signature}", "panel value")
    else:
        canvas.text(holder, "none yet", "panel faint")


def _paint_holes(canvas: Canvas, area: Rect, card: Scorecard) -> None:
    results, holes = card.results, card.holes
    canvas.text(area, "Hole".ljust(area.width - 5) + "Total", "panel heading")
    for hole in range(holes):
        number = area.after(_CELL * (hole + 2) - 1)
        canvas.text(number, str(hole + 1), "panel heading")
        if card.playing and hole == len(results) and holes > 1:
            canvas.tab(number, str(hole + 1), "panel choice")
    rows: tuple[tuple[str, list[int], Role], ...] = (
        ("Par", [r.score for r in results], "panel value"),
        ("Best", [r.best for r in results], "panel"),
    )
    for row, (name, scores, role) in enumerate(rows, 1):
        label, strokes, total = area.row(row).split(_CELL, REST, 5)
        canvas.text(label, name.ljust(_CELL), "panel")
        canvas.text(strokes, "·".rjust(_CELL) * holes, "panel faint")
        canvas.text(strokes, "".join(f"{score:{_CELL}}" for score in scores), role)
        if scores:
            canvas.text(total, f"{sum(scores):5}", role)


def _paint_past_games(canvas: Canvas, line: Rect, games: Sequence[PastGame]) -> None:
    """Latest first. A longer game shows its holes, as in 84/9, and Practice has a p."""
    line = canvas.text(line, "Past games ", "panel")
    if not games:
        canvas.text(line, "none yet", "panel faint")
    for game in games:
        note = (f"/{game.holes}" if game.holes > 1 else "") + "p" * bool(game.practice)
        if len(f"{game.total}{note}") > line.width:
            break
        line = canvas.text(line, str(game.total), "panel value")
        line = canvas.text(line, note, "panel faint").after(2)
