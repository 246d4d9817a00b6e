"""Where EXPORT's zip goes, and where IMPORT's comes from.

A browser downloads and uploads. Elsewhere the prompt reaches only the player's own folder, so
that is where a zip is put and looked for.
"""

from retro.errors import RetroError
from retro.prose import counted
from retro.screens.dos.documents import DOCUMENTS
from retro.screens.dos.naming import own_files, refusal, zips
from retro.screens.framework.app import App
from retro.screens.framework.outside import Download
from retro.storage.names import is_player_file, is_zip_name
from retro.storage.store import DamagedError, StoreError
from retro.transfer.disk import Disk
from retro.transfer.exporting import ZIP_NAME, Earlier, Export, NothingFitsError, exported
from retro.transfer.importing import NOT_IMPORTED, Import, few, members_of
from retro.transfer.members import Member
from retro.transfer.wildcards import is_pattern, matches, split
from retro.transfer.zips import MAX_ZIP_BYTES


def _name_and_pattern(word: str) -> tuple[str, str]:
    """The word names the zip, or else the files that go in it. MINE is MINE.ZIP, as in IMPORT."""
    name = word if "." in word or is_pattern(word) or not word else f"{word}.ZIP"
    if not name.endswith(".ZIP"):
        return ZIP_NAME, word or "*.*"
    if not is_zip_name(name):
        raise RetroError(f"Invalid file name - {name}. Try a name like MINE.ZIP")
    return name, "*.*"


def _exported(disk: Disk, pattern: str, earlier: Earlier | None = None) -> Export:
    try:
        return exported(disk.files, pattern, earlier)
    except NothingFitsError:
        if pattern == "*.*":
            raise
        for backup in zips(disk, pattern):
            raise RetroError(f"To add to {backup}, give its name with no wildcard.") from None
        raise refusal(disk, pattern) from None


def download(app: App, disk: Disk, word: str) -> list[str]:
    is_text = word in DOCUMENTS and not DOCUMENTS[word].size
    if is_text or is_player_file(word):
        app.request(Download(word, DOCUMENTS[word].data if is_text else disk.read(word)))
        return [f"{word} is being downloaded"]
    name, pattern = _name_and_pattern(word)
    data, count, troubles = _exported(disk, pattern)
    app.request(Download(name, data))
    return [*few(troubles), f"{name} is being downloaded, with {counted(count, 'file')}"]


def export_to_folder(disk: Disk, word: str) -> list[str]:
    name, pattern = _name_and_pattern(word)
    earlier = Earlier(name, _read_zip(disk, name, "Use another name."))
    data, count, troubles = _exported(disk, pattern, earlier)
    disk.write(name, data)
    return [*few(troubles), f"{name} has {counted(count, 'file')}. It is in", disk.place]


def means_zips(word: str) -> bool:
    """To IMPORT, a name that could be a zip's is one: RETRO is never RETRO.CFG."""
    return "." not in word or matches("ANY.ZIP", f"*.{split(word)[1]}")


def to_import(disk: Disk, word: str) -> list[str]:
    """The zips that fit, or else the files. With no word, the one zip that is there."""
    if not means_zips(word):
        return own_files(disk, word)
    found = zips(disk, word)
    if is_pattern(word) and not found and disk.matching(word):
        return own_files(disk, word)
    if word and not found:
        raise disk.not_found(word if "." in word else f"{word}.ZIP")
    if not word and len(found) > 1:
        raise RetroError(f"Which zip? Name one of these: {', '.join(few(found))}")
    if not found:
        raise RetroError(
            f"There is no zip among your files. Put one in\n{disk.place}\n"
            "and type IMPORT again, or use `retro import FILE` in a shell."
        )
    return found


def read_import(disk: Disk, names: list[str]) -> Import:
    """One file that can't be read doesn't hold back the rest."""
    members: list[Member] = []
    unreadable = []
    for name in names:
        try:
            is_zip = is_zip_name(name)
            data = _read_zip(disk, name, NOT_IMPORTED) if is_zip else disk.read(name)
            found = members_of(name, data, disk.files.now())
        except RetroError as error:
            if len(names) == 1:
                raise
            unreadable.append(str(error).removesuffix(f". {NOT_IMPORTED}"))
            continue
        # Old totals are read a folder at a time, and one zip's must not hide another's.
        members += (each._replace(folder=f"{name}/{each.folder}") for each in found)
        if len(names) > 1 and sum(len(each.data) for each in members) > MAX_ZIP_BYTES:
            raise RetroError(f"Those hold over {MAX_ZIP_BYTES // 10**6} MB. Take fewer at a time.")
    source = names[0] if len(names) == 1 else counted(len(names), "file")
    return Import(disk.files, source, members, unreadable)


def _read_zip(disk: Disk, name: str, upshot: str) -> bytes:
    try:
        return disk.files.store.read(name, MAX_ZIP_BYTES) or b""
    except DamagedError as error:
        raise RetroError(f"{name} {error}. {upshot}") from None
    except StoreError as error:
        raise RetroError(f"Can't read {name}: {error}") from None
