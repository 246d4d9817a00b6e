"""Taking back what a sync tool, a backup or another tab has put out of place.

A file may be written over while the program runs, or a copy of one may turn up under another
name. Either is joined in, as an import would join it.
"""

import zlib
from collections.abc import Iterator
from contextlib import suppress

from retro.errors import RetroError
from retro.games import GAMES
from retro.storage.files import Files, Seen
from retro.storage.kept_looks import KEPT_LOOKS
from retro.storage.names import may_be_a_copy
from retro.storage.store import StoreError
from retro.transfer import catalog
from retro.transfer.books import Books
from retro.transfer.looks import join_looks, restore_looks
from retro.transfer.members import Member
from retro.transfer.scores import ScoreJoin


def restore_replaced(files: Files, everywhere: bool = False) -> None:
    """Unless it looks `everywhere`, it reads only the small files that each move changes."""
    for file in files.seen():
        if everywhere or file.name in catalog.RECENT_FILES:
            files.load(file)
    replaced, files.replaced = files.replaced, []
    for game in GAMES.values() if replaced else ():
        if earlier := [old.value for old in replaced if catalog.BOOKS.get(old.file.name) is game]:
            game.book(files).restore(earlier)
    for old in replaced:
        with suppress(RetroError):  # The disk is full, and the player has been told.
            _restore(files, old)


def _restore(files: Files, old: Seen) -> None:
    name = old.file.name
    if name == KEPT_LOOKS.name:
        restore_looks(files, old.value)
    elif table := catalog.SCORE_TABLES.get(name):
        now = files.load(table.file)
        if table.with_scores(now, old.value) != now:
            ScoreJoin(files, catalog.SCORED_GAMES[name], table, old.value).run()


def join_copies(files: Files) -> list[str]:
    """Returns what was added, in words. The copies stay where they are, and are joined once."""
    copies = {_checksum(member): member for member in _copies(files)}
    joined = files.load(catalog.JOINED_COPIES).get("checksums", b"") if copies else b""
    new = [member for checksum, member in copies.items() if checksum not in joined]
    # Games go first, since the high scores follow them.
    new.sort(key=lambda copy: not catalog.holds_games(copy.identified().name))
    lines = []
    for member in new:
        with suppress(RetroError):
            if added := _join(files, member):
                lines.append(f"{member.name} has been joined in. {'. '.join(added).rstrip('.')}.")
    if new and not files.failures:
        files.update(catalog.JOINED_COPIES, lambda old: old.updated(checksums=b"".join(copies)))
    return lines


def _copies(files: Files) -> Iterator[Member]:
    with suppress(StoreError):
        for name in files.store.names():
            if name not in catalog.FORMATS and may_be_a_copy(name):
                with suppress(RetroError):
                    entry, data = files.store.describe(name), files.store.read(name)
                    if entry and data:
                        yield Member(name, data, entry.modified)


def _checksum(member: Member) -> bytes:
    """A file of ours ends with its own checksum. The name tells a new copy from an old one."""
    return member.data[-4:] + zlib.crc32(member.name.encode(errors="replace")).to_bytes(4)


def _join(files: Files, copy: Member) -> list[str]:
    name, data, *_ = member = copy.identified()
    if name == KEPT_LOOKS.name:
        return join_looks(files, KEPT_LOOKS.decode(data))
    if table := catalog.SCORE_TABLES.get(name):
        return ScoreJoin(files, catalog.SCORED_GAMES[name], table, table.file.decode(data)).run()
    return Books(files, [member], "that copy").join(same_device=True)


def mend(files: Files) -> list[str]:
    """Put right all that can be, before the files are read as a whole. Returns what was added."""
    restore_replaced(files, everywhere=True)
    for game in GAMES.values():
        game.book(files).repair()
    return join_copies(files)
