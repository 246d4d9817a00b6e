"""The DOS prompt's screen: the line being typed, the questions and the pages of output."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain

from retro.errors import RetroError
from retro.screens.dos.command_line import FOLDER
from retro.screens.dos.console import Scrollback, folded, shown
from retro.screens.dos.shell import VERSION, Output, PromptQuestion, Shell
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Action, Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.outside import CloseKeyboard
from retro.screens.framework.screen import Screen
from retro.screens.widgets.buttons import button_height, paint_buttons
from retro.screens.widgets.text_field import TextField
from retro.screens.widgets.touch_keys import TOUCH_ROWS, paint_touch_keys
from retro.textmode.events import Key
from retro.textmode.geometry import REST

_PROMPT = f"{FOLDER}>"
_REMEMBERED_COMMANDS, _LONGEST_COMMAND = 50, 70
# A long question takes several lines, and the last leaves room for "yes".
_ANSWER_COLUMNS = 5
# A sideways phone's keyboard leaves about this many in sight, so a longer answer puts it away.
_ROWS_ABOVE_KEYBOARD = 5
_COMMON = ("MENU", "DIR", "HELP", "IMPORT", "EXPORT *.*")


class Prompt(Screen):
    takes_text = True
    route_name = "prompt"
    help_topic = "The DOS Prompt"

    def __init__(self, app: App, menu: Callable[[App], Screen], greeting: str = "") -> None:
        super().__init__(app)
        self._menu = menu
        self._console = Scrollback()
        self._console.say(VERSION, "Type HELP for the commands, or MENU for the games.", "")
        if greeting:
            self._console.say(*greeting.split("\n"), "")
        self._said = greeting or "DOS prompt. Type HELP for the commands."
        self._field = TextField(_LONGEST_COMMAND)
        self._past: list[str] = []
        self._recalled = 0
        self._shell = Shell(app, self._exit, self._console.lines.clear)

    @property
    def _question(self) -> PromptQuestion | None:
        return self._shell.question

    @property
    def _lead(self) -> str:
        """What stands before the line that is being typed."""
        return self._question.words if self._question else _PROMPT

    @property
    def _paints_keyboard(self) -> bool:
        return self.app.pointing and not self.app.outside.abilities.offers_keyboard

    @property
    def _rows(self) -> int:
        """For text. A blank row keeps its last line apart from any buttons."""
        bounds = self.app.bounds
        below = TOUCH_ROWS if self._paints_keyboard else button_height(bounds) + 1
        return bounds.height - below if self.app.pointing else bounds.height

    @property
    def _page_rows(self) -> int:
        """Those that are left above the line that is being typed."""
        return self._rows - len(folded(self._lead, self.app.bounds.width - _ANSWER_COLUMNS))

    def before_input(self) -> None:
        self._console.unread = 0

    def update(self) -> None:
        self._console.fit(self.app.bounds.width, self._page_rows)

    def _buttons(self) -> list[Binding]:
        """The commonest things to type, for a player whose keyboard is out of sight."""
        actions: dict[str, Action] = {"More": self._more, "Stop": self._console.stop}
        if self._question and not self._console.has_more:
            actions = {word: partial(self._enter_for_player, word) for word in ("Yes", "No")}
        elif not self._console.has_more:
            actions = {word: partial(self._enter_for_player, word) for word in _COMMON}
        return [
            Binding((), action, text=word, costly=word == "Yes") for word, action in actions.items()
        ]

    def _enter_for_player(self, command: str) -> None:
        self._field.set(command)
        self._enter()

    def bindings(self) -> list[Binding]:
        if self._console.has_more:
            return [Binding(("ESC", "Q"), self._console.stop)]
        return [
            *self._field.bindings(),
            Binding("ENTER", self._enter),
            Binding("ESC", self._escape),
            Binding(("UP", "F3"), partial(self._recall, -1), repeats=True),
            Binding("DOWN", partial(self._recall, 1), repeats=True),
        ]

    def on_other_key(self, key: Key) -> None:
        if self._console.has_more:
            self._more()
            # A letter that brings the last page is the start of the next command.
            if self._console.has_more or not key.text.strip():
                return
        self._field.type(key)

    def on_upload(self, name: str, data: bytes) -> None:
        self._run(partial(self._shell.receive, name.upper(), data))

    def paint(self, canvas: Canvas) -> None:
        canvas.fill(canvas.bounds, "dos")
        width, field = canvas.bounds.width, self._field
        earlier = [part for line in self._console.lines for part in folded(line, width)]
        if self._console.has_more:
            last, cursor = "-- More --", 0
        else:
            *asked, lead = folded(shown(self._lead), width - _ANSWER_COLUMNS)
            lead = f"{lead.rstrip()} " if self._question else lead
            earlier += asked
            last, cursor = shown(lead + field.text), len(lead) + field.at
        typed = [last[at : at + width] for at in range(0, len(last) + 1, width)]
        lines = [*earlier, *typed][-self._rows :]
        for y, line in enumerate(lines):
            canvas.text(canvas.bounds.row(y), line, "dos")
        if not self._console.has_more:  # Or a tap there would call up a keyboard.
            canvas.cells.cursor = (cursor % width, len(lines) - len(typed) + cursor // width)
        canvas.announcement = self._question.words if self._question else self._said
        # A tap on the text is never a near miss of a button. A host answers with its keyboard.
        text, buttons = canvas.bounds.split_rows(self._rows + 1, REST)
        canvas.target(text, self._more)
        if self._paints_keyboard:
            paint_touch_keys(canvas, canvas.bounds.below(self._rows), self.app.press)
        elif self.app.pointing:
            paint_buttons(canvas, buttons, self._buttons(), "button")

    def _more(self) -> None:
        self._console.show_more(self.app.bounds.width, self._page_rows)

    def _recall(self, step: int) -> None:
        self._recalled = max(0, min(self._recalled + step, len(self._past)))
        self._field.set([*self._past, ""][self._recalled])

    def _enter(self) -> None:
        line = self._field.text
        self._console.say(self._lead + line)
        self._field.set("")
        if self._question:
            self._run(partial(self._shell.answer, line))
            return
        if line.strip():
            self._past = [*self._past, line][-_REMEMBERED_COMMANDS:]
            self._recalled = len(self._past)
            self._run(partial(self._shell.run, line))

    def _escape(self) -> None:
        if self._question and not self._field.text:
            self._console.say(self._lead)
            self._run(self._shell.dismiss)
        self._field.set("")

    def _run(self, work: Callable[[], Output]) -> None:
        def output() -> Iterator[str]:
            try:
                lines = work()
                yield from () if lines is None else chain(lines, [""])
            except RetroError as error:
                yield from (*str(error).split("\n"), "")

        self._console.print(output(), self.app.bounds.width, self._page_rows)
        if (
            self._console.unread > _ROWS_ABOVE_KEYBOARD
            and self.app.outside.abilities.offers_keyboard
        ):
            self.app.request(CloseKeyboard())
        self._said = next((line for line in reversed(self._console.lines) if line), "")

    def _exit(self) -> None:
        """Back to the start menu. A prompt that a link opened has none beneath it yet."""
        if len(self.app.screens) > 1:
            self.close()
        else:
            self.app.replace(self._menu(self.app))
