"""Writing a zip of the player's files anywhere on the disk."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from retro.cli.output import complain
from retro.errors import RetroError
from retro.storage.files import Files
from retro.storage.folder import flush_to_disk, read_small_file
from retro.storage.store import DamagedError, StoreError

if TYPE_CHECKING:
    from retro.transfer.exporting import Export


def export_to(path: Path, files: Files) -> "Export":
    """Whatever has that name stays whole unless all of it is in the new zip. Raises RetroError."""
    # Every start imports this module, and would be slowed by the libraries for zips.
    from retro.transfer.exporting import Earlier, exported
    from retro.transfer.zips import MAX_ZIP_BYTES

    earlier = None
    if os.path.exists(path):
        if not os.path.isfile(path):
            raise RetroError(f"can't write {path}: it is not a plain file")
        try:
            earlier = Earlier(str(path), read_small_file(path, MAX_ZIP_BYTES))
        except DamagedError as error:
            raise RetroError(f"{path} {error}, so it is left alone. Use another name.") from None
        except StoreError as error:
            raise RetroError(f"can't read {path}, so it is left alone: {error}") from None
    export = exported(files, earlier=earlier)
    try:
        _replace(Path(os.path.realpath(path)), export.data)
    except OSError as error:
        raise RetroError(f"can't write {path}: {error.strerror}") from None
    return export


def _replace(path: Path, data: bytes) -> None:
    unfinished = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with unfinished.open("xb") as file:
            file.write(data)
            file.flush()
            flush_to_disk(file.fileno())
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def export_elsewhere(files: Files) -> str:
    """Into the home folder, or else a temporary one. Returns the path, or raises RetroError."""
    with suppress(RetroError, RuntimeError):
        path = Path.home() / "retro-unsaved.zip"
        export_to(path, files)
        return str(path)
    return _export_to_temporary(files)


def _export_to_temporary(files: Files) -> str:
    try:
        path = Path(tempfile.mkdtemp(prefix="retro-")) / "retro-unsaved.zip"
    except OSError as error:
        raise RetroError(f"can't write a temporary file: {error.strerror}") from None
    export_to(path, files)
    return str(path)


def report_unsaved(files: Files, rescue: bool) -> None:
    """For an ending at which nothing can be asked. With `rescue`, it exports them if it can."""
    complain(files.unsaved_notice)
    if rescue:
        with suppress(RetroError):
            complain(f"They are in {_export_to_temporary(files)}, for `retro import`.")
