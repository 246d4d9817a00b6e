"""The prompt's commands: how each is typed, and what HELP says of it."""

from textwrap import wrap
from typing import NamedTuple

from retro.errors import RetroError
from retro.screens.dos.command_line import CommandLine

_TYPE_HELP = "Type HELP for the commands."


class Command(NamedTuple):
    """In its `usage`, what is in brackets may be left out. One with no `brief` is not listed."""

    usage: str
    brief: str
    more: str = ""
    aliases: tuple[str, ...] = ()
    # Switches that are taken without being mentioned, as they change nothing here.
    idle_switches: tuple[str, ...] = ()

    def help(self, width: int) -> list[str]:
        return [self.usage, "", *wrap(f"{self.brief} {self.more}".strip(), width - 1)]

    def check(self, line: CommandLine) -> None:
        parts = self.usage.split()[1:]
        wanted = [part for part in parts if not part.startswith("[/")]
        for switch in line.switches:
            if f"[{switch}]" not in parts and switch not in self.idle_switches:
                raise RetroError(f"Invalid switch - {switch}\nType it as {self.usage}")
        if len(line.words) < sum(part[0] != "[" for part in wanted):
            raise RetroError(f"Required parameter missing\nType it as {self.usage}")
        if len(line.words) > len(wanted) and "..." not in self.usage:
            extra = line.words[len(wanted)]
            raise RetroError(f"Too many parameters - {extra}\nType it as {self.usage}")


_WILDCARDS = "In a name, * stands for any letters and ? for one, and the extension can be left out."
_COMMANDS = (
    Command(
        "DIR [pattern] [/W] [/P]",
        "List the files.",
        f"{_WILDCARDS} DIR HAR*.LOG lists the Hard games won. /W shows only the names. "
        "A long list always waits after each page.",
    ),
    Command(
        "TYPE file",
        "Show a file. Try TYPE README.DOC.",
        "Text comes a page at a time, and Esc stops it. A .HIS file is shown as a table.",
        ("MORE",),
    ),
    Command(
        "COPY from [to]",
        "Keep a file under another name.",
        f"It asks before it replaces one. {_WILDCARDS} COPY *.HIS *.BAK backs up your high scores.",
        idle_switches=("/V", "/B"),
    ),
    Command("REN from to", "Rename a file.", _WILDCARDS, ("RENAME",)),
    Command(
        "DEL file",
        "Delete a file, after asking.",
        f"{_WILDCARDS} UNDELETE takes back the last DEL.",
        ("ERASE",),
        ("/P",),
    ),
    Command(
        "UNDELETE [file]",
        "Take back the last DEL.",
        "All of its files come back, or those that you name.",
    ),
    Command(
        "MODE display",
        "CO80, CO40, MONO, GREEN, AMBER, WHITE.",
        "CO80 and CO40 are color, in eighty or forty columns. 80 and 40 change only the width.",
    ),
    Command(
        "EXPORT [file]",
        "Pack your files into a zip.",
        "EXPORT *.* makes RETRO.ZIP of them all, and EXPORT MINE makes MINE.ZIP. "
        "A browser downloads it, or any one file that you name.",
    ),
    Command(
        "IMPORT [file] [/F]",
        "Join a zip's games to yours.",
        "It is checked first, and asks before it replaces anything. A browser asks which files, "
        "or with /F which folder. "
        "Elsewhere, name a zip that is among your files, or drop one on the window.",
    ),
    Command(
        "HELP [command]", "Show this list, or one command.", "/? after a command does too.", ("?",)
    ),
    Command("MENU", "Go to the start menu.", aliases=("EXIT",)),
    Command("DATE [date]", "", "Show today's date."),
    Command("TIME [time]", "", "Show the time."),
    Command("CLS", "", "Clear the screen."),
    Command("VER", "", "Show the version."),
    Command("VOL [drive]", "", "Show the disk's name."),
    Command("CD [folder]", "", "Show the folder's name. There is only one.", ("CHDIR",)),
    Command("ECHO [words...]", "", "Say those words."),
)
COMMANDS = {
    name: command for command in _COMMANDS for name in (command.usage.split()[0], *command.aliases)
}
BAD_COMMAND = f"Bad command or file name\n{_TYPE_HELP}"


def summary(programs: list[str], narrow: bool) -> list[str]:
    games = f"To play, type {', '.join(programs[:-1])} or {programs[-1]}."
    rows = [(command.usage, command.brief) for command in _COMMANDS if command.brief]
    others = ", ".join(command.usage.split()[0] for command in _COMMANDS if not command.brief)
    if narrow:
        listed = [line for usage, brief in rows for line in (usage, f"  {brief}")]
    else:
        listed = [f"{usage:<25}{brief}" for usage, brief in rows]
    return [games, *listed, f"Also {others} and EXIT."]
