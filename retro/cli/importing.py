"""retro import"""

from argparse import Namespace
from datetime import datetime
from pathlib import Path

from retro.cli.output import complain, say
from retro.errors import RetroError
from retro.storage.files import Files
from retro.storage.folder import FolderStore, read_small_file
from retro.storage.names import is_player_file, may_be_a_copy
from retro.storage.store import DamagedError, StoreError
from retro.transfer.importing import Import, members_of
from retro.transfer.members import Member
from retro.transfer.zips import MAX_ZIP_BYTES


def run(args: Namespace) -> int:
    files = Files(FolderStore(args.folder), patient=True)
    members, unreadable = _read(Path(args.source))
    arrival = Import(files, args.source, members, unreadable)
    if arrival.doubt and args.same_device is None:
        say(arrival.doubt)
        say("Nothing was imported. Which is it? Give --same-device or --other-device.")
        return 0
    lines = arrival.add(bool(args.same_device))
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
        names = [name for name in store.names() if is_player_file(name) or may_be_a_copy(name)]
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
