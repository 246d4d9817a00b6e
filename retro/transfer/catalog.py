"""The player's binary files, and whether some bytes are fit to go under a name."""

from typing import Any

from retro.engine.solitude.log import Log, parse_log
from retro.errors import RetroError
from retro.games import GAMES, Game
from retro.storage.book.contents import BookFiles
from retro.storage.book.earlier.reader import OLD_FILES
from retro.storage.formats import Format
from retro.storage.kept_looks import KEPT_LOOKS
from retro.storage.names import is_player_file
from retro.storage.settings import SETTINGS_FILE
from retro.storage.store import MAX_FILE_BYTES, DamagedError, NewerVersionError, TooLargeError

_BOOKS = [(game, file) for game in GAMES.values() for file in BookFiles.named(game.stem).all]
_OLD_BOOKS = [
    (game, file)
    for game in GAMES.values()
    if game.stem in OLD_FILES
    for file in OLD_FILES[game.stem].all
]
# By a file's name, the game that it has the games of: today, and in the earlier releases.
BOOKS: dict[str, Game] = {file.name: game for game, file in _BOOKS}
OLD_BOOKS: dict[str, Game] = {file.name: game for game, file in _OLD_BOOKS}
SCORE_TABLES = {table.file.name: table for game in GAMES.values() for table in game.score_tables}
_FORMATS: tuple[Format[Any], ...] = (
    *(SETTINGS_FILE, KEPT_LOOKS),
    *(table.file for table in SCORE_TABLES.values()),
    *(file for _, file in _BOOKS),
    *(file for _, file in _OLD_BOOKS),
)
FORMATS = {file.name: file for file in _FORMATS}


def format_of(data: bytes, name: str = "") -> Format[Any] | None:
    """The format that these bytes are a sound file of. Their `name` only decides among several."""
    for file in sorted(_FORMATS, key=lambda file: file.name != name):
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


def name_for_upload(name: str, data: bytes) -> str:
    """The name to keep one file under. Browsers and mail rename files, so content decides."""
    check_size(name, data)
    if file := format_of(data, name):
        return file.name
    if not name.endswith((".LOG", ".TXT", ".EML")):
        check(name, data)
    log = checked_log(name, data)
    if name.endswith(".LOG") and is_player_file(name):
        return name
    return log.file_name if log.won else "IMPORTED.LOG"
