"""What a place to keep files must do. A folder and the browser's storage both do it."""

from contextlib import AbstractContextManager
from datetime import datetime
from typing import NamedTuple, Protocol

from retro.errors import RetroError

MAX_FILE_BYTES = 1_000_000


class StoreError(RetroError):
    """The store refused. The message is the cause alone, such as "No space left on device"."""


class LockedError(StoreError):
    def __init__(self) -> None:
        super().__init__("another copy holds the lock")


class InUseError(StoreError):
    """Windows gives one answer for a file that is open elsewhere and for one that is forbidden."""

    def __init__(self) -> None:
        super().__init__("it is in use or protected")


class DamagedError(RetroError):
    """The bytes are not ours, or not whole. The message reads on from a file's name."""


class TooLargeError(DamagedError):
    def __init__(self, most_bytes: int = MAX_FILE_BYTES) -> None:
        super().__init__(f"is over {most_bytes // 10**6} MB")


class NewerVersionError(RetroError):
    def __init__(self) -> None:
        super().__init__("is from a newer version")


class FileEntry(NamedTuple):
    size: int
    modified: datetime


class Store(Protocol):
    """Names are in upper case and have no folder part. Every method can raise StoreError."""

    @property
    def place(self) -> str:
        """Where the files are, in words that follow "in"."""

    def names(self) -> list[str]: ...

    def describe(self, name: str) -> FileEntry | None:
        """None if there is no such file."""

    def read(self, name: str, most_bytes: int = MAX_FILE_BYTES) -> bytes | None:
        """None if there is no such file. Raises TooLargeError without reading."""

    def write(self, name: str, data: bytes, *, flush: bool = True) -> None:
        """Replace the file atomically. `flush` waits until it would also survive a power cut."""

    def rename(self, name: str, new_name: str) -> None: ...

    def remove(self, name: str) -> None: ...

    def bytes_free(self) -> int: ...

    def lock(self, name: str, seconds: float) -> AbstractContextManager[object]:
        """Keep other copies out, or raise LockedError after this long. May be nested.

        From then on a file that is in use may be waited for as long.
        """
