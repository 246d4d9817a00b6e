"""The browser's localStorage as a store.

It has no lock, and a tab sees another's writes only a moment later, so two tabs can each change
the same old file. Every value therefore lists the last writes that it was built on. A tab that
finds its own write missing from another's list makes its change again.
"""

import os
from binascii import a2b_base64, b2a_base64
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from datetime import datetime
from typing import NamedTuple, Protocol

from retro.storage.files import RECENT_CHANGES, Files
from retro.storage.store import MAX_FILE_BYTES, Entry, StoreError, TooLargeError

# Other pages can share the storage: all of a site's, or all that are opened from files.
PREFIX = "retro-solitaire/"
# In characters, four of which hold three bytes. No browser tells its own, but all have about this.
_QUOTA = 5_000_000
_WRITES_LISTED = 4 * RECENT_CHANGES


class WebStorage(Protocol):
    """What a browser refuses arrives as an exception with the `name` that JavaScript gave it."""

    def keys(self) -> Iterable[str]: ...

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, value: str) -> None: ...

    def remove(self, key: str) -> None: ...


class _File(NamedTuple):
    modified: datetime
    writes: list[str]
    data: bytes


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        full = getattr(error, "name", "") == "QuotaExceededError"
        state = "full" if full else "blocked, so nothing is saved"
        raise StoreError(f"the browser's storage is {state}") from None


def _parse(value: str) -> _File:
    """A value that isn't ours passes for a file's bytes, and is moved aside as a damaged one."""
    with suppress(ValueError, OverflowError, OSError):
        seconds, writes, data = value.split(" ")
        modified = datetime.fromtimestamp(int(seconds))
        return _File(modified, writes.split(","), a2b_base64(data, strict_mode=True))
    return _File(datetime.now(), [], value.encode(errors="replace"))


class BrowserStore:
    place = "this browser's storage"

    def __init__(self, storage: WebStorage) -> None:
        self._storage = storage
        # For each file, this tab's writes that no other tab has yet built on.
        self._unconfirmed: dict[str, deque[str]] = {}

    def _file(self, name: str) -> _File | None:
        with _refusals():
            value = self._storage.get(PREFIX + name)
        return None if value is None else _parse(value)

    def _put(self, name: str, file: _File) -> None:
        data = b2a_base64(file.data, newline=False).decode()
        value = f"{int(file.modified.timestamp())} {','.join(file.writes)} {data}"
        with _refusals():
            self._storage.set(PREFIX + name, value)

    def names(self) -> list[str]:
        with _refusals():
            keys = list(self._storage.keys())
        return sorted(key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX))

    def describe(self, name: str) -> Entry | None:
        file = self._file(name)
        return Entry(len(file.data), file.modified) if file else None

    def read(self, name: str, most_bytes: int = MAX_FILE_BYTES) -> bytes | None:
        file = self._file(name)
        if file and len(file.data) > most_bytes:
            raise TooLargeError
        return file.data if file else None

    def write(self, name: str, data: bytes, *, flush: bool = True) -> None:
        old, this_write = self._file(name), os.urandom(4).hex()
        writes = [*(old.writes if old else ()), this_write][-_WRITES_LISTED:]
        self._put(name, _File(datetime.now(), writes, data))
        self._unconfirmed.setdefault(name, deque(maxlen=RECENT_CHANGES)).append(this_write)

    def rename(self, name: str, new_name: str) -> None:
        file = self._file(name)
        if file is None or self._file(new_name):
            raise StoreError(f"{new_name} exists" if file else f"{name} is gone")
        self._put(new_name, file)
        self.remove(name)

    def remove(self, name: str) -> None:
        with _refusals():
            self._storage.remove(PREFIX + name)

    def bytes_free(self) -> int:
        with _refusals():
            used = sum(len(key + (self._storage.get(key) or "")) for key in self._storage.keys())  # noqa: SIM118
        return max(0, _QUOTA - used) * 3 // 4

    def lock(self, name: str, seconds: float) -> AbstractContextManager[object]:
        return nullcontext()

    def redo_lost_changes(self, files: Files, key: str) -> None:
        """Call this when another tab has written to `key`."""
        name = key.removeprefix(PREFIX)
        ours = self._unconfirmed.get(name) if key.startswith(PREFIX) else None
        with suppress(StoreError):
            current = self._file(name) if ours else None
            if not ours or not current or current.writes[-1:] == [ours[-1]]:
                return
            lost = sum(write not in current.writes for write in ours)
            ours.clear()
            changes = [entry for entry in files.recent if entry[0].name == name]
            for file, change in changes[-lost:] if lost else ():
                files.update(file, change)
