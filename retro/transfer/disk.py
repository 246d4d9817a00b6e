"""What the prompt and an import do with files. It can name only the player's own."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from retro.errors import RetroError
from retro.storage.files import Files
from retro.storage.names import is_player_file, player_files
from retro.storage.settings import SETTINGS_FILE
from retro.storage.store import DamagedError, FileEntry, NewerVersionError
from retro.transfer import catalog
from retro.transfer.looks import keep_painting_of
from retro.transfer.wildcards import matches, split

# A deleted file waits under its name and this, where nothing but UNDELETE can reach it.
_DELETED = ".DEL"


class Disk:
    """Every method raises RetroError with the line to print."""

    def __init__(self, files: Files) -> None:
        self.files, self._store = files, files.store

    @property
    def place(self) -> str:
        return self._store.place

    def matching(self, pattern: str) -> list[str]:
        return [name for name in player_files(self._store) if matches(name, pattern)]

    def describe(self, name: str) -> FileEntry | None:
        return self._store.describe(name)

    def bytes_free(self) -> int:
        return self._store.bytes_free()

    def not_found(self, name: str) -> RetroError:
        return RetroError(f"File not found - {name or '*.*'}")

    def read(self, name: str) -> bytes:
        try:
            data = self._store.read(name) if is_player_file(name) else None
        except RetroError as error:
            raise RetroError(f"Can't read {name}: {error}") from None
        if data is None:
            raise self.not_found(name)
        return data

    def exists(self, name: str) -> bool:
        return self._store.describe(name) is not None

    def holds(self, name: str, data: bytes) -> bool:
        entry = self._store.describe(name)
        return entry is not None and entry.size == len(data) and self.read(name) == data

    def refuse_if_newer(self, name: str) -> None:
        with suppress(DamagedError):
            if name in catalog.FORMATS and catalog.is_newer(name, self._store.read(name) or b""):
                raise RetroError(f"{name} {NewerVersionError()}, so it is left alone")

    def require_saved(self, names: Iterable[str]) -> None:
        for name in names:
            if cause := self.files.failures.get(name):
                raise RetroError(f"Can't write {name}: {cause}")

    def back_up(self, name: str) -> str:
        """Keep a file that is about to lose something, and say under which name."""
        try:
            refuge = self.files.unused_name(name, "BAK")
        except RetroError as error:
            raise RetroError(f"Can't keep a copy of {name}: {error}") from None
        self.write(refuge, self.read(name))
        return refuge

    def write(self, name: str, data: bytes, *, flush: bool = True) -> None:
        if name == SETTINGS_FILE.name:
            keep_painting_of(self.files, self.files.load(SETTINGS_FILE))
        with self._changing("write", name):
            self._store.write(name, data, flush=flush)

    def rename(self, name: str, new_name: str) -> None:
        with self._changing("rename", name):
            self._store.rename(name, new_name)

    def delete(self, names: list[str]) -> None:
        """Only now do the files of the deletion before it go for good."""
        for name in self.deleted():
            with self._changing("delete", name):
                self._store.remove(name + _DELETED)
        for name in names:
            with self._changing("delete", name):
                self._store.rename(name, name + _DELETED)

    def undelete(self, names: Iterable[str]) -> Iterator[tuple[str, str]]:
        """Each file's old name and its name now, which differ if the old one has been taken."""
        for name in names:
            with self._changing("bring back", name):
                kept = self.files.unused_name(name, "BAK") if self.exists(name) else name
                self._store.rename(name + _DELETED, kept)
            yield name, kept

    def remove(self, name: str) -> None:
        """For good."""
        with self._changing("delete", name):
            self._store.remove(name)

    def deleted(self) -> list[str]:
        names = (split(name)[0] for name in self._store.names() if name.endswith(_DELETED))
        return [name for name in names if is_player_file(name)]

    @contextmanager
    def _changing(self, verb: str, name: str) -> Iterator[None]:
        try:
            with self.files.locked(catalog.FORMATS.get(name, SETTINGS_FILE)):
                yield
                self.files.forget(name)
        except RetroError as error:
            raise RetroError(f"Can't {verb} {name}: {error}") from None
