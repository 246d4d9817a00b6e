"""A typed line, taken apart as DOS does it."""

import re
from typing import NamedTuple

from retro.errors import RetroError

FOLDER = r"C:\GAMES"
# The ways to spell the one folder that there is, before a name or alone.
_HERE = r"(?:C:)?(?:\\GAMES(?:\\|$))?(?:\.(?:\\|$))?"


class CommandLine(NamedTuple):
    name: str
    words: list[str]
    switches: list[str]


def parse(line: str) -> CommandLine | None:
    """Quotes keep a name's spaces. A switch, a path or a wildcard needs no space before it."""
    line = re.sub(r"\|\s*MORE\s*$", "", line.upper())
    line = re.sub(r"^\s*(CD|CHDIR|DIR|ECHO|MORE)\b(?=\.|\s*<)(?:\s*<)?", r"\1 ", line)
    line = re.sub(r"^\s*([A-Z]+)(?=\*|\.?\\)", r"\1 ", line)
    pieces = re.findall(r'"[^"]+"?|/[^\s/]*|[^\s/]+', line)
    if any(re.search("[<>|]", piece) for piece in pieces):
        raise RetroError("Output can't be sent to a file or a program here")
    words = [piece.replace('"', "").strip() for piece in pieces if piece[0] != "/"]
    switches = [piece for piece in pieces if piece[0] == "/"]
    return CommandLine(words[0] if words else "HELP", words[1:], switches) if pieces else None


def in_folder(path: str) -> str:
    """The name without its folder, which is empty for the folder itself."""
    if re.match("[ABD-Z]:", path):
        raise RetroError(f"Invalid drive specification\nThe only drive is C:, not {path[:2]}")
    name = re.sub(f"^{_HERE}", "", path)
    if "\\" in name or name.startswith(".."):
        raise RetroError(f"Invalid directory\nThe prompt reaches {FOLDER} and nothing else.")
    return name
