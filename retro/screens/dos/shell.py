"""What each command of the prompt does."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple, TypeAlias

from retro import __version__
from retro.errors import RetroError
from retro.games import GAMES
from retro.screens.common.opening import open_game
from retro.screens.dos import exchange, filing
from retro.screens.dos.command_line import FOLDER, CommandLine, in_folder, parse
from retro.screens.dos.commands import BAD_COMMAND, COMMANDS, summary
from retro.screens.dos.documents import DOCUMENTS, PAGE_WIDTH
from retro.screens.dos.listing import VOLUME, listing
from retro.screens.dos.naming import fitting, listed_files, refusal
from retro.screens.dos.viewing import contents
from retro.screens.framework.app import App
from retro.screens.framework.outside import PickFile
from retro.storage.settings import Settings
from retro.transfer.disk import Disk
from retro.transfer.importing import Import, members_of
from retro.transfer.wildcards import is_pattern

VERSION = f"Retro Solitaire Version {__version__}"
_WIDTHS = {"CO40": 40, "CO80": 80, "40": 40, "80": 80}
_DISPLAYS = {
    "CO40": "cga",
    "CO80": "cga",
    "MONO": "green",
    "GREEN": "green",
    "AMBER": "amber",
    "WHITE": "white",
}
_NOT_COPIED, _NOT_DELETED = "        0 File(s) copied", "        0 File(s) deleted"

# None leaves out the blank line that follows a command's words.
Output: TypeAlias = Iterable[str] | None


class PromptQuestion(NamedTuple):
    """It waits for a line that says yes or no. Any other line leaves it `unanswered`."""

    words: str
    on_yes: Callable[[], list[str]]
    unanswered: str = _NOT_COPIED
    # Without this, a no is the same as no answer.
    on_no: Callable[[], list[str]] | None = None


class Shell:
    """Its methods raise RetroError with the lines to print."""

    def __init__(self, app: App, leave: Callable[[], None], clear: Callable[[], None]) -> None:
        self._app, self._disk = app, Disk(app.files)
        self._leave, self._clear = leave, clear
        self.question: PromptQuestion | None = None

    def run(self, typed: str) -> Output:
        line = parse(typed)
        if line is None:
            return None
        command = COMMANDS.get(line.name)
        if command is None:
            return self._run_program(line)
        if "/?" in line.switches:
            return self._help(line.name)
        command.check(line)
        name = command.usage.split()[0]
        if name == "ECHO":
            return [] if line.words in (["ON"], ["OFF"]) else [typed.strip()[len(name) + 1 :]]
        return self._carry_out(name, line.words, line.switches)

    def _carry_out(self, name: str, words: list[str], switches: list[str]) -> Output:
        app, disk, now = self._app, self._disk, self._app.outside.now()
        if name in ("DATE", "TIME") and words:
            raise RetroError(f"The {name.lower()} is your computer's, and can't be set here")
        paths = [in_folder(word) for word in words]
        first = paths[0] if paths else ""
        actions: dict[str, Callable[[], Output]] = {
            "DIR": lambda: listing(disk, first, app.bounds.width if "/W" in switches else None),
            "TYPE": partial(self._type, first),
            "COPY": lambda: self._do(filing.copy(disk, *paths)),
            "REN": lambda: self._do(filing.rename(disk, *paths)),
            "DEL": lambda: self._do(filing.delete(disk, first), _NOT_DELETED),
            "UNDELETE": lambda: self._do(filing.undelete(disk, first)),
            "MODE": partial(self._mode, first),
            "EXPORT": partial(self._export, first),
            "IMPORT": partial(self._import, first, "/F" in switches),
            "HELP": partial(self._help, first),
            "MENU": self._leave,
            "CLS": self._clear,
            "DATE": lambda: [f"Current date is {now:%a} {now.month:2}-{now:%d-%Y}"],
            "TIME": lambda: [f"Current time is {now.hour:2}:{f'{now:%M:%S.%f}'[:8]}"],
            "VER": lambda: ["", VERSION],
            "VOL": lambda: ["", VOLUME],
            "CD": lambda: ["Invalid directory"] if first else [] if words else [FOLDER],
        }
        return actions[name]()

    def answer(self, typed: str) -> Output:
        """A line that is neither yes nor no is the player's next command."""
        assert self.question
        question, word = self.question, typed.strip().upper()
        if not word:
            return None
        self.question = None
        if word in ("Y", "YES"):
            return self._with_new_settings(question.on_yes)
        if word in ("N", "NO"):
            return question.on_no() if question.on_no else [question.unanswered]
        return self._run_after(question.unanswered, typed)

    def _run_after(self, line: str, typed: str) -> Iterator[str]:
        yield from (line, "")
        yield from self.run(typed) or ()

    def dismiss(self) -> Output:
        assert self.question
        question, self.question = self.question, None
        return [question.unanswered]

    def _do(self, job: filing.Job, answer_to_no: str = _NOT_COPIED) -> Output:
        if not job.question:
            return self._with_new_settings(job.run)
        self.question = PromptQuestion(job.question, job.run, answer_to_no)
        return None

    def _with_new_settings(self, work: Callable[[], list[str]]) -> list[str]:
        """Any change to the files may have been to RETRO.CFG."""
        try:
            return work()
        finally:
            self._app.preferences.reload()

    def _run_program(self, line: CommandLine) -> Output:
        name = in_folder(line.name)
        if not name:  # C: is the drive that it is on.
            return []
        # As in DOS, only eight letters of a name count: ACCORDION runs ACCORDIO.EXE.
        short = re.sub(r"^(\w{8})\w+", r"\1", name)
        named = [] if is_pattern(name) else fitting(short, DOCUMENTS)
        if game := next(filter(None, (DOCUMENTS[each].starts for each in named)), None):
            if "/?" in line.switches:
                return [f"{name} plays {game.title}. Press ? there for its rules."]
            if extra := [*line.words, *line.switches]:
                raise RetroError(f"Too many parameters - {extra[0]}\nType it as {name}")
            open_game(self._app, game)
            return None
        for file in [] if is_pattern(name) else named or self._disk.matching(name):
            raise RetroError(f"Bad command or file name\n{file} is not a program. TYPE shows it.")
        raise RetroError(BAD_COMMAND)

    def _help(self, name: str) -> Output:
        bounds = self._app.bounds
        if not name:
            return summary([name.upper() for name in GAMES], bounds.narrow)
        if name in COMMANDS:
            return COMMANDS[name].help(bounds.width)
        return self._run_program(CommandLine(name, [], ["/?"]))

    def _type(self, pattern: str) -> Iterator[str]:
        names = listed_files(self._disk, pattern)
        # A program has nothing to show, so TYPE GOLF is GOLF.DOC.
        names = [name for name in names if not name.endswith(".EXE")] or names
        if not names:
            raise refusal(self._disk, pattern)
        width = min(PAGE_WIDTH, self._app.bounds.width)
        for name in names:
            if len(names) > 1 or is_pattern(pattern):
                yield from ("", name, "")
            if name in DOCUMENTS:
                yield from DOCUMENTS[name].lines(width)
            else:
                yield from contents(name, self._disk.read(name), self._app.bounds.narrow)

    def _mode(self, mode: str) -> Output:
        app = self._app
        if mode in _WIDTHS:
            app.preferences.change(Settings.columns, _WIDTHS[mode])
        elif mode not in _DISPLAYS:
            raise RetroError(f"Invalid parameter - {mode}\nTry MODE CO80, MODE CO40 or MODE MONO.")
        if mode in _DISPLAYS and (mode != "MONO" or app.display.adapter.has_color):
            app.preferences.change(Settings.display, _DISPLAYS[mode])
        if _WIDTHS.get(mode) == 80 and app.bounds.narrow:
            return ["There is no room for 80 columns. Turn the screen sideways, or widen it."]
        return []

    def _export(self, name: str) -> Output:
        if not self._app.outside.abilities.transfers_files:
            return exchange.export_to_folder(self._disk, name)
        return exchange.download(self._app, self._disk, name)

    def _import(self, word: str, folder: bool) -> Output:
        disk, in_browser = self._disk, self._app.outside.abilities.transfers_files
        if folder and not in_browser:
            raise RetroError(
                "Only a browser asks for a folder. Use `retro import FOLDER` in a shell."
            )
        if folder:
            self._app.request(PickFile(folder=True))
            return ["Choose the folder that has your files"]
        # A browser's zips are on the device, where only the player can reach them.
        if in_browser and exchange.means_zips(word):
            self._app.request(PickFile())
            return ["Choose a zip, or any of your files.", "For a folder, type IMPORT /F."]
        return self._take_in(exchange.read_import(disk, exchange.to_import(disk, word)))

    def receive(self, name: str, data: bytes) -> Output:
        self.question = None
        members = members_of(name, data, self._app.outside.now())
        return self._take_in(Import(self._app.files, name, members))

    def _take_in(self, arrival: Import) -> Output:
        if not arrival.doubt:
            return self._add(arrival, same_device=False)
        same, other = (partial(self._add, arrival, answer) for answer in (True, False))
        words = "Are they from the same device (Y/N)? "
        self.question = PromptQuestion(words, same, "Nothing was imported", on_no=other)
        return [arrival.doubt]

    def _add(self, arrival: Import, same_device: bool) -> list[str]:
        lines = [*self._with_new_settings(partial(arrival.add, same_device)), *arrival.troubles]
        if not arrival.warnings:
            return lines
        replace = arrival.replace_and_report
        self.question = PromptQuestion("Go on (Y/N)? ", replace, "Yours are left as they were")
        return [*lines, "", "One step is left:", *arrival.warnings] if lines else arrival.warnings
