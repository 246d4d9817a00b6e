"""The player's binary files, and whether some bytes are fit to go under a name."""

import re
from typing import Any

from retro.engine.solitude.log import Log, parse_log
from retro.errors import RetroError
from retro.games import GAMES, Game
from retro.storage.book.contents import BookFiles
from retro.storage.book.earlier.reader import OLD_FILES
from retro.storage.formats import Fields, Format
from retro.storage.kept_looks import KEPT_LOOKS
from retro.storage.names import is_player_file, may_be_a_copy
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
SCORED_GAMES = {table.file.name: game for game in GAMES.values() for table in game.score_tables}
SCORE_TABLES = {table.file.name: table for game in GAMES.values() for table in game.score_tables}
RECENT_FILES = {BookFiles.named(game.stem).recent.name for game in GAMES.values()}
SPARES = {file.name for game in GAMES.values() for file in BookFiles.named(game.stem).spares}
# The copies in this folder that have been joined in. It says nothing about any other folder.
JOINED_COPIES = Format("JOINED.SAV", b"RSOLJND\x1a", Fields(), Fields.parse, Fields.dump)
_FORMATS: tuple[Format[Any], ...] = (
    *(SETTINGS_FILE, KEPT_LOOKS, JOINED_COPIES),
    *(table.file for table in SCORE_TABLES.values()),
    *(file for _, file in _BOOKS),
    *(file for _, file in _OLD_BOOKS),
)
FORMATS = {file.name: file for file in _FORMATS}


def format_of(data: bytes, name: str = "") -> Format[Any] | None:
    """The format that these bytes are a sound file of. Their `name` only decides among several."""
    alike = (file for file in _FORMATS if data.startswith(file.magic))
    for file in sorted(alike, key=lambda file: (file.name != name, file.name[:-4] not in name)):
        try:
            file.decode(data)
        except (DamagedError, NewerVersionError):
            continue
        return file
    return None


def holds_games(name: str) -> bool:
    return name in BOOKS or name in OLD_BOOKS


def can_be_joined(name: str) -> bool:
    return holds_games(name) or name in SCORE_TABLES or name == KEPT_LOOKS.name


def own_name(name: str, data: bytes) -> str:
    """A copy of games, scores or looks stands for the file that it is a copy of."""
    file = format_of(data, name) if name not in FORMATS and may_be_a_copy(name) else None
    return file.name if file and can_be_joined(file.name) else name


def is_newer(name: str, data: bytes) -> bool:
    """Whether these bytes are one of the FORMATS, as a later version writes it."""
    try:
        FORMATS[name].decode(data)
    except RetroError as error:
        return isinstance(error, NewerVersionError)
    return False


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


def check_put_aside(name: str, data: bytes) -> None:
    """As `check`, for a .BAK or a .BAD, which may be damaged. Other programs use those endings."""
    stem = re.sub(r"(-\d+)*\.BA[KD]$", "", name)
    is_ours = any(own.partition(".")[0] == stem for own in FORMATS)
    if not is_ours and not any(data.startswith(file.magic) for file in _FORMATS):
        try:
            parse_log(data)
        except RetroError:
            raise RetroError(f"{name} is not one of this program's files") from None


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
