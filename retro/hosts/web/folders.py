"""A folder that the player has picked or dropped."""

from collections.abc import Iterable
from datetime import datetime
from typing import Protocol

# A file can have any date, and not every one can be worked with.
_LAST_SECOND = 2**32


class Upload(Protocol):
    def to_bytes(self) -> bytes: ...


class FolderFile(Protocol):
    path: str
    data: Upload
    # When it was last changed, since 1970.
    milliseconds: float


def as_zip(files: Iterable[FolderFile]) -> bytes:
    """A folder is imported as the zip of it would be, within the same limits."""
    from retro.transfer.members import Member
    from retro.transfer.zips import pack  # zipfile is slow to import.

    def member(file: FolderFile) -> Member:
        seconds = min(max(file.milliseconds / 1000, 0), _LAST_SECOND)
        path = file.path.encode(errors="replace").decode()
        return Member(path, file.data.to_bytes(), datetime.fromtimestamp(seconds))

    return pack(map(member, files))
