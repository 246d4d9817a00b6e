"""A folder on disk as a store."""

import errno
import os
import stat
import sys
import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from shutil import disk_usage
from typing import TYPE_CHECKING, TypeVar

from retro.storage.store import (
    MAX_FILE_BYTES,
    FileEntry,
    InUseError,
    LockedError,
    StoreError,
    TooLargeError,
)

if sys.platform == "darwin":
    import fcntl

if TYPE_CHECKING:
    from filelock import BaseFileLock

T = TypeVar("T")

_WINDOWS = os.name == "nt"
_TEMPORARY = ".RETRO-{}.TMP"
_ABANDONED_SECONDS = 3600
_IN_USE_SECONDS = 0.2
_POLL_SECONDS = 0.002


@contextmanager
def _os_errors() -> Iterator[None]:
    try:
        yield
    except TimeoutError:
        raise LockedError from None
    except OSError as error:
        raise StoreError(error.strerror or str(error)) from None


class _Patience:
    """Windows refuses to replace a file that is open elsewhere, or to open one in mid-replace."""

    def __init__(self) -> None:
        self.seconds = _IN_USE_SECONDS
        # Waits that were in vain. None is repeated until its file is free, or every key would lag.
        self._wasted: dict[tuple[str, str], float] = {}

    def wait_to(self, verb: str, name: str, action: Callable[[], T]) -> T:
        wasted = self._wasted.pop((verb, name), 0)
        deadline = time.monotonic() + self.seconds - wasted
        while True:
            try:
                return action()
            except PermissionError:
                if not _WINDOWS:
                    raise
                if time.monotonic() >= deadline:
                    self._wasted[verb, name] = max(wasted, self.seconds)
                    raise InUseError from None
            time.sleep(_POLL_SECONDS)


def flush_to_disk(descriptor: int) -> None:
    """On macOS `fsync` stops at the drive's own cache. Some network disks refuse the full flush."""
    if sys.platform == "darwin":
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _temporary_in(folder: Path) -> Path:
    return folder / _TEMPORARY.format(os.urandom(6).hex())


def _refusal(code: int) -> OSError:
    return OSError(code, os.strerror(code))


def _status(path: Path) -> os.stat_result | None:
    """None if it is missing. A file in mid-replace on Windows doesn't pass for a missing one."""
    try:
        return path.lstat()
    except PermissionError:
        raise
    except (OSError, ValueError):
        return None


@lru_cache(maxsize=256)
def _path_of(folder: Path, name: str) -> Path:
    """Remembered: a key reads ten files, and making a path takes as long as reading one."""
    if name in ("", ".", "..") or any(mark in name for mark in "/\\:\0"):
        raise StoreError("not a file name")
    return folder / name


def is_writable(folder: Path) -> bool:
    if not _WINDOWS:
        return os.access(folder, os.W_OK | os.X_OK)
    # There `os.access` says yes to every folder, so the only way to know is to try.
    probe = _temporary_in(folder)
    try:
        probe.touch()
    except OSError as error:
        # A full disk must not send the player to another folder, away from the saved games.
        return error.errno == errno.ENOSPC
    with suppress(OSError):
        probe.unlink()
    return True


def read_small_file(path: Path, most_bytes: int = MAX_FILE_BYTES) -> bytes:
    """Raises StoreError, or TooLargeError for a file that is too large to be worth reading."""
    with _os_errors():
        if os.path.isdir(path):  # Windows would say only that access is denied.
            raise _refusal(errno.EISDIR)
        return _Patience().wait_to("read", path.name, lambda: _read_bounded(path, most_bytes))


def _read_bounded(path: Path, most_bytes: int) -> bytes:
    with path.open("rb") as file:
        if (size := os.fstat(file.fileno()).st_size) <= most_bytes:
            # A read first makes room for all that it is asked for, and a megabyte is slow.
            data = file.read(size + 1)
            if len(data) > size:  # A pipe or a device has no size, so the read is bounded too.
                data += file.read(most_bytes - size)
            if len(data) <= most_bytes:
                return data
    raise TooLargeError(most_bytes)


class FolderStore:
    def __init__(self, folder: Path) -> None:
        self.folder, self.place = folder, str(folder)
        self._locks: dict[str, BaseFileLock] = {}
        self._patience = _Patience()
        # Names that are not in upper case. Listing them at every key would be slow among many logs.
        self._spellings: dict[str, str] | None = None

    def _find(self, name: str) -> tuple[Path, os.stat_result] | None:
        """The file in any letter case, since DOS disks and zips change it."""
        if status := _status(path := _path_of(self.folder, name)):
            return path, status
        with suppress(FileNotFoundError):
            if self._spellings is None:
                if os.path.isfile(self.folder):  # Windows has other words for it at each call.
                    raise _refusal(errno.ENOTDIR)
                listed = sorted(os.listdir(self.folder), reverse=True)
                self._spellings = {found.upper(): found for found in listed if not found.isupper()}
            spelling = self._spellings.get(name)
            if spelling and (status := _status(path := self.folder / spelling)):
                return path, status
        return None

    def _find_plain(self, name: str) -> Path | None:
        """A link could lead out of the folder, so it is neither followed nor replaced."""
        found = self._find(name)
        if found and not stat.S_ISREG(found[1].st_mode):
            raise StoreError("not a plain file")
        return found[0] if found else None

    def names(self) -> list[str]:
        self._spellings = None
        with _os_errors(), suppress(FileNotFoundError), os.scandir(self.folder) as entries:
            return sorted({e.name.upper() for e in entries if e.is_file(follow_symlinks=False)})
        return []

    def describe(self, name: str) -> FileEntry | None:
        def look() -> FileEntry | None:
            if not (found := self._find(name)):
                return None
            status = found[1]
            return FileEntry(status.st_size, datetime.fromtimestamp(status.st_mtime))

        with _os_errors():
            return self._patience.wait_to("describe", name, look)

    def read(self, name: str, most_bytes: int = MAX_FILE_BYTES) -> bytes | None:
        def fetch() -> bytes | None:
            path = self._find_plain(name)
            return _read_bounded(path, most_bytes) if path else None

        # Reading takes no lock, so another copy may move a damaged file away at any point.
        with _os_errors(), suppress(FileNotFoundError):
            return self._patience.wait_to("read", name, fetch)
        return None

    def _make_folder(self) -> None:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
        except FileExistsError:
            # The cause that reading gives, so that the player hears of it once.
            raise _refusal(errno.ENOTDIR) from None

    def _flush_folder(self) -> None:
        """A rename is on the disk only once its folder is. Windows can't be asked for that."""
        with suppress(OSError):
            descriptor = os.open(self.folder, os.O_RDONLY)
            try:
                flush_to_disk(descriptor)
            finally:
                os.close(descriptor)

    def write(self, name: str, data: bytes, *, flush: bool = True) -> None:
        def replace() -> None:
            temporary.replace(self._find_plain(name) or self.folder / name)

        temporary = _temporary_in(self.folder)
        with _os_errors():
            self._make_folder()
            if not os.path.lexists(self.folder / name):
                self._spellings = None
            try:
                with temporary.open("xb") as file:
                    file.write(data)
                    if flush:
                        file.flush()
                        flush_to_disk(file.fileno())
                self._patience.wait_to("write", name, replace)
            except (OSError, StoreError):
                with suppress(OSError):
                    temporary.unlink()
                raise
        if flush:
            self._flush_folder()

    def rename(self, name: str, new_name: str) -> None:
        def move() -> None:
            self._spellings = None
            if self._find(new_name):
                raise StoreError(f"{new_name} exists")
            (self._find_plain(name) or self.folder / name).rename(self.folder / new_name)

        with _os_errors():
            self._patience.wait_to("rename", name, move)

    def remove(self, name: str) -> None:
        def unlink() -> None:
            if path := self._find_plain(name):
                path.unlink()

        with _os_errors():
            self._patience.wait_to("remove", name, unlink)

    def bytes_free(self) -> int:
        folder = self.folder.absolute()
        with _os_errors():  # The folder is made only by the first save.
            return disk_usage(
                next(each for each in (folder, *folder.parents) if each.exists())
            ).free

    @contextmanager
    def lock(self, name: str, seconds: float) -> Iterator[None]:
        self._patience.seconds = max(seconds, _IN_USE_SECONDS)
        with _os_errors():
            self._make_folder()
            lock = self._lock_named(name)
            try:
                held = lock.acquire(seconds, poll_interval=_POLL_SECONDS)
            except PermissionError:  # Another user's, in a shared folder. It holds no data.
                (self.folder / name).unlink(missing_ok=True)
                held = lock.acquire(seconds, poll_interval=_POLL_SECONDS)
            with held:
                yield

    def _lock_named(self, name: str) -> "BaseFileLock":
        from filelock import FileLock

        if not self._locks:
            # It has another way to lock, and its warning would be printed across the cards.
            warnings.filterwarnings("ignore", "flock not supported")
            with suppress(OSError):
                self._remove_abandoned()
        if name not in self._locks:
            self._locks[name] = FileLock(self.folder / name, mode=0o666)
        return self._locks[name]

    def _remove_abandoned(self) -> None:
        """A process killed in mid-write leaves its temporary file behind."""
        for path in self.folder.glob(_TEMPORARY.format("*")):
            with suppress(OSError):
                if time.time() - path.lstat().st_mtime > _ABANDONED_SECONDS:
                    path.unlink()

    def prepare(self) -> None:
        """Load the lock library at a quiet moment: it takes several frames' time."""
        self._lock_named("RETRO.LCK")
