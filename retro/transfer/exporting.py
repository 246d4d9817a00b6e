"""The player's files, packed as a backup or to go to another device."""

from collections.abc import Sequence
from typing import NamedTuple

from retro.errors import RetroError
from retro.storage.files import Files
from retro.storage.formats import Fields
from retro.storage.memory import MemoryStore
from retro.storage.names import is_player_file
from retro.storage.settings import SETTINGS_FILE
from retro.storage.store import DamagedError, NewerVersionError, StoreError
from retro.transfer import catalog
from retro.transfer.disk import Disk
from retro.transfer.importing import Import
from retro.transfer.looks import keep_painting_of
from retro.transfer.members import Member
from retro.transfer.mending import mend
from retro.transfer.wildcards import matches
from retro.transfer.zips import MAX_ZIP_BYTES, MOST_MEMBERS, names_in, pack, unpack

ZIP_NAME = "RETRO.ZIP"
# A book's spare files are made again from its others, so a zip has no need of them.
_LEFT_BEHIND = {*catalog.SPARES, catalog.JOINED_COPIES.name}


class NothingFitsError(RetroError):
    """No file that a zip would take has such a name."""


class Export(NamedTuple):
    data: bytes
    files: int
    # One file that can't be read doesn't hold back the rest.
    troubles: list[str]


class Earlier(NamedTuple):
    """The file that already has the zip's name."""

    name: str
    data: bytes


def exported(files: Files, pattern: str = "*.*", earlier: Earlier | None = None) -> Export:
    """With what has not been saved yet, and with all that an `earlier` zip had.

    Raises RetroError if there is nothing to pack, or more than an import would take.
    """
    troubles: list[str] = []
    # A book with a damaged file is mended from its spares, so first note which those are.
    _members(files, pattern, {}, troubles)
    mend(files)
    members = _members(files, pattern, files.unsaved_bytes(), troubles)
    if troubles and not members:
        raise RetroError(troubles[0])
    if not members:
        for spare in sorted({*Disk(files).matching(pattern)} & {*catalog.SPARES}):
            raise RetroError(f"{spare} is made again from your other files, so no zip needs it.")
        raise NothingFitsError(f"File not found - {pattern}")
    if earlier and earlier.data:
        try:
            members = _with_earlier(members, _backed_up(earlier.data))
        except RetroError as error:
            raise RetroError(
                f"{earlier.name} {error}, so it is left alone. Use another name."
            ) from None
    if len(members) > MOST_MEMBERS or sum(len(each.data) for each in members) > MAX_ZIP_BYTES:
        raise RetroError(
            f"An import takes {MOST_MEMBERS:,} files and {MAX_ZIP_BYTES // 10**6} MB at most. "
            "Move some .LOG or .BAK files away first."
        )
    return Export(pack(members), len(members), list(dict.fromkeys(troubles)))


def _members(
    files: Files, pattern: str, unsaved: dict[str, bytes], troubles: list[str]
) -> list[Member]:
    disk, members = Disk(files), []
    names = {name for name in unsaved if matches(name, pattern)}
    try:
        names.update(disk.matching(pattern))
    except StoreError as error:
        troubles.append(f"Can't read your files: {error}")
    for name in sorted(names - _LEFT_BEHIND):
        try:
            if name in unsaved:
                members.append(Member(name, unsaved[name], files.now()))
            elif entry := disk.describe(name):
                members.append(Member(name, _undamaged(name, disk.read(name)), entry.modified))
        except RetroError as error:
            troubles.append(str(error))
    return members


def _undamaged(name: str, data: bytes) -> bytes:
    try:
        if name in catalog.FORMATS:
            catalog.FORMATS[name].decode(data)
    except DamagedError as error:
        raise RetroError(f"Can't read {name}: it {error}") from None
    except NewerVersionError:
        pass  # It is of use to that version.
    return data


def _is_sound(member: Member) -> bool:
    try:
        catalog.check(member.name, member.data)
    except RetroError:
        return False
    return True


def _backed_up(data: bytes) -> list[Member]:
    """The files of a zip that an export could have made. An error reads on from the zip's name."""
    plain = all(is_player_file(name.upper()) for name in names_in(data))
    members = unpack(data) if plain else []
    if not any(map(_is_sound, members)):
        raise RetroError("is not one of this program's backups")
    for name, contents, *_ in members:
        if name in catalog.FORMATS and catalog.is_newer(name, contents):
            raise NewerVersionError
    return members


def _with_earlier(members: Sequence[Member], earlier: Sequence[Member]) -> list[Member]:
    """Games, scores and looks are joined. Any other file gives way to a sound new one."""
    ours = {member.name: member for member in members}
    joinable = [each for each in earlier if catalog.can_be_joined(each.name) and _is_sound(each)]
    for old in earlier:
        new = ours.get(old.name)
        if new is None or (old not in joinable and _is_sound(old) and not _is_sound(new)):
            ours[old.name] = old
    store = MemoryStore({name: member.data for name, member in ours.items()})
    store.modified = {name: member.modified for name, member in ours.items()}
    files = Files(store)
    for old in earlier:
        if old.name == SETTINGS_FILE.name and _is_sound(old):
            _add_settings(files, SETTINGS_FILE.decode(old.data))
    if joinable:
        _join(files, joinable)
    return [
        Member(name, store[name], store.modified[name])
        for name in store.names()
        if name not in _LEFT_BEHIND
    ]


def _add_settings(files: Files, old: Fields) -> None:
    new = files.load(SETTINGS_FILE)
    if new.get("painted_back", old.get("painted_back")) != old.get("painted_back"):
        keep_painting_of(files, old)
    if old.keys() - new.keys():
        files.update(SETTINGS_FILE, lambda fields: Fields(old | fields))


def _join(files: Files, members: Sequence[Member]) -> None:
    arrival = Import(files, "", members)
    if arrival.doubt:
        raise RetroError("has old totals that may be another device's")
    arrival.add()
    arrival.replace()
    if arrival.troubles:
        raise RetroError("has games that can't be joined to yours")
