"""Loading and saving so that nothing is lost and play always goes on."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import chain, count
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from retro.prose import listed
from retro.storage.formats import Format
from retro.storage.store import (
    MAX_FILE_BYTES,
    DamagedError,
    InUseError,
    LockedError,
    NewerVersionError,
    Store,
    StoreError,
)

T = TypeVar("T")
Change: TypeAlias = Callable[[T], T]

# How long to wait for another copy's lock: with a player at the keys, and with nobody waiting.
_HURRIED_SECONDS, _PATIENT_SECONDS = 0.2, 2.0


class Seen(NamedTuple):
    """What a file held when this program last read or wrote it."""

    file: Format[Any]
    data: bytes
    value: Any


class _Unsaved(Generic[T]):
    """Changes that apply in memory until they can be written."""

    def __init__(self, file: Format[T]) -> None:
        self.file = file
        self.changes: list[Change[T]] = []
        self._base = self._value = file.default
        self._applied = 0

    def on(self, base: T) -> T:
        """They are all made again only if another copy has changed the file."""
        if base is not self._base:
            self._base, self._value, self._applied = base, base, 0
        for change in self.changes[self._applied :]:
            self._value = change(self._value)
        self._applied = len(self.changes)
        return self._value


class Files:
    """Never raises for a file's sake: trouble becomes a line in `notices`, said once.

    A `read_only` one leaves even a damaged file where it is.
    """

    def __init__(
        self,
        store: Store,
        patient: bool = False,
        read_only: bool = False,
        now: Callable[[], datetime] = datetime.now,
    ) -> None:
        self.store, self._patient, self.read_only, self.now = store, patient, read_only, now
        self.notices: list[str] = []
        self._told: set[str] = set()
        self._holding = read_only
        self._unsaved: dict[str, _Unsaved[Any]] = {}
        self._unsaved_texts: dict[str, str] = {}
        self._failing = False
        # By name, each file whose last save failed, and why.
        self.failures: dict[str, str] = {}
        # Locks that were not to be had. Nothing waits for them again until they are.
        self._stuck: set[str] = set()
        self._seen: dict[str, Seen] = {}
        # What files held before something else wrote over them. `transfer/mending.py` takes
        # these, and puts back whatever was lost.
        self.replaced: list[Seen] = []

    def load(self, file: Format[T]) -> T:
        """The same object comes back for as long as nothing has changed."""
        try:
            value = self._read(file)
        except (StoreError, DamagedError, NewerVersionError) as error:
            if isinstance(error, InUseError) and file.name in self._seen:
                # Or a backup program could make the game and the settings seem to vanish.
                value = self._seen[file.name].value
            else:
                self._report(file.name, "read", error)
                value = file.default
        return self._with_unsaved(file, value)

    def update(self, file: Format[T], change: Change[T], *, flush: bool = True) -> T:
        """Lock, read again, change and write, so that another copy's work is kept.

        If that fails the change holds in memory, and is tried again.
        """
        self._unsaved.setdefault(file.name, _Unsaved(file)).changes.append(change)
        if self._holding or not self._save(file, flush):
            return self.load(file)
        value: T = self._seen[file.name].value
        self.retry(patient=False)
        return value

    def attempt(self, file: Format[T], change: Change[T]) -> str | None:
        """As `update`, but now or not at all. Returns the cause of a failure."""
        try:
            self._write(file, change, flush=True)
        except (StoreError, NewerVersionError) as error:
            self.failures[file.name] = _cause(error)
        return self.failures.get(file.name)

    def seen(self) -> list[Format[Any]]:
        """The files that this program has read or written."""
        return [seen.file for seen in self._seen.values()]

    def forget(self, name: str) -> None:
        """The player is replacing this file on purpose, so what it held must not be put back."""
        self._seen.pop(name, None)

    def exists(self, file: Format[T]) -> bool:
        with suppress(StoreError):
            return file.name in self._unsaved or self.store.describe(file.name) is not None
        return True

    @property
    def unsaved_notice(self) -> str:
        """What could not be saved, and why. It is empty if all has been."""
        if not self.failures:
            return ""
        causes = "; ".join(dict.fromkeys(self.failures.values()))
        return f"Changes to {listed(sorted(self.failures))} are not saved: {causes}."

    def unsaved_bytes(self) -> dict[str, bytes]:
        """By name, what each file that is waiting to be saved would hold."""
        waiting = [unsaved.file for unsaved in self._unsaved.values()]
        texts = {name: text.encode("ascii") for name, text in self._unsaved_texts.items()}
        return texts | {file.name: file.encode(self.load(file)) for file in waiting}

    def hold(self) -> None:
        """Write nothing until `retry`. Taking the first lock is too slow for the first frame."""
        self._holding = True

    def retry(self, patient: bool = True) -> None:
        """Write what has not been written yet: the disk may have room again."""
        self._holding = self.read_only
        if patient:
            self._patient, self._stuck = True, set()
        for unsaved in list(self._unsaved.values()):
            self._save(unsaved.file, flush=True)
        for name, text in list(self._unsaved_texts.items()):
            self.write_text(name, text)
        if self._failing and not self._unsaved and not self._unsaved_texts:
            self._failing, self._told = False, set()
            self.notices.append("Saving works again, and nothing was lost.")

    def write_text(self, name: str, text: str, *, flush: bool = True) -> bool:
        try:
            self._put(name, text.encode("ascii"), flush)
        except StoreError as error:
            self._report(name, "save", error)
            self._unsaved_texts[name] = text
            return False
        self._unsaved_texts.pop(name, None)
        return True

    def is_saved(self, file: Format[T]) -> bool:
        return file.name not in self._unsaved

    def _save(self, file: Format[T], flush: bool) -> bool:
        try:
            self._write(file, self._unsaved[file.name].on, flush)
        except (StoreError, NewerVersionError) as error:
            self._report(file.name, "save", error)
            return False
        del self._unsaved[file.name]
        return True

    def _write(self, file: Format[T], change: Change[T], flush: bool) -> None:
        with self.locked(file):
            value = change(self._read(file))
            data = file.encode(value)
            self._put(file.name, data, flush)
        self._seen[file.name] = Seen(file, data, value)

    @contextmanager
    def locked(self, file: Format[T]) -> Iterator[None]:
        """Keep other copies away from a file. Raises StoreError."""
        seconds = _PATIENT_SECONDS if self._patient else _HURRIED_SECONDS
        try:
            with self.store.lock(file.lock, 0 if file.lock in self._stuck else seconds):
                self._stuck.discard(file.lock)
                yield
        except LockedError:
            self._stuck.add(file.lock)
            raise

    def _put(self, name: str, data: bytes, flush: bool) -> None:
        if len(data) > MAX_FILE_BYTES:  # It would be refused when read back.
            raise StoreError("it would be over 1 MB")
        self.store.write(name, data, flush=flush)
        self.failures.pop(name, None)

    def _with_unsaved(self, file: Format[T], value: T) -> T:
        unsaved: _Unsaved[T] | None = self._unsaved.get(file.name)
        return unsaved.on(value) if unsaved else value

    def _decode(self, file: Format[T]) -> T:
        data = self.store.read(file.name)
        if data is None:
            self.forget(file.name)  # It was deleted, which is the player's right.
            return file.default
        if file.name not in self._seen or data != self._seen[file.name].data:
            now_held = Seen(file, data, file.decode(data))
            self._note_replaced(file)
            self._seen[file.name] = now_held
        value: T = self._seen[file.name].value
        return value

    def _note_replaced(self, file: Format[T]) -> None:
        if file.name in self._seen:
            self.replaced.append(self._seen.pop(file.name))

    def _read(self, file: Format[T]) -> T:
        try:
            return self._decode(file)
        except DamagedError:
            if self.read_only:
                raise
        with self.locked(file):
            try:  # Again, since another copy may have put a good file there meanwhile.
                return self._decode(file)
            except DamagedError as error:
                refuge = self.unused_name(file.name, "BAD")
                self.store.rename(file.name, refuge)
                self._note_replaced(file)
                self.notices.append(f"{file.name} {error}. It was moved to {refuge}.")
                return file.default

    def unused_name(self, name: str, extension: str) -> str:
        """Raises StoreError."""
        stem = name.partition(".")[0]
        names = (f"{stem}-{copy}.{extension}" for copy in count(2))
        return next(
            name
            for name in chain([f"{stem}.{extension}"], names)
            if self.store.describe(name) is None
        )

    def _report(self, name: str, action: str, error: Exception) -> None:
        if action == "save":
            self._failing = True
            self.failures[name] = _cause(error)
        if isinstance(error, NewerVersionError):
            cause = notice = f"{name} {error}. It is left alone, and nothing is saved to it."
        elif isinstance(error, DamagedError):
            cause = notice = f"{name} {error}."
        else:
            cause = str(error)
            notice = f"Can't {action} {name}: {error}."
            if not self.read_only:
                notice += " Play goes on."
        if cause not in self._told:
            self._told.add(cause)
            self.notices.append(notice)


def _cause(error: Exception) -> str:
    return str(error) if isinstance(error, StoreError) else f"it {error}"
