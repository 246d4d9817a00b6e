"""Small windows that ask one thing."""

from collections.abc import Callable, Sequence
from functools import partial

from retro.prose import wrap
from retro.screens.app import App
from retro.screens.canvas import Action, Canvas
from retro.screens.screen import Binding, Screen
from retro.screens.widgets.keys import paint_keys
from retro.screens.widgets.text_field import TextField
from retro.screens.widgets.touch_keys import TOUCH_AREA, paint_touch_keys
from retro.textmode.cells import COLUMNS, ROWS, Rect
from retro.textmode.events import Key

_WIDTH = 52


class Dialog(Screen):
    """A titled window with some words, `rows` of its own below them, and its keys."""

    def __init__(self, app: App, title: str, words: str, rows: int, top: int | None = None) -> None:
        super().__init__(app)
        self.help_topic = app.top.help_topic
        self._title, self._words = title, words
        self._lines = [*wrap(words, _WIDTH - 6), ""] if words else []
        height = len(self._lines) + rows + 5
        y = (ROWS - height) // 2 if top is None else top
        self.box = Rect((COLUMNS - _WIDTH) // 2, y, _WIDTH, height)
        self.body = Rect(self.box.x + 3, y + 2 + len(self._lines), _WIDTH - 6, rows)
        self.area = Rect(self.box.x - 2, y, _WIDTH + 4, height + 1)

    def paint(self, canvas: Canvas) -> None:
        box = self.box
        canvas.shadow(box)
        canvas.window(box, self._title, "dialog")
        for y, line in enumerate(self._lines, box.y + 2):
            canvas.centered(box, y, line, "dialog")
        canvas.rule(box, box.bottom - 3, "dialog")
        paint_keys(canvas, Rect(box.x, box.bottom - 2, box.width), self.bindings(), "dialog")
        canvas.announcement = f"{self._title}. {self._words}"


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
            Binding("ENTER Y", self.after_closing(action), "Enter", text),
            Binding("ESC F10 N", self.close, "Esc", "Cancel"),
        ]


class Choice(Dialog):
    """A list of things to do, each on its own key."""

    def __init__(self, app: App, title: str, options: Sequence[Binding], words: str = "") -> None:
        super().__init__(app, title, words, len(options) + 1, top=3)
        self._options = options
        self._at = 0

    def bindings(self) -> list[Binding]:
        picks = [
            Binding(f"{option.keys} {number}", self.after_closing(option.action))
            for number, option in enumerate(self._options, 1)
        ]
        return [
            *picks,
            Binding("UP", partial(self._move, -1), "↑", repeats=True),
            Binding("DOWN", partial(self._move, 1), "↓", "Move", repeats=True),
            Binding("ENTER", picks[self._at].action, "Enter", "Choose"),
            Binding("ESC F10", self.close, "Esc", "Cancel"),
        ]

    def _move(self, step: int) -> None:
        self._at = (self._at + step) % len(self._options)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for row, option in enumerate(self._options):
            line = Rect(self.body.x, self.body.y + row, self.body.width)
            chosen = "dialog choice" if row == self._at else ""
            canvas.text(line.x, line.y, f"    {option.text}".ljust(line.width), chosen or "dialog")
            canvas.text(line.x + 1, line.y, option.label, chosen or "dialog key")
            canvas.target(line, self.after_closing(option.action))
        canvas.announcement += self._options[self._at].text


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
        super().__init__(app, title, words, 2, top)
        self._field, self._accept, self._decline = field, accept, decline
        self._objection, self._objected = objection, ""

    def bindings(self) -> list[Binding]:
        return [
            *self._field.bindings(),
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

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        field, y = self._field, self.body.y
        x = self.body.x + (self.body.width - field.limit) // 2
        canvas.fill(Rect(x - 1, y, field.limit + 2), "field")
        canvas.text(x, y, field.text, "field offer" if field.offered else "field")
        canvas.cells.cursor = (x + field.at, y)
        if self._objected:
            canvas.centered(self.body, y + 1, f" {self._objected} ", "dialog refusal")
            canvas.announcement = self._objected
        if self.app.pointing:
            below = self.area.bottom <= TOUCH_AREA.y
            top = self.area.bottom if below else self.area.y - TOUCH_AREA.height - 1
            paint_touch_keys(canvas, self.app.press, top, digits_only=not field.allows("A"))


def ask_number(app: App, title: str, noun: str, last: int, accept: Callable[[int], object]) -> None:
    def objection(text: str) -> str:
        return "" if text and 1 <= int(text) <= last else f"{noun}s are numbered 1 to {last}"

    field = TextField(len(str(last)), allows=lambda character: character in "0123456789")
    words = f"Type a {noun.lower()} number from 1 to {last}."
    app.push(Ask(app, title, words, field, lambda text: accept(int(text)), objection))
