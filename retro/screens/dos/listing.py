"""DIR, as DOS 3.3 prints it."""

from collections.abc import Iterator
from datetime import datetime

from retro.screens.dos.command_line import FOLDER
from retro.screens.dos.documents import DOCUMENTS
from retro.screens.dos.naming import listed_files, zips
from retro.storage.store import FileEntry
from retro.transfer.disk import Disk
from retro.transfer.wildcards import split

VOLUME = " Volume in drive C is RETRO"
_WIDE_COLUMN = 16


def _padded(name: str) -> str:
    return "{:<8} {:<3}".format(*split(name))


def _moment(at: datetime) -> str:
    return f"{at.month:2}-{at:%d-%y}  {at.hour % 12 or 12:2}:{at:%M}{'ap'[at.hour >= 12]}"


def _row(name: str, entry: FileEntry) -> str:
    """A name that is too long for DOS takes its room from the size."""
    size = str(entry.size).rjust(20 - len(_padded(name)))
    return f"{_padded(name)} {size}  {_moment(entry.modified)}"


def _side_by_side(names: list[str], width: int) -> Iterator[str]:
    line = ""
    for name in map(_padded, names):
        if line and len(line + name) > width:
            yield line.rstrip()
            line = ""
        line += name + " " * (_WIDE_COLUMN - len(name) % _WIDE_COLUMN)
    yield line.rstrip()


def listing(disk: Disk, pattern: str, across: int | None) -> Iterator[str]:
    """With a width to go `across`, it has only the names."""
    names = [*listed_files(disk, pattern), *sorted(zips(disk, pattern))]
    yield from ("", VOLUME, f" Directory of  {FOLDER}", "")
    if not names:
        yield "File not found"
        return
    if across:
        yield from _side_by_side(names, across)
    for name in () if across else names:
        if entry := DOCUMENTS[name].entry if name in DOCUMENTS else disk.describe(name):
            yield _row(name, entry)
    yield f"{len(names):9} File(s) {disk.bytes_free():9} bytes free"
