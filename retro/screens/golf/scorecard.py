"""The lower right of the main screen: this game, past games and the high score."""

from collections.abc import Sequence

from retro.screens.canvas import Canvas
from retro.screens.golf.session import Session
from retro.screens.golf.table import SCORECARD
from retro.storage.golf_games import GolfGame, Stage
from retro.storage.golf_records import PastGame
from retro.storage.high_scores import HighScore

_LEFT, _RIGHT = SCORECARD.x + 2, SCORECARD.right - 2
_CELL = 4


def paint_scorecard(canvas: Canvas, session: Session, holes: int, record: HighScore | None) -> None:
    canvas.window(SCORECARD, "Scorecard")
    y, game = SCORECARD.y + 1, session.game
    if game and session.position:
        x = canvas.text(_LEFT, y, f"Score {session.position.score}", "panel key")
        if game.stage is not Stage.PLAYING:
            canvas.text(x + 3, y, f"Best {game.results[-1].best}", "panel value")
    else:
        canvas.text(_LEFT, y, "Low score wins", "panel")
    _paint_holes(canvas, y + 1, game, holes)
    _paint_past_games(canvas, y + 4, session.records.past_games)
    x = canvas.text(_LEFT, y + 5, "Record ", "panel")
    if record:
        canvas.text(x + 4, y + 5, f"{record.score}  {record.signature}", "panel value")
    else:
        canvas.text(x + 4, y + 5, "none yet", "panel faint")


def _paint_holes(canvas: Canvas, y: int, game: GolfGame | None, holes: int) -> None:
    results = game.results if game else ()
    canvas.text(_LEFT, y, "Hole".ljust(_RIGHT - _LEFT - 5) + "Total", "panel heading")
    for hole in range(holes):
        in_play = game and game.stage is Stage.PLAYING and hole == len(results)
        x = _LEFT + _CELL * (hole + 2) - 1
        canvas.text(x, y, str(hole + 1), "panel heading")
        if in_play and holes > 1:
            canvas.tab(x, y, str(hole + 1), "panel choice")
    rows = (
        ("Par", [r.score for r in results], "panel value"),
        ("Best", [r.best for r in results], "panel"),
    )
    for row, (label, scores, role) in enumerate(rows, y + 1):
        x = canvas.text(_LEFT, row, label.ljust(_CELL), "panel")
        canvas.text(x, row, "·".rjust(_CELL) * holes, "panel faint")
        canvas.text(x, row, "".join(f"{score:{_CELL}}" for score in scores), role)
        if scores:
            canvas.text(_RIGHT - 5, row, f"{sum(scores):5}", role)


def _paint_past_games(canvas: Canvas, y: int, games: Sequence[PastGame]) -> None:
    """Latest first. A longer game shows its holes, as in 84/9, and Practice has a p."""
    x = canvas.text(_LEFT, y, "Past games ", "panel")
    if not games:
        canvas.text(x, y, "none yet", "panel faint")
    for game in games:
        note = (f"/{game.holes}" if game.holes > 1 else "") + "p" * bool(game.practice)
        if x + len(f"{game.total}{note}") > _RIGHT:
            break
        x = canvas.text(x, y, str(game.total), "panel value")
        x = canvas.text(x, y, note, "panel faint") + 2
