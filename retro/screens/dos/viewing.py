"""TYPE: text as it is, high scores as a table, and anything else in words."""

from typing import Any

from retro.engine.text import text_lines
from retro.errors import RetroError
from retro.prose import counted
from retro.storage.formats import Format
from retro.storage.kept_looks import KEPT_LOOKS, kept_in, paintings_in
from retro.storage.settings import SETTINGS_FILE
from retro.textmode import cp437
from retro.transfer import catalog

_CONTROLS_AS_GLYPHS = {code: cp437.GLYPHS[code] for code in (*range(1, 32), 0x7F)}


def _described(file: Format[Any], value: Any) -> str:
    if file is SETTINGS_FILE:
        return f"your settings, {len(value)} of them changed in Setup or the menus"
    if file is KEPT_LOOKS:
        looks, paintings = len(kept_in(value)), len(paintings_in(value))
        return f"{counted(looks, 'look')} and {counted(paintings, 'painting')} from the card studio"
    if file is catalog.JOINED_COPIES:
        return "a note of which copies of your files have been joined in"
    if game := catalog.OLD_BOOKS.get(file.name):
        return f"what an earlier version saved of {game.title}"
    title = catalog.BOOKS[file.name].title
    if value.saved_games:
        return counted(len(value.saved_games), f"{title} game")
    return f"the results that {title}'s statistics come from"


def contents(name: str, data: bytes, narrow: bool) -> list[str]:
    """A copy is known by what is in it, whatever its name."""
    if file := catalog.format_of(data):
        if table := catalog.SCORE_TABLES.get(file.name):
            return table.lines(file.decode(data), short=narrow)
        return [f"{name} is not text. It holds {_described(file, file.decode(data))}."]
    if name in catalog.FORMATS:
        try:
            catalog.FORMATS[name].decode(data)
        except RetroError as error:
            return [f"{name} {error}."]
    lines = text_lines(data)
    if name.endswith(".LOG") or all(line.expandtabs().isprintable() for line in lines):
        return [line.translate(_CONTROLS_AS_GLYPHS) for line in lines]
    size = counted(len(data), "byte")
    return [f"{name} is not text, nor a sound file of this program's. It has {size}."]
