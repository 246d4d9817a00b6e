"""Small windows that ask one thing."""

from collections.abc import Callable, Sequence
from functools import partial
from textwrap import wrap
from typing import NamedTuple

from retro.screens.framework.app import App
from retro.screens.framework.canvas import Action, Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.roles import DIALOG, Role
from retro.screens.framework.screen import Screen
from retro.screens.widgets.buttons import BUTTON_ROWS, paint_list_button
from retro.screens.widgets.keys import keys_height, paint_keys
from retro.screens.widgets.list_cursor import ListCursor
from retro.screens.widgets.text_field import TextField
from retro.screens.widgets.touch_keys import TOUCH_ROWS, paint_touch_keys
from retro.textmode.events import Key, key_for
from retro.textmode.geometry import REST, Rect

_BODY_WIDTH = 46
# A choice under a finger: three rows with its words in the middle, and a gap to the next.
_CHOICE_PITCH = 4
_MOST_IN_A_COLUMN = 9


class DialogLayout(NamedTuple):
    box: Rect
    lines: list[str]
    words: Rect
    body: Rect
    rule: Rect
    keys: Rect


class Dialog(Screen):
    """A titled window with some words, `rows` of its own below them, and its keys.

    It is in the middle of the screen, or as near to the row `top` as it fits.
    """

    def __init__(self, app: App, title: str, words: str, rows: int, top: int | None = None) -> None:
        super().__init__(app)
        self.help_topic = app.top.help_topic
        self.title, self.words, self._rows, self._top = title, words, rows, top

    def layout(self, bounds: Rect) -> DialogLayout:
        narrow, inner = bounds.narrow, self.body_width(bounds)
        width, margin = inner + (2 if narrow else 6), 0 if self.large else 1
        lines, key_height = self.lines(bounds), keys_height(self.shown_keys(), width - 2, narrow)
        box = bounds.centered(width, margin + len(lines) + self.rows(bounds) + key_height + 3)
        if (top := self.top(bounds)) is not None:
            box = box._replace(y=max(0, min(top, bounds.bottom - box.height)))
        inside = box.inset(1, 1)
        _, words, body, rule, keys = inside.split_rows(margin, len(lines), REST, 1, key_height)
        return DialogLayout(box, lines, words, body.centered(inner), rule, keys)

    def body_width(self, bounds: Rect) -> int:
        """What it has for its words, within its frame and its margins."""
        return bounds.width - 2 if bounds.narrow else _BODY_WIDTH

    def rows(self, bounds: Rect) -> int:
        return self._rows

    def lines(self, bounds: Rect) -> list[str]:
        return [*wrap(self.words, self.body_width(bounds)), ""] if self.words else []

    def top(self, bounds: Rect) -> int | None:
        return self._top

    def area(self, bounds: Rect) -> Rect:
        """The box and its shadow."""
        box = self.layout(bounds).box.inset(0 if bounds.narrow else -2)
        return box._replace(height=min(box.height + 1, bounds.bottom - box.y))

    def paint(self, canvas: Canvas) -> None:
        layout = self.layout(canvas.bounds)
        canvas.shadow(layout.box)
        canvas.window(layout.box, self.title, DIALOG)
        for row, line in enumerate(layout.lines):
            canvas.centered(layout.words.row(row), line, "dialog")
        canvas.rule(layout.rule, DIALOG)
        paint_keys(canvas, layout.keys, self.live_keys(), DIALOG)
        canvas.announcement = f"{self.title}. {self.words}"
        self.paint_body(canvas, layout.body)

    def paint_body(self, canvas: Canvas, body: Rect) -> None:
        """The dialog's own rows."""


class Alert(Dialog):
    """Says something. With `proceed`, Enter goes on with it and Esc does not."""

    def __init__(
        self, app: App, title: str, words: str, proceed: tuple[str, Action] | None = None
    ) -> None:
        super().__init__(app, title, words, 0)
        self._proceed = proceed

    def bindings(self) -> list[Binding]:
        if not self._proceed:
            return [self.leave_key("OK")]
        text, action = self._proceed
        return [
            Binding(("ENTER", "Y"), self.after_closing(action), "Enter", text, costly=True),
            Binding(("ESC", "F10", "N"), self.close, "Esc", "Cancel"),
        ]


class Question(Dialog):
    """Y or N. Enter and the keys of play do nothing here, so none of them can answer by mistake.

    Esc leaves it unanswered, which is the same as N unless `no` does something.
    """

    def __init__(
        self,
        app: App,
        title: str,
        words: str,
        yes: tuple[str, Action],
        no: tuple[str, Action] | None = None,
    ) -> None:
        super().__init__(app, title, words, 0)
        self._yes, self._no = yes, no
        app.guards.against_any_doubled()

    def bindings(self) -> list[Binding]:
        yes = Binding("Y", self.after_closing(self._yes[1]), "Y", self._yes[0], costly=True)
        if self._no is None:
            return [yes, Binding(("N", "ESC"), self.close, "N", "No")]
        no = Binding("N", self.after_closing(self._no[1]), "N", self._no[0], costly=True)
        return [yes, no, Binding("ESC", self.close, "Esc", "Cancel")]


class SecondThought(Question):
    """The question of a guard against a slip."""


def ask_first(app: App, title: str, words: str, proceed: tuple[str, Action]) -> None:
    """A guard against a slip, so a script is not asked."""
    if app.guards.on:
        app.push(SecondThought(app, title, words, proceed))
    else:
        proceed[1]()


class ChoiceDialog(Dialog):
    """A list of things to do, each on its own key."""

    def __init__(self, app: App, title: str, options: Sequence[Binding], words: str = "") -> None:
        super().__init__(app, title, words, len(options) + 1, top=3)
        self._options = options
        self._cursor = ListCursor(len(options))

    def rows(self, bounds: Rect) -> int:
        across, pitch = self._grid(bounds)
        return pitch * -(-len(self._options) // across) if self.large else self._rows

    def body_width(self, bounds: Rect) -> int:
        sideways = self.app.tapping and not bounds.narrow
        return bounds.width - 8 if sideways else super().body_width(bounds)

    def lines(self, bounds: Rect) -> list[str]:
        """In forty columns the buttons need every row."""
        return [] if bounds.narrow else super().lines(bounds)

    def _grid(self, bounds: Rect) -> tuple[int, int]:
        if self.app.tapping:
            pitch = _CHOICE_PITCH if len(self._options) <= _MOST_IN_A_COLUMN else BUTTON_ROWS + 1
            return 2 if bounds.narrow else 3, pitch
        return 1 if len(self._options) <= _MOST_IN_A_COLUMN else 2, BUTTON_ROWS

    def bindings(self) -> list[Binding]:
        picks = [Binding(option.keys, partial(self._pick, option)) for option in self._options]
        digits = zip("123456789", picks, strict=False)
        picks += [Binding(key_for(digit), pick.action) for digit, pick in digits]
        return [
            *picks,
            *self._cursor.bindings("Move"),
            Binding("ENTER", picks[self._cursor.at].action, "Enter", "Choose", button=""),
            Binding(("ESC", "F10"), self.close, "Esc", "Cancel"),
        ]

    def _pick(self, option: Binding) -> None:
        self.close()
        option.action()

    def paint_body(self, canvas: Canvas, body: Rect) -> None:
        canvas.announcement += self._options[self._cursor.at].text
        for row, option in enumerate(self._options):
            if self.large:
                place = body.grid(*self._grid(canvas.bounds))[row]
                place = place.sized(place.width, place.height - self.app.tapping)
                key = "" if self.app.tapping else option.label
                paint_list_button(canvas, place, option.text, key, row == self._cursor.at)
                canvas.target(place, partial(self._pick, option), costly=option.costly)
                continue
            line = body.row(row)
            chosen: Role | None = "dialog choice" if row == self._cursor.at else None
            canvas.fill(line, chosen or "dialog")
            canvas.text(line.after(1), option.label, chosen or "dialog key")
            canvas.text(line.after(4), option.text, chosen or "dialog")
            canvas.target(line, partial(self._pick, option))


class Ask(Dialog):
    """Asks for a line of text. `objection` gives the reason why a text won't do, if any."""

    takes_text = True

    def __init__(
        self,
        app: App,
        title: str,
        words: str,
        field: TextField,
        accept: Callable[[str], object],
        objection: Callable[[str], str] = lambda _: "",
        decline: Action = lambda: None,
        top: int = 5,
    ) -> None:
        super().__init__(app, title, words, 2, 1 if app.tapping else top)
        self._field, self._accept, self._decline = field, accept, decline
        self._objection, self._objected = objection, ""

    def top(self, bounds: Rect) -> int | None:
        """A phone's keyboard, or the painted one, covers the lower half of the screen."""
        return 1 if bounds.narrow else super().top(bounds)

    def bindings(self) -> list[Binding]:
        return [
            *self._field.bindings(),
            *self._field.dial_bindings(),
            Binding("ENTER", self._submit, "Enter", "Accept"),
            Binding("ESC", self.after_closing(self._decline), "Esc", "Cancel"),
        ]

    def before_input(self) -> None:
        self._objected = ""

    def on_other_key(self, key: Key) -> None:
        self._field.type(key)

    def _submit(self) -> None:
        text = self._field.text.strip()
        self._objected = self._objection(text)
        if not self._objected:
            self.close()
            self._accept(text)

    def paint_body(self, canvas: Canvas, body: Rect) -> None:
        field = self._field
        line = body.row(0).centered(field.limit)
        canvas.fill(line.inset(-1), "field")
        canvas.text(line, field.text, "field offer" if field.offered else "field")
        canvas.cells.cursor = (line.x + field.at, line.y)
        if self._objected:
            canvas.centered(
                body.row(1),
                self._objected.center(min(body.width, len(self._objected) + 2)),
                "dialog refusal",
            )
            canvas.announcement = self._objected
        elif self.app.guards.using_pad:
            canvas.centered(body.row(1), "↑↓ Change  ←→ Move  X Erase", "dialog")
        if self.app.pointing and not self.app.outside.abilities.offers_keyboard:
            area = self.area(canvas.bounds)
            room = canvas.bounds.below(area.bottom)
            if room.height < TOUCH_ROWS:
                room = canvas.bounds.below(area.y - TOUCH_ROWS - 1)
            paint_touch_keys(canvas, room, self.app.press, digits_only=not field.allows("A"))


class AskNumber(Ask):
    def __init__(
        self, app: App, title: str, noun: str, last: int, accept: Callable[[int], object]
    ) -> None:
        def objection(text: str) -> str:
            return "" if text and 1 <= int(text) <= last else f"{noun}s are numbered 1 to {last}"

        field = TextField(len(str(last)), allows=lambda character: character in "0123456789")
        words = f"Type a {noun.lower()} number from 1 to {last}."
        super().__init__(app, title, words, field, lambda text: accept(int(text)), objection)
