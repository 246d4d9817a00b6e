"""Which names are the player's files, and whether some bytes are fit to go under one."""

import re
from typing import Any

from retro.engine.solitude.log import Log, parse_log
from retro.errors import RetroError
from retro.storage.formats import Format
from retro.storage.golf_games import CHOSEN_DEAL, ORDINARY_GAME
from retro.storage.golf_records import GOLF_RECORDS
from retro.storage.high_scores import HIGH_SCORE_FILES
from retro.storage.settings import SETTINGS_FILE
from retro.storage.solitude_games import SOLITUDE_GAME
from retro.storage.solitude_records import SOLITUDE_RECORDS
from retro.storage.store import (
    MAX_FILE_BYTES,
    DamagedError,
    NewerVersionError,
    Store,
    TooLargeError,
)

EXTENSIONS = ("CFG", "HIS", "SAV", "LOG", "BAK", "BAD")
# In a checkout the program's source shares the folder, so only these names can be reached.
_PLAYER_FILE = re.compile(rf"\w[\w ().,'#+-]{{0,59}}\.(?:{'|'.join(EXTENSIONS)})")
_WINDOWS_DEVICE = re.compile(r"(?:CON|PRN|AUX|NUL|COM[\d¹²³]|LPT[\d¹²³]) *\.")

_ALL_FORMATS: tuple[Format[Any], ...] = (
    *(SETTINGS_FILE, ORDINARY_GAME, CHOSEN_DEAL, GOLF_RECORDS, SOLITUDE_GAME, SOLITUDE_RECORDS),
    *HIGH_SCORE_FILES.values(),
)
FORMATS = {file.name: file for file in _ALL_FORMATS}


def is_player_file(name: str) -> bool:
    return bool(_PLAYER_FILE.fullmatch(name)) and not _WINDOWS_DEVICE.match(name)


def player_files(store: Store) -> list[str]:
    return [name for name in store.names() if is_player_file(name)]


def format_of(data: bytes) -> Format[Any] | None:
    """The format that these bytes are a sound file of, whatever they are called."""
    for file in _ALL_FORMATS:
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
