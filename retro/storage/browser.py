"""The browser's localStorage as a store.

It has no lock, and a tab sees another's writes only a moment later, so two tabs can each change
the same old file. Games, scores and looks are then put back by a union, as in any store. Settings
have no union, so every value lists the last writes that it was built on, and a tab that finds its
own write missing from that list makes its change again.
"""

import os
from binascii import a2b_base64, b2a_base64
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from datetime import datetime
from typing import NamedTuple, Protocol

from retro.storage.store import MAX_FILE_BYTES, FileEntry, StoreError, TooLargeError

# Other pages can share the storage: all of a site's, or all that are opened from files.
PREFIX = "retro-solitaire/"
# In characters, four of which hold three bytes. No browser tells its own, but all have about this.
_QUOTA = 5_000_000
_WRITES_LISTED = 32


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


class _Write(NamedTuple):
    id: str
    # The id of the write that it was built on, or "" for a new file.
    parent: str

    def is_lost_from(self, writes: list[str]) -> bool:
        """A write that is merely too old to be listed is not lost, and its parent is as old."""
        in_reach = self.parent in writes if self.parent else len(writes) < _WRITES_LISTED
        return in_reach and self.id not in writes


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
        # For each file, this tab's latest writes, which another tab may have overwritten.
        self._own_writes: dict[str, deque[_Write]] = {}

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

    def describe(self, name: str) -> FileEntry | None:
        file = self._file(name)
        return FileEntry(len(file.data), file.modified) if file else None

    def read(self, name: str, most_bytes: int = MAX_FILE_BYTES) -> bytes | None:
        file = self._file(name)
        if file and len(file.data) > most_bytes:
            raise TooLargeError
        return file.data if file else None

    def write(self, name: str, data: bytes, *, flush: bool = True) -> None:
        old = self._file(name)
        earlier = old.writes if old else []
        this = _Write(os.urandom(4).hex(), parent=earlier[-1] if earlier else "")
        self._put(name, _File(datetime.now(), [*earlier, this.id][-_WRITES_LISTED:], data))
        self._own_writes.setdefault(name, deque(maxlen=_WRITES_LISTED)).append(this)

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

    def writes_to_redo(self, name: str) -> int:
        """How many of this tab's last writes to make again, from the first that was lost."""
        ours = self._own_writes.get(name, deque())
        with suppress(StoreError):
            if ours and (file := self._file(name)):
                lost = [at for at, write in enumerate(ours) if write.is_lost_from(file.writes)]
                if lost:
                    del self._own_writes[name]
                    return len(ours) - lost[0]
        return 0

    def forget_writes(self) -> None:
        """A page that is put to sleep hears nothing, and its changes are old when it wakes."""
        self._own_writes.clear()
