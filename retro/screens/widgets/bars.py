"""The lines along the top and the bottom of a screen, and the Winnable Lamp."""

from collections.abc import Iterable
from textwrap import wrap
from typing import NamedTuple

from retro.screens.framework.canvas import Action, Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.roles import Role
from retro.screens.widgets.keys import paint_key_bar
from retro.textmode.geometry import Rect

LAMP_WIDTH = 14


class Message(NamedTuple):
    """One that names a key has that key's `action`, and is itself a button."""

    text: str
    role: Role = "status news"
    action: Action | None = None

    def after(self, narration: str) -> str:
        """For a screen reader, which must not hear a standing remark again at every step."""
        return (
            narration if narration and self.role == "status" else f"{narration} {self.text}".strip()
        )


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
    if area.width < canvas.bounds.width:
        over_keys = any(target.area.y == area.bottom for target in canvas.targets)
        canvas.shadow(area._replace(height=area.height - over_keys))
    canvas.announcement = title
    return canvas.window(area, title)


def _lines(text: str, width: int) -> list[str]:
    return [text] if len(text) <= width else wrap(text, width)


def fits(text: str, area: Rect) -> bool:
    return len(_lines(text, area.width)) <= area.height


def paint_message(canvas: Canvas, area: Rect, message: Message) -> None:
    """One that is too long for its area takes the rows above it too."""
    extra = max(0, len(_lines(message.text, area.width)) - area.height)
    area = area.moved(0, -extra).sized(area.width, area.height + extra)
    canvas.fill(area, message.role)
    margin = (
        0 if canvas.bounds.narrow else (area.height - len(_lines(message.text, area.width))) // 2
    )
    paint_words(canvas, area.below(margin), message.text, message.role, centered=True)
    canvas.announcement = message.text
    if message.action:
        canvas.target(area, message.action, shows=message.text)


def paint_words(canvas: Canvas, area: Rect, text: str, ink: Role, centered: bool = False) -> Rect:
    """On as many rows as they need. Returns the room below them."""
    for line in _lines(text, area.width):
        (canvas.centered if centered else canvas.text)(area, line, ink)
        area = area.below(1)
    return area


def paint_lamp(canvas: Canvas, area: Rect, winnable: bool | None, unsure: str) -> None:
    if winnable is None:
        lamp = Message(unsure, "lamp unsure")
    else:
        lamp = Message("☼ Winnable", "lamp on") if winnable else Message("Not winnable", "lamp off")
    canvas.text(area, lamp.text.center(area.width), lamp.role)
