"""retro export"""

from argparse import Namespace
from pathlib import Path

from retro.cli.backups import export_to
from retro.cli.output import complain, say
from retro.errors import RetroError
from retro.prose import counted
from retro.storage.files import Files
from retro.storage.folder import FolderStore
from retro.storage.names import is_player_file, player_files


def run(args: Namespace) -> int:
    store, path = FolderStore(args.folder), Path(args.file)
    if not player_files(store):
        raise RetroError(f"there is nothing to export: {store.place} has none of your files")
    if is_player_file(path.name.upper()):
        raise RetroError(f"{path} is named like one of your own files. End its name in .zip")
    _, count, troubles = export_to(path, Files(store, read_only=True))
    for trouble in troubles:
        complain(trouble)
    say(f"{path} has {counted(count, 'file')}")
    return 1 if troubles else 0
