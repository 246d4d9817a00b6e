"""A finished course's result, to compare with friends. It gives no card away."""

from collections.abc import Sequence

from retro.engine.daily import numbered_day
from retro.engine.golf.rules import Scoring
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.roles import PANEL
from retro.screens.widgets.bars import paint_words
from retro.screens.widgets.keys import keys_height, paint_keys
from retro.storage.golf_games import GolfGame
from retro.textmode.geometry import REST, Rect


def result_lines(game: GolfGame, caddie: Sequence[int | None]) -> list[str]:
    rules = game.hole.rules
    name = f"round of {numbered_day(game.course)}" if game.daily else f"course {game.course}"
    marks = ["ADVANCED"] * (rules.scoring is Scoring.ADVANCED) + ["Q on K"] * rules.queens_on_kings
    marks += ["Practice"] * game.practice
    theirs = "is still playing" if None in caddie else f"made {sum(filter(None, caddie))}"
    return [
        ", ".join([f"Golf {name}", *marks]),
        "Holes: " + " ".join(str(result.score) for result in game.results),
        f"Total {game.total}. The caddie {theirs}.",
    ]


def link_to(game: GolfGame) -> str:
    rules = game.hole.rules
    if game.daily:
        return f"golf/day/{game.course}"
    return f"golf/course/{game.course}/{rules.scoring.value}" + "/queens" * rules.queens_on_kings


def paint_round_card(canvas: Canvas, area: Rect, lines: list[str], keys: Sequence[Binding]) -> Rect:
    """Along the top of the area. Returns the room below it."""
    narrow = canvas.bounds.narrow
    width = area.width - 2
    word_rows = sum(1 + (len(line) > width) for line in lines)
    key_rows = keys_height(keys, width, narrow) if keys else 0
    box, rest = area.split_rows(word_rows + key_rows + 2, REST)
    room = canvas.window(box, "Your Round")
    for line in lines:
        room = paint_words(canvas, room, line, "panel value", centered=True)
    if keys:
        paint_keys(canvas, room, keys, PANEL)
    return rest
