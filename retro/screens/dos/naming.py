"""How every command reads a name.

It may have wildcards, and a part that is left out can be anything: GOLF1 is GOLF1.*, and .HIS is
*.HIS. A command then takes all that fit, of the files that it can work on.
"""

from collections.abc import Iterable

from retro.errors import RetroError
from retro.screens.dos.documents import DOCUMENTS
from retro.storage.names import is_zip_name
from retro.transfer.disk import Disk
from retro.transfer.wildcards import matches

_MOST_AT_ONCE = 500


def fitting(word: str, names: Iterable[str]) -> list[str]:
    return [name for name in names if matches(name, word)]


def listed_files(disk: Disk, word: str) -> list[str]:
    """Those that came on the disk, and the player's own."""
    return [*fitting(word, DOCUMENTS), *disk.matching(word)]


def zips(disk: Disk, word: str) -> list[str]:
    """DIR lists them and IMPORT reads them. Nothing deletes one, as it may be the only backup."""
    return fitting(word, filter(is_zip_name, disk.files.store.names()))


def refusal(disk: Disk, word: str) -> RetroError:
    """Why a command finds no file of the player's own."""
    for given in fitting(word, DOCUMENTS):
        return RetroError(f"Access denied\n{given} is part of the program, not one of your files.")
    for backup in zips(disk, word):
        return RetroError(f"Access denied\n{backup} is a backup, for IMPORT and EXPORT only.")
    return disk.not_found(word)


def own_files(disk: Disk, word: str) -> list[str]:
    """Raises RetroError if there is none, or if there are too many to change at once."""
    names = disk.matching(word)
    if len(names) > _MOST_AT_ONCE:
        raise RetroError(f"That is {len(names):,} files. Take {_MOST_AT_ONCE} or fewer at a time.")
    if not names:
        raise refusal(disk, word)
    return names
