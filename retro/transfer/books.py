"""Joining files of games, of any release, into the player's books."""

from collections.abc import Sequence

from retro.errors import RetroError
from retro.games import GAMES, Game
from retro.prose import counted
from retro.storage.book.book import fork_notice
from retro.storage.book.contents import Contents
from retro.storage.book.earlier.reader import Found, read_old_files
from retro.storage.book.pages import milliseconds
from retro.storage.files import Files
from retro.storage.formats import Fields
from retro.transfer.catalog import BOOKS, FORMATS, OLD_BOOKS
from retro.transfer.zips import Member


def holds_games(name: str) -> bool:
    return name in BOOKS or name in OLD_BOOKS


def join_books(files: Files, members: Sequence[Member]) -> list[str]:
    """The members have been checked. Returns what was added, in words."""
    lines = []
    for game in GAMES.values():
        if theirs := _contents(game, members):
            lines += _join(files, game, theirs)
    return lines


def _contents(game: Game, members: Sequence[Member]) -> list[Contents]:
    theirs = [FORMATS[m.name].decode(m.data) for m in members if BOOKS.get(m.name) is game]
    # An earlier release's totals make sense only beside the games from the same folder.
    folders: dict[str, dict[str, Found]] = {}
    for name, data, modified, folder in members:
        if OLD_BOOKS.get(name) is game:
            found = Found(FORMATS[name].decode(data), milliseconds(modified))
            folders.setdefault(folder, {})[name] = found
    return theirs + [read_old_files(game.stem, found, Fields()) for found in folders.values()]


def _join(files: Files, game: Game, theirs: list[Contents]) -> list[str]:
    book = game.book(files)
    before = book.overview()
    joined = book.join(theirs)
    if unsaved := next((file for file in book.layout.all if not files.is_saved(file)), None):
        raise RetroError(f"Can't write {unsaved.name}: {files.last_failure}")
    after = book.overview()
    results = after.played + after.practice - before.played - before.practice
    changes = []
    if joined.added:
        changes.append(f"{counted(joined.added, 'game')} added to History")
    if joined.advanced:
        changes.append(f"{counted(joined.advanced, 'game')} brought up to date")
    if results > 0:
        changes.append(f"{counted(results, book.counts)} added to the statistics")
    lines = [f"{game.title}: {', '.join(changes)}"] if changes else []
    if joined.forked:
        lines.append(f"{game.title}: {fork_notice(joined.forked, 'the imported files')}")
    return lines
