"""COPY, REN, DEL and UNDELETE. Each checks all its files before it touches one."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from retro.errors import RetroError
from retro.prose import counted
from retro.screens.dos.naming import fitting, own_files
from retro.storage.names import is_player_file
from retro.transfer import catalog
from retro.transfer.books import Books
from retro.transfer.catalog import holds_games
from retro.transfer.disk import Disk
from retro.transfer.importing import few
from retro.transfer.members import Member
from retro.transfer.wildcards import renamed, split


class Job(NamedTuple):
    """`run` does it, and gives the lines to print. A `question` needs a yes first."""

    run: Callable[[], list[str]]
    question: str = ""


def _check_kind(source: str, target: str, data: bytes) -> None:
    """A name must not promise what the file doesn't hold."""
    extension, wanted = split(source)[1], split(target)[1]
    if not is_player_file(target):
        raise RetroError(f"Invalid file name - {target}. Try a name like MINE.{extension}")
    file = catalog.format_of(data)
    if target in catalog.FORMATS:
        try:
            catalog.check(target, data)
        except RetroError:
            if file:
                raise RetroError(f"That can't be {target}: it is made to be {file.name}") from None
            raise
    elif wanted in (extension, "BAK"):
        return
    elif extension != "BAK":
        raise RetroError(f"A copy of {source} must end in .{extension} or .BAK")
    elif file:
        if wanted != split(file.name)[1]:
            raise RetroError(f"That can't be {target}: {source} is a copy of {file.name}")
    elif wanted != "BAD":
        catalog.check(target, data)


def _moves(disk: Disk, pattern: str, targets: str) -> Iterator[tuple[str, str, bytes]]:
    taken: dict[str, str] = {}
    for source in own_files(disk, pattern):
        target, data = renamed(source, targets), disk.read(source)
        if source == target:
            raise RetroError(f"File cannot be copied onto itself - {source}")
        _check_kind(source, target, data)
        if taken.setdefault(target, source) != source:
            raise RetroError(f"{taken[target]} and {source} can't both become {target}")
        yield source, target, data


def copy(disk: Disk, pattern: str, targets: str = "") -> Job:
    """Onto a book that is there, it joins the two: a backup must not set a book back."""
    moves = {target: (source, data) for source, target, data in _moves(disk, pattern, targets)}
    existing = [name for name in moves if disk.exists(name)]
    for name in existing:
        disk.refuse_if_newer(name)
    joined = [name for name in existing if holds_games(name)]
    replaced = [name for name in existing if name not in joined]

    def run() -> list[str]:
        for name, (_, data) in moves.items():
            if name not in joined:
                disk.write(name, data)
        lines = _join(disk, {name: moves[name][0] for name in joined})
        return [*moves, f"{len(moves):9} File(s) copied", *lines]

    return Job(run, f"Overwrite {_named(replaced)} (Y/N)? " if replaced else "")


def _join(disk: Disk, copies: dict[str, str]) -> list[str]:
    """`copies` has, by the name of a book's file, the name of a copy of it."""
    members = [
        Member(name, disk.read(copy), entry.modified)
        for name, copy in copies.items()
        if (entry := disk.describe(copy))
    ]
    lines = Books(disk.files, members, "the copy").join(same_device=True)
    disk.require_saved(catalog.BOOKS)
    return lines


def rename(disk: Disk, pattern: str, targets: str) -> Job:
    for name in own_files(disk, pattern):
        if renamed(name, targets) == name:
            raise RetroError(f"{name} has that name already")
    moves = [(source, target) for source, target, _ in _moves(disk, pattern, targets)]
    for _, target in moves:
        if disk.exists(target):
            raise RetroError(f"Duplicate file name - {target}")

    def run() -> list[str]:
        for source, target in moves:
            disk.rename(source, target)
        return [f"{source} is now {target}" for source, target in moves]

    return Job(run)


def delete(disk: Disk, pattern: str) -> Job:
    names = own_files(disk, pattern)
    precious = any(name.endswith(("SAV", "HIS")) for name in names)
    holds = ", with saved games or scores" if precious else ""
    return Job(partial(_delete, disk, names), f"Delete {_named(names)}{holds} (Y/N)? ")


def _delete(disk: Disk, names: list[str]) -> list[str]:
    disk.delete(names)
    return [f"{len(names):9} File(s) deleted", "UNDELETE takes that back, until the next DEL."]


def undelete(disk: Disk, pattern: str) -> Job:
    """The files that are not named go on waiting."""
    waiting = disk.deleted()
    names = fitting(pattern, waiting)
    if waiting and not names:
        raise RetroError(f"{disk.not_found(pattern)}\nThe last DEL took {', '.join(few(waiting))}")

    def run() -> list[str]:
        lines, copies = [], {}
        for name, kept in disk.undelete(names):
            if kept == name:
                lines.append(f"{name} is back")
            elif holds_games(name) and catalog.format_of(disk.read(kept)):
                lines.append(f"{name} is back, joined to the new one")
                copies[name] = kept
            else:
                lines.append(
                    f"{name} is back as {kept}, since there is a new one. "
                    f"COPY {kept} {name} goes back to it."
                )
        lines += _join(disk, copies)
        for copy in copies.values():
            disk.remove(copy)
        return lines or ["No deleted file is waiting"]

    return Job(run)


def _named(names: list[str]) -> str:
    return names[0] if len(names) == 1 else counted(len(names), "file")
