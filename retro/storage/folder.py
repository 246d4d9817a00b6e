"""A folder on disk as a store."""

import errno
import os
import stat
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from datetime import datetime
from functools import cached_property
from pathlib import Path

from retro.storage.store import MAX_FILE_BYTES, Entry, StoreError, TooLargeError

_LOCK_NAME = "RETRO.LCK"
_LOCK_SECONDS = 3
_TEMPORARY = ".RETRO-{}.TMP"
_ABANDONED_SECONDS = 3600


@contextmanager
def _os_errors() -> Iterator[None]:
    try:
        yield
    except TimeoutError:
        raise StoreError("another copy holds the lock") from None
    except OSError as error:
        raise StoreError(error.strerror or str(error)) from None


def read_small_file(path: Path) -> bytes:
    """Raises StoreError, or TooLargeError for a file that is too large to be worth reading."""
    with _os_errors():
        return _read_bounded(path)


def _read_bounded(path: Path) -> bytes:
    with path.open("rb") as file:
        # A pipe or a device has no size, so the read is bounded too.
        if os.fstat(file.fileno()).st_size <= MAX_FILE_BYTES:
            data = file.read(MAX_FILE_BYTES + 1)
            if len(data) <= MAX_FILE_BYTES:
                return data
    raise TooLargeError


class FolderStore:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def _find(self, name: str) -> Path | None:
        """The file in any letter case, since DOS disks and zips change it."""
        if name in ("", ".", "..") or any(mark in name for mark in "/\\:\0"):
            raise StoreError("not a file name")
        if os.path.lexists(self.folder / name):
            return self.folder / name
        with suppress(FileNotFoundError):
            spellings = [found for found in os.listdir(self.folder) if found.upper() == name]
            if spellings:
                return self.folder / min(spellings)
        return None

    def _find_plain(self, name: str) -> Path | None:
        """A link could lead out of the folder, so it is neither followed nor replaced."""
        path = self._find(name)
        if path and not stat.S_ISREG(path.lstat().st_mode):
            raise StoreError("not a plain file")
        return path

    def names(self) -> list[str]:
        with _os_errors(), suppress(FileNotFoundError), os.scandir(self.folder) as entries:
            return sorted({e.name.upper() for e in entries if e.is_file(follow_symlinks=False)})
        return []

    def describe(self, name: str) -> Entry | None:
        with _os_errors():
            path = self._find(name)
            if path is None:
                return None
            status = path.lstat()
            return Entry(status.st_size, datetime.fromtimestamp(status.st_mtime))

    def read(self, name: str) -> bytes | None:
        # Reading takes no lock, so another copy may move a damaged file away at any point.
        with _os_errors(), suppress(FileNotFoundError):
            path = self._find_plain(name)
            return _read_bounded(path) if path else None
        return None

    def _make_folder(self) -> None:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
        except FileExistsError:
            # The cause that reading gives, so that the player hears of it once.
            raise NotADirectoryError(errno.ENOTDIR, os.strerror(errno.ENOTDIR)) from None

    def _flush_folder(self) -> None:
        """A rename is on the disk only once its folder is. Windows can't be asked for that."""
        with suppress(OSError):
            descriptor = os.open(self.folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)

    def write(self, name: str, data: bytes, *, flush: bool = True) -> None:
        temporary = self.folder / _TEMPORARY.format(os.urandom(6).hex())
        with _os_errors():
            self._make_folder()
            path = self._find_plain(name) or self.folder / name
            try:
                with temporary.open("xb") as file:
                    file.write(data)
                    if flush:
                        file.flush()
                        os.fsync(file.fileno())
                temporary.replace(path)
            except OSError:
                with suppress(OSError):
                    temporary.unlink()
                raise
        if flush:
            self._flush_folder()

    def rename(self, name: str, new_name: str) -> None:
        with _os_errors():
            if self._find(new_name):
                raise StoreError(f"{new_name} exists")
            (self._find_plain(name) or self.folder / name).rename(self.folder / new_name)

    @contextmanager
    def lock(self) -> Iterator[None]:
        with _os_errors():
            self._make_folder()
            with self._file_lock:
                yield

    @cached_property
    def _file_lock(self) -> AbstractContextManager[object]:
        from filelock import FileLock

        with suppress(OSError):
            self._remove_abandoned()
        return FileLock(self.folder / _LOCK_NAME, timeout=_LOCK_SECONDS)

    def _remove_abandoned(self) -> None:
        """A process killed in mid-write leaves its temporary file behind."""
        for path in self.folder.glob(_TEMPORARY.format("*")):
            with suppress(OSError):
                if time.time() - path.lstat().st_mtime > _ABANDONED_SECONDS:
                    path.unlink()

    def prepare(self) -> None:
        """Load the lock library at a quiet moment: it takes several frames' time."""
        _ = self._file_lock
