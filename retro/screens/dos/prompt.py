"""The DOS prompt."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import NamedTuple

from retro import __version__
from retro.errors import RetroError
from retro.screens.app import App
from retro.screens.canvas import Action, Canvas
from retro.screens.dos.console import Console, folded
from retro.screens.dos.disk import FOLDER, Disk
from retro.screens.dos.merge import merge_for
from retro.screens.dos.zips import ZIP_NAME, ZipImport, exported
from retro.screens.games import GAMES
from retro.screens.layer import Binding
from retro.screens.outside import Download, PickFile
from retro.screens.screen import Screen
from retro.screens.widgets.buttons import BUTTON_ROWS, paint_buttons
from retro.screens.widgets.text_field import TextField
from retro.screens.widgets.touch_keys import TOUCH_ROWS, paint_touch_keys
from retro.storage.archive import is_zip
from retro.storage.settings import Settings
from retro.textmode.events import Key

_PROMPT = f"{FOLDER}>"
_VERSION = f"Retro Solitaire Version {__version__}"
_REMEMBERED_COMMANDS, _LONGEST_COMMAND = 50, 70
_HELP = """\
GOLF, SOLITUDE, MENU   Start that.
DIR [pattern]          List your files. DIR HAR*.LOG lists the Hard games won.
TYPE file              Show a log, or a .HIS file as a table.
COPY from to           Keep a file under another name.
MODE CO80, MODE MONO   Change the display. Also CO40, GREEN, AMBER or WHITE.
EXPORT file, IMPORT    In a browser: download or upload. EXPORT *.* is a zip.
CLS, VER, HELP         Clear the screen, show the version, show this list.
EXIT                   Leave the prompt."""
_COMMON = ("MENU", "DIR", "HELP", "IMPORT", "EXPORT *.*")
_WIDTHS = {"CO40": 40, "CO80": 80, "40": 40, "80": 80}
_MODES = {
    "CO40": "cga",
    "CO80": "cga",
    "MONO": "green",
    "GREEN": "green",
    "AMBER": "amber",
    "WHITE": "white",
}

_Output = Iterable[str] | None


class _Question(NamedTuple):
    """It waits for Y or N."""

    words: str
    on_yes: Callable[[], _Output]
    answer_to_no: str = "        0 File(s) copied"


def _help(narrow: bool) -> list[str]:
    rows = [re.split("  +", line) for line in _HELP.split("\n")]
    return (
        [line for name, words in rows for line in (name, f"  {words}")]
        if narrow
        else _HELP.split("\n")
    )


def _words(line: str) -> list[str]:
    """Quotes keep a name's spaces. The prompt's own folder, and DIR's switches, mean nothing."""
    words = (word.strip('"') for word in re.findall(r'"[^"]+"|\S+', line.upper()))
    return [word.removeprefix(f"{FOLDER}\\") for word in words if word not in ("/P", "/W")]


class Prompt(Screen):
    takes_text = True
    help_topic = "The DOS Prompt"

    def __init__(self, app: App, menu: Callable[[App], Screen], greeting: str = "") -> None:
        super().__init__(app)
        self._menu = menu
        self._disk = Disk(app.files)
        self._console = Console()
        self._console.say(_VERSION, "Type HELP for the commands, or MENU for the games.", "")
        if greeting:
            self._console.say(*greeting.split("\n"), "")
        self._said = greeting or "DOS prompt. Type HELP for the commands."
        self._field = TextField(_LONGEST_COMMAND)
        self._past: list[str] = []
        self._recalled = 0
        self._question: _Question | None = None
        # Each command, with the least and the most words that can follow it.
        self._commands: dict[str, tuple[Callable[..., _Output], int, int]] = {
            **{name.upper(): (partial(game.open, app), 0, 0) for name, game in GAMES.items()},
            "MENU": (self._exit, 0, 0),
            "EXIT": (self._exit, 0, 0),
            "DIR": (lambda pattern="*": self._disk.listing(pattern, app.bounds.narrow), 0, 1),
            "TYPE": (self._disk.contents, 1, 1),
            "COPY": (self._copy, 2, 2),
            "MODE": (self._mode, 1, 1),
            "EXPORT": (self._export, 1, 1),
            "IMPORT": (self._import, 0, 0),
            "HELP": (lambda _="": _help(app.bounds.narrow), 0, 1),
            "CLS": (self._console.lines.clear, 0, 0),
            "VER": (lambda: ["", _VERSION], 0, 0),
        }

    @property
    def _paints_keyboard(self) -> bool:
        return self.app.pointing and not self.app.outside.abilities.offers_keyboard

    @property
    def _rows(self) -> int:
        below = TOUCH_ROWS if self._paints_keyboard else BUTTON_ROWS * self.app.pointing
        return self.app.bounds.height - below

    def _buttons(self) -> list[Binding]:
        """The commonest things to type, for a player whose keyboard is out of sight."""
        actions: dict[str, Action] = {"More": self._more, "Stop": self._console.stop}
        if self._question and not self._console.has_more:
            actions = {"Yes": partial(self._answer, True), "No": partial(self._answer, False)}
        elif not self._console.has_more:
            actions = {word: partial(self._enter_for_player, word) for word in _COMMON}
        return [Binding((), action, text=word) for word, action in actions.items()]

    def _enter_for_player(self, command: str) -> None:
        self._field.set(command)
        self._enter()

    def bindings(self) -> list[Binding]:
        if self._console.has_more:
            return [Binding(("ESC", "Q"), self._console.stop)]
        if self._question:
            return [
                Binding("Y", partial(self._answer, True)),
                Binding(("N", "ESC"), partial(self._answer, False)),
            ]
        return [
            *self._field.bindings(),
            Binding("ENTER", self._enter),
            Binding("ESC", partial(self._field.set, "")),
            Binding(("UP", "F3"), partial(self._recall, -1), repeats=True),
            Binding("DOWN", partial(self._recall, 1), repeats=True),
        ]

    def on_other_key(self, key: Key) -> None:
        if self._console.has_more:
            self._more()
        elif not self._question:
            self._field.type(key)

    def on_upload(self, name: str, data: bytes) -> None:
        self._question = None
        self._run(partial(self._receive, name.upper(), data))

    def paint(self, canvas: Canvas) -> None:
        canvas.fill(canvas.bounds, "dos")
        if self._console.has_more:
            last, cursor = "-- More --", 10
            canvas.target(canvas.bounds, self._more)
        elif self._question:
            last, cursor = self._question.words, len(self._question.words)
        else:
            last, cursor = _PROMPT + self._field.text, len(_PROMPT) + self._field.at
        width = canvas.bounds.width
        typed = [last[at : at + width] for at in range(0, len(last) + 1, width)]
        earlier = [part for line in self._console.lines for part in folded(line, width)]
        lines = [*earlier, *typed][-self._rows :]
        for y, line in enumerate(lines):
            canvas.text(canvas.bounds.row(y), line, "dos")
        canvas.cells.cursor = (cursor % width, len(lines) - len(typed) + cursor // width)
        canvas.announcement = self._question.words if self._question else self._said
        if self._paints_keyboard:
            paint_touch_keys(canvas, canvas.bounds.below(self._rows), self.app.press)
        elif self.app.pointing:
            paint_buttons(canvas, canvas.bounds.below(self._rows), self._buttons(), "button")

    def _more(self) -> None:
        self._console.show_more(self._rows - 1)

    def _recall(self, step: int) -> None:
        self._recalled = max(0, min(self._recalled + step, len(self._past)))
        self._field.set([*self._past, ""][self._recalled])

    def _enter(self) -> None:
        line = self._field.text
        self._console.say(_PROMPT + line)
        self._field.set("")
        if words := _words(line):
            self._past = [*self._past, line][-_REMEMBERED_COMMANDS:]
            self._recalled = len(self._past)
            self._run(partial(self._command, *words))

    def _answer(self, yes: bool) -> None:
        assert self._question
        question, self._question = self._question, None
        self._console.say(question.words + ("Y" if yes else "N"))
        self._run(question.on_yes if yes else lambda: [question.answer_to_no])

    def _run(self, work: Callable[[], _Output]) -> None:
        def output() -> Iterator[str]:
            try:
                lines = work()
                yield from () if lines is None else chain(lines, [""])
            except RetroError as error:
                yield from (*str(error).split("\n"), "")

        self._console.print(output(), self.app.bounds.width, self._rows - 1)
        self._said = next((line for line in reversed(self._console.lines) if line), "")

    def _command(self, name: str, *words: str) -> _Output:
        if name.removesuffix(".EXE") not in self._commands:
            raise RetroError("Bad command or file name\nType HELP for the commands.")
        command, least, most = self._commands[name.removesuffix(".EXE")]
        if len(words) < least:
            raise RetroError("Required parameter missing\nType HELP for the commands.")
        if len(words) > most:
            raise RetroError(f"Too many parameters - {words[most]}\nType HELP for the commands.")
        return command(*words)

    def _exit(self) -> None:
        """Back to the start menu. A prompt that a link opened has none beneath it yet."""
        if len(self.app.screens) > 1:
            self.close()
        else:
            self.app.replace(self._menu(self.app))

    def _mode(self, mode: str) -> _Output:
        if mode in _WIDTHS:
            self.app.preferences.change(Settings.columns, _WIDTHS[mode])
        elif mode not in _MODES:
            raise RetroError(f"Invalid parameter - {mode}\nTry MODE CO80, MODE CO40 or MODE MONO.")
        if mode in _MODES and (mode != "MONO" or self.app.display.adapter.has_color):
            self.app.preferences.change(Settings.display, _MODES[mode])
        return []

    def _copy(self, source: str, target: str) -> _Output:
        return self._keep(target, self._disk.checked_copy(source, target))

    def _keep(self, name: str, data: bytes) -> _Output:
        def write() -> _Output:
            self._disk.write(name, data)
            self.app.preferences.reload()
            return [name, "        1 File(s) copied"]

        if not self._disk.exists(name):
            return write()
        self._disk.refuse_if_newer(name)
        self._question = _Question(f"Overwrite {name} (Y/N)? ", write)
        return None

    def _require_transfers(self) -> None:
        if not self.app.outside.abilities.transfers_files:
            raise RetroError("That is for a browser. Here, `retro where` names your files' folder.")

    def _export(self, name: str) -> _Output:
        self._require_transfers()
        if "*" in name or "?" in name:
            packed, lines = exported(self.app.files, name)
            self.app.request(Download(ZIP_NAME, packed))
            return lines
        self.app.request(Download(name, self._disk.read(name)))
        return [f"{name} is being downloaded"]

    def _import(self) -> _Output:
        self._require_transfers()
        self.app.request(PickFile())
        return ["Choose a zip, a log, a .HIS, a .SAV or RETRO.CFG"]

    def _receive(self, given_name: str, data: bytes) -> _Output:
        if is_zip(given_name, data):
            return self._receive_zip(ZipImport(self.app.files, given_name, data))
        name = self._disk.checked_upload(given_name, data)
        merge = merge_for(self.app.files, name, data)
        if merge is None:
            return self._keep(name, data)
        if not merge.warning:
            return merge.run()
        self._question = _Question("Go on (Y/N)? ", merge.run)
        return [merge.warning]

    def _receive_zip(self, arrival: ZipImport) -> _Output:
        def take(step: Callable[[], list[str]]) -> list[str]:
            lines = step()
            self.app.preferences.reload()
            return lines

        added = take(arrival.add)
        if not arrival.warnings:
            return added
        replace = partial(take, arrival.replace)
        self._question = _Question("Go on (Y/N)? ", replace, "Yours are left as they were")
        return [*added, "", "The rest of the zip needs a yes:", *arrival.warnings]
