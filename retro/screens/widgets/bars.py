"""The lines along the top and the bottom of a screen, and the Winnable Lamp."""

from collections.abc import Iterable
from typing import NamedTuple

from retro.screens.canvas import Canvas
from retro.screens.layer import Binding
from retro.screens.roles import Role
from retro.screens.widgets.keys import paint_key_bar
from retro.textmode.geometry import Rect

LAMP_WIDTH = 14


class Message(NamedTuple):
    text: str
    role: Role = "status news"


def paint_title_bar(canvas: Canvas, left: str, right: str = "") -> Rect:
    """Returns the room between the two texts."""
    canvas.fill(canvas.bounds.row(0), "bar")
    rest = canvas.text(canvas.bounds.row(0).inset(1), left, "bar")
    canvas.right_aligned(rest, right, "bar")
    return rest.sized(max(0, rest.width - len(right)))


def paint_backdrop(canvas: Canvas, program: str, keys: Iterable[Binding], right: str = "") -> Rect:
    """A whole screen's title bar, key bar and ground. Returns the room between the bars."""
    canvas.fill(canvas.bounds, "backdrop", "▒" if canvas.has_color else " ")
    paint_title_bar(canvas, program, right)
    return paint_key_bar(canvas, keys).below(1)


def paint_sheet(canvas: Canvas, area: Rect, title: str) -> Rect:
    """The one window of a whole screen. Returns its inside."""
    canvas.shadow(area)
    canvas.announcement = title
    return canvas.window(area, title)


def paint_message(canvas: Canvas, line: Rect, message: Message) -> None:
    canvas.fill(line, message.role)
    canvas.centered(line, message.text, message.role)
    canvas.announcement = message.text


def paint_lamp(canvas: Canvas, area: Rect, winnable: bool | None, unsure: str) -> None:
    if winnable is None:
        lamp = Message(unsure, "lamp unsure")
    else:
        lamp = Message("☼ Winnable", "lamp on") if winnable else Message("Not winnable", "lamp off")
    canvas.text(area, lamp.text.center(area.width), lamp.role)
