"""Taking in a zip, a folder's files or one file. Whatever can be joined to the player's own is."""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from functools import partial

from retro.errors import RetroError
from retro.prose import counted
from retro.storage.files import Files
from retro.storage.store import DamagedError
from retro.transfer import catalog
from retro.transfer.books import holds_games, join_books
from retro.transfer.disk import Disk
from retro.transfer.merges import Merge, merge_for
from retro.transfer.zips import Member, is_zip, unpack

_SPARE_COPIES = (".BAK", ".BAD")
_MOST_LISTED = 5


def few(lines: list[str]) -> list[str]:
    more = len(lines) - _MOST_LISTED
    return lines if more <= 1 else [*lines[:_MOST_LISTED], f"and {more} more"]


def members_of(name: str, data: bytes, now: datetime) -> list[Member]:
    """The files in a zip, or else that one file. Raises RetroError."""
    if not is_zip(name.upper(), data):
        return [Member(catalog.name_for_upload(name.upper(), data), data, now)]
    try:
        return unpack(data)
    except DamagedError as error:
        raise RetroError(f"{name} {error}. Nothing was imported.") from None


class Import:
    """`add` takes in all that costs the player nothing. `replace` does the rest, after a yes."""

    def __init__(
        self, files: Files, source: str, members: Sequence[Member], unreadable: Sequence[str] = ()
    ) -> None:
        """Changes nothing. Raises RetroError unless some member is fit to be taken in."""
        self._files, self._disk = files, Disk(files)
        # Members that are unfit, and what could not be written.
        self.left_out = list(unreadable)
        self.failures: list[str] = []
        self._members = [member for member in members if self._is_fit(member)]
        if not self._members:
            cause = self.left_out[0] if self.left_out else "it has none of this program's files"
            raise RetroError(f"Nothing was imported from {source}: {cause}")
        self._copied: list[str] = []
        self._waiting: list[Merge] = []

    def _is_fit(self, member: Member) -> bool:
        try:
            if not member.name.endswith(_SPARE_COPIES):
                catalog.check(member.name, member.data)
                self._disk.refuse_if_newer(member.name)
        except RetroError as error:
            self.left_out.append(str(error))
            return False
        return True

    @property
    def warnings(self) -> list[str]:
        """What `replace` would cost."""
        return few([merge.warning for merge in self._waiting])

    @property
    def troubles(self) -> list[str]:
        return few([f"Left out: {trouble}" for trouble in (*self.left_out, *self.failures)])

    def add(self) -> list[str]:
        """Returns what was added, in words."""
        games = [member for member in self._members if holds_games(member.name)]
        spares = [member for member in self._members if member.name.endswith(_SPARE_COPIES)]
        others = [
            partial(self._add, name, data)
            for name, data, *_ in self._members
            if not holds_games(name) and not name.endswith(_SPARE_COPIES)
        ]
        join = partial(join_books, self._files, games)
        lines = self._each([join, *others, partial(self._add_spare_copies, spares)])
        if self._copied:
            named = ", ".join(few(self._copied))
            lines.append(f"{counted(len(self._copied), 'file')} added: {named}")
        if not lines and not self._waiting and not self.failures:
            return ["Nothing new to add"]
        return lines

    def replace(self) -> list[str]:
        return self._each(merge.run for merge in self._waiting)

    def _each(self, steps: Iterable[Callable[[], list[str]]]) -> list[str]:
        lines = []
        for step in steps:
            try:
                lines += step()
            except RetroError as error:
                self.failures.append(str(error))
        return lines

    def _add(self, name: str, data: bytes) -> list[str]:
        if self._disk.holds(name, data):
            return []
        merge = merge_for(self._files, name, data)
        if merge is None and not self._disk.exists(name):
            self._copy(name, data)
            return []
        merge = merge or Merge(partial(self._overwrite, name, data), f"This replaces your {name}.")
        if merge.warning:
            self._waiting.append(merge)
            return []
        return merge.run()

    def _add_spare_copies(self, spares: Sequence[Member]) -> list[str]:
        """Their names mean little, so a clash is not worth a question.

        Ours are listed and read once, however many come.
        """
        if not spares:
            return []
        names = {name for kind in _SPARE_COPIES for name in self._disk.matching(f"*{kind}")}
        sizes = {len(spare.data) for spare in spares}
        alike = (n for n in names if (entry := self._disk.describe(n)) and entry.size in sizes)
        held = set(map(self._disk.read, alike))
        # By stem, the number of the last name that was tried.
        copies: dict[str, int] = {}
        for name, data, *_ in spares:
            if data not in held:
                stem, _, extension = name.rpartition(".")
                while name in names:
                    copies[stem] = copies.get(stem, 1) + 1
                    name = f"{stem[:50]}-{copies[stem]}.{extension}"
                self._copy(name, data)
                names.add(name)
                held.add(data)
        return []

    def _copy(self, name: str, data: bytes) -> None:
        # The source still has it, so a power cut would cost nothing, and thousands may come.
        self._disk.write(name, data, flush=False)
        self._copied.append(name)

    def _overwrite(self, name: str, data: bytes) -> list[str]:
        refuge = self._disk.back_up(name)
        self._disk.write(name, data)
        return [f"{name} replaced. Yours is kept as {refuge}"]
