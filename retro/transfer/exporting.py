"""The player's files, packed to go to another device."""

from typing import NamedTuple

from retro.errors import RetroError
from retro.storage.files import Files
from retro.transfer.disk import Disk
from retro.transfer.zips import MAX_ZIP_BYTES, MOST_MEMBERS, Member, pack

ZIP_NAME = "RETRO.ZIP"


class Export(NamedTuple):
    data: bytes
    files: int
    # One file that can't be read doesn't hold back the rest.
    troubles: list[str]


def exported(files: Files, pattern: str = "*.*") -> Export:
    """Raises RetroError if there is nothing to pack, or more than an import would take."""
    disk, members, troubles = Disk(files), [], []
    for name in disk.matching(pattern):
        try:
            if entry := disk.describe(name):
                members.append(Member(name, disk.read(name), entry.modified))
        except RetroError as error:
            troubles.append(str(error))
    if not members:
        raise RetroError(troubles[0] if troubles else f"File not found - {pattern}")
    if len(members) > MOST_MEMBERS or sum(len(each.data) for each in members) > MAX_ZIP_BYTES:
        raise RetroError(
            f"An import takes {MOST_MEMBERS:,} files and {MAX_ZIP_BYTES // 10**6} MB at most. "
            "Move some .LOG or .BAK files away first."
        )
    return Export(pack(members), len(members), troubles)
