"""A store that keeps its files in memory, for putting a zip together."""

from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from datetime import datetime

from retro.storage.store import MAX_FILE_BYTES, FileEntry, TooLargeError


class MemoryStore(dict[str, bytes]):
    place = "memory"

    def __init__(self, files: Mapping[str, bytes] = {}) -> None:
        super().__init__(files)
        self.modified: dict[str, datetime] = {}

    def now(self) -> datetime:
        return datetime.now()

    def names(self) -> list[str]:
        return sorted(self)

    def describe(self, name: str) -> FileEntry | None:
        if name not in self:
            return None
        return FileEntry(len(self[name]), self.modified.setdefault(name, self.now()))

    def read(self, name: str, most_bytes: int = MAX_FILE_BYTES) -> bytes | None:
        if len(self.get(name, b"")) > most_bytes:
            raise TooLargeError(most_bytes)
        return self.get(name)

    def write(self, name: str, data: bytes, *, flush: bool = True) -> None:
        self[name], self.modified[name] = data, self.now()

    def rename(self, name: str, new_name: str) -> None:
        self[new_name] = self.pop(name)

    def remove(self, name: str) -> None:
        del self[name]

    def bytes_free(self) -> int:
        return 0

    def lock(self, name: str, seconds: float) -> AbstractContextManager[object]:
        return nullcontext()
