"""EXPORT *.* and the IMPORT of its zip."""

from collections.abc import Callable, Iterable
from functools import partial

from retro.errors import RetroError
from retro.games import GAMES
from retro.prose import counted
from retro.screens.dos.merge import Merge, merge_for
from retro.storage.files import Files
from retro.storage.store import DamagedError
from retro.transfer import catalog
from retro.transfer.disk import Disk
from retro.transfer.zips import Member, pack, unpack

ZIP_NAME = "RETRO.ZIP"
# An empty book takes another's totals whole, so nothing may come before the BOOK file.
_FIRST = {game.book.FRONT.name for game in GAMES.values()}
_SPARE_COPIES = (".BAK", ".BAD")
_MOST_LISTED = 5


def _few(lines: list[str]) -> list[str]:
    more = len(lines) - _MOST_LISTED
    return lines if more <= 1 else [*lines[:_MOST_LISTED], f"and {more} more"]


def exported(files: Files, pattern: str) -> tuple[bytes, list[str]]:
    """The zip, and the lines to print. One file that can't be read doesn't hold back the rest."""
    disk, found, troubles = Disk(files), [], []
    for name in disk.matching(pattern):
        try:
            if entry := files.store.describe(name):
                found.append((Member(name, disk.read(name)), entry.modified))
        except RetroError as error:
            troubles.append(str(error))
    if not found:
        raise RetroError("\n".join(_few(troubles)) or f"File not found - {pattern}")
    done = f"{ZIP_NAME} is being downloaded, with {counted(len(found), 'file')}"
    return pack(found), [*_few(troubles), done]


class ZipImport:
    """`add` takes in all that costs the player nothing. `replace` does the rest, after a yes."""

    def __init__(self, files: Files, name: str, data: bytes) -> None:
        try:
            members = unpack(data)
        except DamagedError as error:
            raise RetroError(f"{name} {error}.\nNothing was imported.") from None
        if not members:
            raise RetroError(f"{name} has none of this program's files")
        self._members = sorted(members, key=lambda member: member.name not in _FIRST)
        self._files, self._disk = files, Disk(files)
        self._copied: list[str] = []
        self._waiting: list[Merge] = []

    @property
    def warnings(self) -> list[str]:
        return _few([merge.warning for merge in self._waiting])

    def add(self) -> list[str]:
        lines = self._each(partial(self._add, *member) for member in self._members)
        if self._copied:
            lines.append(
                f"{counted(len(self._copied), 'file')} added: {', '.join(_few(self._copied))}"
            )
        return lines or ["Nothing new to add"]

    def replace(self) -> list[str]:
        return self._each(merge.run for merge in self._waiting)

    @staticmethod
    def _each(steps: Iterable[Callable[[], list[str]]]) -> list[str]:
        lines, troubles = [], []
        for step in steps:
            try:
                lines += step()
            except RetroError as error:
                troubles.append(f"Left out: {error}")
        return lines + _few(troubles)

    def _add(self, name: str, data: bytes) -> list[str]:
        if self._disk.holds(name, data):
            return []
        if name.endswith(_SPARE_COPIES):
            return self._add_spare_copy(name, data)
        catalog.check(name, data)
        self._disk.refuse_if_newer(name)
        merge = merge_for(self._files, name, data)
        if merge is None and not self._disk.exists(name):
            return self._copy(name, data)
        merge = merge or Merge(partial(self._overwrite, name, data), f"This replaces your {name}.")
        if merge.warning:
            self._waiting.append(merge)
            return []
        return merge.run()

    def _add_spare_copy(self, name: str, data: bytes) -> list[str]:
        """Their names mean little, so a clash is not worth a question."""
        extension = name.rpartition(".")[2]
        if any(self._disk.holds(ours, data) for ours in self._disk.matching(f"*.{extension}")):
            return []
        taken = self._disk.exists(name)
        return self._copy(self._files.unused_name(name, extension) if taken else name, data)

    def _copy(self, name: str, data: bytes) -> list[str]:
        self._disk.write(name, data)
        self._copied.append(name)
        return []

    def _overwrite(self, name: str, data: bytes) -> list[str]:
        refuge = self._disk.back_up(name)
        self._disk.write(name, data)
        return [f"{name} replaced. Yours is kept as {refuge}"]
