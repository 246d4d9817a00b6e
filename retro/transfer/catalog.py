"""The player's binary files, and whether some bytes are fit to go under a name."""

from typing import Any

from retro.engine.solitude.log import Log, parse_log
from retro.errors import RetroError
from retro.games import GAMES
from retro.storage.formats import Format
from retro.storage.kept_looks import KEPT_LOOKS
from retro.storage.settings import SETTINGS_FILE
from retro.storage.store import MAX_FILE_BYTES, DamagedError, NewerVersionError, TooLargeError

FORMATS: dict[str, Format[Any]] = {
    file.name: file for game in GAMES.values() for file in (SETTINGS_FILE, KEPT_LOOKS, *game.files)
}


def format_of(data: bytes) -> Format[Any] | None:
    """The format that these bytes are a sound file of, whatever they are called."""
    for file in FORMATS.values():
        try:
            file.decode(data)
        except (DamagedError, NewerVersionError):
            continue
        return file
    return None


def check_size(name: str, data: bytes) -> None:
    if len(data) > MAX_FILE_BYTES:
        raise RetroError(f"{name} {TooLargeError()}")


def checked_log(name: str, data: bytes) -> Log:
    try:
        return parse_log(data)
    except RetroError as error:
        raise RetroError(f"{name}: {error}") from None


def check(name: str, data: bytes) -> None:
    """Raise a RetroError that names the file, unless the program could use these bytes."""
    check_size(name, data)
    if name.endswith(".LOG"):
        checked_log(name, data)
    elif name in FORMATS:
        try:
            FORMATS[name].decode(data)
        except RetroError as error:
            raise RetroError(f"That can't be {name}: it {error}") from None
    elif format_of(data) is None:
        raise RetroError(f"{name} is damaged, or is not one of this program's files")
