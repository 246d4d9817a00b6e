"""Where EXPORT's zip goes, and where IMPORT's comes from.

A browser downloads and uploads. Elsewhere the prompt reaches only the player's own folder, so
that is where a zip is put and looked for.
"""

from retro.errors import RetroError
from retro.prose import counted
from retro.screens.dos.documents import DOCUMENTS
from retro.screens.framework.app import App
from retro.screens.framework.outside import Download
from retro.storage.names import is_zip_name
from retro.storage.store import DamagedError, StoreError
from retro.transfer.disk import Disk
from retro.transfer.exporting import ZIP_NAME, Earlier, exported
from retro.transfer.importing import few
from retro.transfer.wildcards import is_pattern
from retro.transfer.zips import MAX_ZIP_BYTES


def _name_and_pattern(word: str) -> tuple[str, str]:
    """The word names the zip, or else the files that go in it."""
    return (word, "*.*") if is_zip_name(word) else (ZIP_NAME, word or "*.*")


def download(app: App, disk: Disk, word: str) -> list[str]:
    if word and not is_pattern(word) and not is_zip_name(word):
        is_text = word in DOCUMENTS and not DOCUMENTS[word].size
        app.request(Download(word, DOCUMENTS[word].data if is_text else disk.read(word)))
        return [f"{word} is being downloaded"]
    name, pattern = _name_and_pattern(word)
    data, count, troubles = exported(disk.files, pattern)
    app.request(Download(name, data))
    return [*few(troubles), f"{name} is being downloaded, with {counted(count, 'file')}"]


def export_to_folder(disk: Disk, word: str) -> list[str]:
    name, pattern = _name_and_pattern(word)
    earlier = Earlier(name, _read_zip(disk, name, "Use another name."))
    data, count, troubles = exported(disk.files, pattern, earlier)
    disk.write(name, data)
    return [*few(troubles), f"{name} has {counted(count, 'file')}. It is in", disk.place]


def read_from_folder(disk: Disk, name: str) -> tuple[str, bytes]:
    """With no name, the one zip that is there."""
    store = disk.files.store
    zips = [each for each in store.names() if is_zip_name(each)]
    if not name and len(zips) > 1:
        raise RetroError(f"Which zip? Name one of these: {', '.join(few(zips))}")
    if not name and not zips:
        raise RetroError(
            f"There is no zip among your files. Put one in\n{disk.place}\n"
            "and type IMPORT again, or use `retro import FILE` in a shell."
        )
    name = f"{name}.ZIP" if f"{name}.ZIP" in zips else name or zips[0]
    if name not in zips:
        return name, disk.read(name)
    return name, _read_zip(disk, name, "Nothing was imported.")


def _read_zip(disk: Disk, name: str, upshot: str) -> bytes:
    try:
        return disk.files.store.read(name, MAX_ZIP_BYTES) or b""
    except DamagedError as error:
        raise RetroError(f"{name} {error}. {upshot}") from None
    except StoreError as error:
        raise RetroError(f"Can't read {name}: {error}") from None
