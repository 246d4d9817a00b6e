"""What lies round Solitude's tiles: the title, the status, the message and the keys."""

from collections.abc import Callable, Sequence

from retro.engine.solitude.rules import Position
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.games.solitude.homes import free_areas
from retro.screens.games.solitude.layout import Layout
from retro.screens.games.solitude.menus import paint_menu_titles
from retro.screens.widgets.bars import Message, fits, paint_message, paint_title_bar
from retro.screens.widgets.buttons import paint_button
from retro.screens.widgets.keys import paint_key_bar
from retro.storage.book.solitude_games import SolitudeRecord


def paint_title(
    canvas: Canvas, name: str, day: str, tiles_left: int, open_menu: Callable[[int], None] | None
) -> None:
    if canvas.bounds.narrow:
        paint_title_bar(canvas, f"{day or name}   Tiles {tiles_left}")
    else:
        paint_title_bar(canvas, "", f"{name}   Tiles {tiles_left}")
        canvas.centered(canvas.bounds, f"SOLITUDE: {day}" if day else "SOLITUDE", "bar")
    if open_menu:
        paint_menu_titles(canvas, open_menu)


def paint_news(canvas: Canvas, layout: Layout, message: Message) -> None:
    """In forty columns it is beside the homes, and covers them only if it must."""
    area = layout.message
    if not fits(message.text, area):
        area = area._replace(x=0, width=canvas.bounds.width)
    paint_message(canvas, area, message)


def paint_status(
    canvas: Canvas, layout: Layout, game: SolitudeRecord, position: Position, message: Message
) -> None:
    moves = f"Moves {len(game.moves)}"
    marks = "  ".join(mark for mark, has in (("Logged", game.logged), ("Aided", game.aided)) if has)
    if layout.buttons.height:
        canvas.centered(layout.status, f"{moves}  {marks.rpartition(' ')[2]}".strip(), "board text")
    elif not canvas.bounds.narrow:
        canvas.centered(layout.status.row(0), moves, "board text")
        canvas.centered(layout.status.row(1), marks, "board")
    elif not message.text:
        canvas.centered(layout.message.row(0), free_areas(position), "status news")
        canvas.centered(layout.message.row(1), moves, "status")
        canvas.centered(layout.message.row(2), marks, "status")


def paint_keys(canvas: Canvas, layout: Layout, keys: Sequence[Binding], won: bool) -> None:
    """For a finger, or in forty columns, only the few that a menu won't do for."""
    if not canvas.bounds.narrow and not layout.buttons.height:
        paint_key_bar(canvas, keys)
        return
    in_play = ("U", "R", "H", "M") if canvas.bounds.narrow else ("U", "H", "M")
    wanted = ("Enter", "S", "M") if won else in_play
    buttons = [key for label in wanted for key in keys if key.label == label]
    if canvas.bounds.narrow:
        paint_key_bar(canvas, buttons)
    else:
        for button, place in zip(buttons, layout.buttons.split(7, 7, 7), strict=False):
            paint_button(canvas, place, button)
