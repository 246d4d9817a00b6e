"""retro export and retro import"""

from argparse import Namespace
from datetime import datetime
from pathlib import Path

from retro.cli.output import complain, say
from retro.errors import RetroError
from retro.prose import counted
from retro.storage.files import Files
from retro.storage.folder import FolderStore, read_small_file
from retro.storage.names import is_player_file, player_files
from retro.storage.store import DamagedError, StoreError
from retro.transfer.exporting import exported
from retro.transfer.importing import Import, members_of
from retro.transfer.zips import MAX_ZIP_BYTES, Member


def run_export(args: Namespace) -> int:
    store, path = FolderStore(args.folder), Path(args.file)
    if not player_files(store):
        raise RetroError(f"there is nothing to export: {store.place} has none of your files")
    if is_player_file(path.name.upper()):
        raise RetroError(f"{path} is named like one of your own files. End its name in .zip")
    data, count, troubles = exported(Files(store, read_only=True))
    _replace(path, data)
    for trouble in troubles:
        complain(trouble)
    say(f"{path} has {counted(count, 'file')}")
    return 1 if troubles else 0


def _replace(path: Path, data: bytes) -> None:
    """An earlier backup under that name stays whole if this one can't be finished."""
    unfinished = path.parent / f".{path.name}.part"
    try:
        try:
            unfinished.write_bytes(data)
            unfinished.replace(path)
        finally:
            unfinished.unlink(missing_ok=True)
    except OSError as error:
        raise RetroError(f"can't write {path}: {error.strerror}") from None


def run_import(args: Namespace) -> int:
    files = Files(FolderStore(args.folder), patient=True)
    members, unreadable = _read(Path(args.source))
    arrival = Import(files, args.source, members, unreadable)
    lines = arrival.add()
    if args.replace:
        lines += arrival.replace()
    elif arrival.warnings:
        lines += ["Left as it is, since --replace was not given:"]
        lines += [f"  {warning}" for warning in arrival.warnings]
    for line in lines:
        say(line)
    # A failure to write has its line already.
    for trouble in arrival.troubles if arrival.failures else [*files.notices, *arrival.troubles]:
        complain(trouble)
    return 1 if arrival.failures else 0


def _read(source: Path) -> tuple[list[Member], list[str]]:
    """The files, and the causes why any others could not be read."""
    try:
        if not source.is_dir():
            data = read_small_file(source, MAX_ZIP_BYTES)
            modified = datetime.fromtimestamp(source.stat().st_mtime)
            return members_of(source.name, data, modified), []
        store = FolderStore(source)
        names = player_files(store)
    except DamagedError as error:
        raise RetroError(f"{source} {error}") from None
    except (StoreError, OSError) as error:
        raise RetroError(f"{source}: {getattr(error, 'strerror', error)}") from None
    members, unreadable = [], []
    for name in names:
        try:
            if (entry := store.describe(name)) and (found := store.read(name)) is not None:
                members.append(Member(name, found, entry.modified))
        except DamagedError as error:
            unreadable.append(f"{name} {error}")
        except StoreError as error:
            unreadable.append(f"Can't read {name}: {error}")
    return members, unreadable
