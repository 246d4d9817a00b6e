"""A finished course's or daily game's result, to compare with friends. It gives no card away."""

from collections.abc import Sequence

from retro.games import Game
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.roles import PANEL
from retro.screens.widgets.bars import paint_words
from retro.screens.widgets.keys import keys_height, paint_keys
from retro.storage.book.card_games import CardRecord
from retro.textmode.geometry import REST, Rect


def link_to(entry: Game, game: CardRecord) -> str:
    if game.daily:
        return f"{entry.name}/day/{game.course}"
    # It always names some rule, or the friend's own Setup would decide.
    options = game.ruling.options
    words = ("standard", *options) if game.ruling.method == "S" else options
    return "/".join((entry.name, "course", str(game.course), *words))


def paint_round_card(
    canvas: Canvas, area: Rect, entry: Game, lines: list[str], keys: Sequence[Binding]
) -> Rect:
    """Along the top of the area. Returns the room below it."""
    narrow = canvas.bounds.narrow
    width = area.width - 2
    word_rows = sum(1 + (len(line) > width) for line in lines)
    key_rows = keys_height(keys, width, narrow) if keys else 0
    box, rest = area.split_rows(word_rows + key_rows + 2, REST)
    room = canvas.window(box, f"Your {entry.daily.title()}")
    for line in lines:
        room = paint_words(canvas, room, line, "panel value", centered=True)
    if keys:
        paint_keys(canvas, room, keys, PANEL)
    return rest
