"""Taking in a zip, a folder's files or one file. Whatever can be joined to the player's own is."""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from functools import partial
from typing import NamedTuple

from retro.errors import RetroError
from retro.prose import counted
from retro.storage.files import Files
from retro.storage.kept_looks import KEPT_LOOKS
from retro.storage.names import is_player_file
from retro.storage.store import DamagedError
from retro.transfer import catalog
from retro.transfer.books import Books
from retro.transfer.disk import Disk
from retro.transfer.looks import join_looks
from retro.transfer.members import Member
from retro.transfer.scores import ScoreJoin
from retro.transfer.zips import is_zip, unpack

NOT_IMPORTED = "Nothing was imported."
_PUT_ASIDE = (".BAK", ".BAD")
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
        raise RetroError(f"{name} {error}. {NOT_IMPORTED}") from None


class _Replacement(NamedTuple):
    """`run` does it, and returns the lines to print."""

    run: Callable[[], list[str]]
    warning: str


class Import:
    """`add` takes in all that costs the player nothing. `replace` does the rest, after a yes.

    If there is a `doubt`, the player must settle it first.
    """

    def __init__(
        self, files: Files, source: str, members: Sequence[Member], unreadable: Sequence[str] = ()
    ) -> None:
        """Changes nothing. Raises RetroError unless some member is fit to be taken in."""
        self._files, self._disk = files, Disk(files)
        # Members that are unfit, and what could not be written.
        self.left_out = list(unreadable)
        self.failures: list[str] = []
        self._members = list(filter(self._is_fit, map(Member.identified, members)))
        if not self._members:
            cause = self.left_out[0] if self.left_out else "it has none of this program's files"
            raise RetroError(f"Nothing was imported from {source}: {cause}")
        self._copied: list[str] = []
        self._waiting: list[_Replacement] = []
        self._books = Books(files, self._members, "the imported files")

    def _is_fit(self, member: Member) -> bool:
        try:
            if member.name.endswith(_PUT_ASIDE):
                catalog.check_put_aside(member.name, member.data)
            else:
                catalog.check(member.name, member.data)
                self._disk.refuse_if_newer(member.name)
        except RetroError as error:
            self.left_out.append(str(error))
            return False
        return is_player_file(member.name) and member.name != catalog.JOINED_COPIES.name

    @property
    def doubt(self) -> str:
        """What the files can't tell, if anything."""
        titles = " and ".join(game.title for game in self._books.in_doubt())
        return titles and (
            f"These files and yours both have {titles} totals from an old version. They count "
            "once if they are from the same device, and add up if they are from two."
        )

    @property
    def warnings(self) -> list[str]:
        """What `replace` would cost."""
        return few([each.warning for each in self._waiting])

    @property
    def troubles(self) -> list[str]:
        return few([f"Left out: {trouble}" for trouble in (*self.left_out, *self.failures)])

    def add(self, same_device: bool = False) -> list[str]:
        """Returns what was added, in words. `same_device` is the answer to the `doubt`."""
        put_aside = [member for member in self._members if member.name.endswith(_PUT_ASIDE)]
        others = [
            partial(self._add, name, data)
            for name, data, *_ in self._members
            if not catalog.holds_games(name) and not name.endswith(_PUT_ASIDE)
        ]
        games = partial(self._add_games, same_device)
        lines = self._each([games, *others, partial(self._add_put_aside, put_aside)])
        if self._copied:
            named = ", ".join(few(self._copied))
            lines.append(f"{counted(len(self._copied), 'file')} added: {named}")
        if not lines and not self._waiting and not self.failures:
            return ["Nothing new to add"]
        return lines

    def replace(self) -> list[str]:
        return self._each(each.run for each in self._waiting)

    def replace_and_report(self) -> list[str]:
        """As `replace`, with a line for each thing that failed in it."""
        failed = len(self.failures)
        return [*self.replace(), *self.failures[failed:]]

    def _each(self, steps: Iterable[Callable[[], list[str]]]) -> list[str]:
        lines = []
        for step in steps:
            try:
                lines += step()
            except RetroError as error:
                self.failures.append(str(error))
        return lines

    def _add_games(self, same_device: bool) -> list[str]:
        lines, games = self._books.join(same_device), self._books.games
        self._disk.require_saved(name for name, game in catalog.BOOKS.items() if game in games)
        return lines

    def _add(self, name: str, data: bytes) -> list[str]:
        if self._disk.holds(name, data):
            return []
        if name == KEPT_LOOKS.name:
            return self._saving(name, partial(join_looks, self._files, KEPT_LOOKS.decode(data)))
        if table := catalog.SCORE_TABLES.get(name):
            game = catalog.SCORED_GAMES[name]
            join = ScoreJoin(self._files, game, table, table.file.decode(data))
            if not join.pushed_off:
                return self._saving(name, join.run)
            warning = f"This pushes {join.pushed_off} of your rows off {name}."
            self._waiting.append(_Replacement(partial(self._saving, name, join.run), warning))
        elif self._disk.exists(name):
            overwrite = partial(self._overwrite, name, data)
            self._waiting.append(_Replacement(overwrite, f"This replaces your {name}."))
        else:
            self._copy(name, data)
        return []

    def _saving(self, name: str, join: Callable[[], list[str]]) -> list[str]:
        lines = join()
        self._disk.require_saved([name])
        return lines

    def _add_put_aside(self, spares: Sequence[Member]) -> list[str]:
        """Their names mean little, so a clash is not worth a question.

        Ours are listed and read once, however many come.
        """
        if not spares:
            return []
        names = {name for kind in _PUT_ASIDE for name in self._disk.matching(f"*{kind}")}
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
