"""The lines along the top and the bottom of a screen, and the Winnable Lamp."""

from typing import NamedTuple

from retro.screens.canvas import Canvas
from retro.textmode.cells import COLUMNS, WHOLE_SCREEN, Rect

LAMP_WIDTH = 14


class Message(NamedTuple):
    text: str
    role: str = "status news"


def paint_title_bar(canvas: Canvas, left: str, right: str = "") -> None:
    canvas.text(0, 0, f" {left}".ljust(COLUMNS), "bar")
    canvas.text(COLUMNS - 1 - len(right), 0, right, "bar")


def paint_backdrop(canvas: Canvas, program: str, right: str = "") -> None:
    canvas.fill(WHOLE_SCREEN, "backdrop", "▒" if canvas.has_color else " ")
    paint_title_bar(canvas, program, right)


def paint_message(canvas: Canvas, y: int, message: Message) -> None:
    line = Rect(0, y, COLUMNS)
    canvas.fill(line, message.role)
    canvas.centered(line, y, message.text, message.role)
    canvas.announcement = message.text


def paint_lamp(canvas: Canvas, x: int, y: int, winnable: bool | None, unsure: str) -> None:
    text, role = {
        True: ("☼ Winnable", "lamp on"),
        False: ("Not winnable", "lamp off"),
        None: (unsure, "lamp unsure"),
    }[winnable]
    canvas.text(x, y, text.center(LAMP_WIDTH), role)
