"""Loading and saving so that nothing is lost and play always goes on."""

from collections import deque
from collections.abc import Callable
from contextlib import nullcontext
from itertools import count
from typing import Any, TypeVar

from retro.storage.formats import Format
from retro.storage.store import MAX_FILE_BYTES, DamagedError, NewerVersionError, Store, StoreError

T = TypeVar("T")
RECENT_CHANGES = 8


class Files:
    """Never raises for a file's sake: trouble becomes a line in `notices`, said once."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.notices: list[str] = []
        self._told: set[str] = set()
        # Changes that could not be written yet. They apply in memory, and are tried again.
        self._unsaved: dict[str, tuple[Format[Any], list[Callable[[Any], Any]]]] = {}
        self._unsaved_texts: dict[str, str] = {}
        # The bytes last written to each file, which need no checking when they come back.
        self._written: dict[str, tuple[bytes, Any]] = {}
        # A store that has no lock makes these again if another copy overwrote them.
        self.recent: deque[tuple[Format[Any], Callable[[Any], Any]]] = deque(maxlen=RECENT_CHANGES)

    def load(self, file: Format[T]) -> T:
        try:
            value = self._read(file)
        except (StoreError, NewerVersionError) as error:
            self._report(file.name, "read", error)
            value = file.default
        return self._with_unsaved(file, value)

    def update(self, file: Format[T], change: Callable[[T], T]) -> T:
        """Lock, read again, change and write, so that another copy's work is kept."""
        _, changes = self._unsaved.setdefault(file.name, (file, []))
        changes.append(change)
        self.recent.append((file, change))
        value = self._write(file, merging=True)
        if self.is_saved(file):
            self.retry()
        return value

    def retry(self) -> None:
        """Write what could not be written before: the disk may have room again."""
        for file, _ in list(self._unsaved.values()):
            self._write(file, merging=True)
        for name, text in list(self._unsaved_texts.items()):
            self.write_text(name, text)

    def replace(self, file: Format[T], value: T) -> None:
        """For a game in progress: the later save wins, and no key waits on the disk."""
        self._unsaved[file.name] = (file, [lambda _: value])
        self._write(file, merging=False)

    def write_text(self, name: str, text: str, *, flush: bool = True) -> bool:
        try:
            self._put(name, text.encode("ascii"), flush)
        except StoreError as error:
            self._report(name, "save", error)
            self._unsaved_texts[name] = text
            return False
        self._unsaved_texts.pop(name, None)
        return True

    def is_newer(self, file: Format[T], than: Format[T]) -> bool:
        try:
            first, second = self.store.describe(file.name), self.store.describe(than.name)
        except StoreError:
            return False
        return first is not None and second is not None and first.modified > second.modified

    def is_saved(self, file: Format[T]) -> bool:
        return file.name not in self._unsaved

    def _write(self, file: Format[T], merging: bool) -> T:
        try:
            with self.store.lock() if merging else nullcontext():
                value = self._with_unsaved(file, self._read(file))
                data = file.encode(value)
                self._put(file.name, data, flush=merging)
        except (StoreError, NewerVersionError) as error:
            self._report(file.name, "save", error)
            return self.load(file)
        del self._unsaved[file.name]
        self._written[file.name] = (data, value)
        return value

    def _put(self, name: str, data: bytes, flush: bool) -> None:
        if len(data) > MAX_FILE_BYTES:  # It would be refused when read back.
            raise StoreError("it would be over 1 MB")
        self.store.write(name, data, flush=flush)

    def _with_unsaved(self, file: Format[T], value: T) -> T:
        _, changes = self._unsaved.get(file.name, (file, []))
        for change in changes:
            value = change(value)
        return value

    def _decode(self, file: Format[T]) -> T:
        data = self.store.read(file.name)
        if data is None:
            return file.default
        written, value = self._written.get(file.name, (None, file.default))
        return value if data == written else file.decode(data)

    def _read(self, file: Format[T]) -> T:
        try:
            return self._decode(file)
        except DamagedError:
            pass
        with self.store.lock():
            try:  # Again, since another copy may have put a good file there meanwhile.
                return self._decode(file)
            except DamagedError as error:
                refuge = self._unused_name(file.name)
                self.store.rename(file.name, refuge)
                self.notices.append(f"{file.name} {error}. It was moved to {refuge}.")
                return file.default

    def _unused_name(self, name: str) -> str:
        stem = name.partition(".")[0]
        names = (f"{stem}-{copy}.BAD" if copy > 1 else f"{stem}.BAD" for copy in count(1))
        return next(name for name in names if self.store.describe(name) is None)

    def _report(self, name: str, action: str, error: StoreError | NewerVersionError) -> None:
        if isinstance(error, NewerVersionError):
            cause = notice = f"{name} {error}. It is left alone, and nothing is saved to it."
        else:
            cause, notice = str(error), f"Can't {action} {name}: {error}. Play goes on."
        if cause not in self._told:
            self._told.add(cause)
            self.notices.append(notice)
