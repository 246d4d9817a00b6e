"""Joining files of games, of any release, into the player's books."""

from collections.abc import Sequence

from retro.games import GAMES, Game
from retro.prose import counted
from retro.storage.book.book import fork_notice
from retro.storage.book.contents import Contents
from retro.storage.book.earlier.reader import Found, read_old_files
from retro.storage.book.old_totals import OldTotals, possible_links
from retro.storage.book.saved_games import milliseconds
from retro.storage.files import Files
from retro.storage.formats import Fields
from retro.transfer.catalog import BOOKS, FORMATS, OLD_BOOKS
from retro.transfer.members import Member
from retro.transfer.scores import follow_the_book


class Books:
    """The games in some files, which have been checked. Making one changes nothing."""

    def __init__(self, files: Files, members: Sequence[Member], source: str) -> None:
        """`source` says where they are from, in words that follow "in"."""
        self._files, self._source = files, source
        found = ((game, _contents(game, members)) for game in GAMES.values())
        self._theirs = [(game, contents) for game, contents in found if contents]

    @property
    def games(self) -> list[Game]:
        return [game for game, _ in self._theirs]

    def in_doubt(self) -> list[Game]:
        """Those with old totals that may be another device's, or an older state of our own."""
        return [game for game, theirs in self._theirs if self._links(game, theirs)]

    def join(self, same_device: bool) -> list[str]:
        """Returns what was added, in words. `same_device` settles any doubt."""
        lines = []
        for game, theirs in self._theirs:
            links = self._links(game, theirs) if same_device else []
            lines += self._join(game, [*theirs, Contents(old_totals=tuple(links))])
        return lines

    def _links(self, game: Game, theirs: Sequence[Contents]) -> list[OldTotals]:
        old_totals = [state for contents in theirs for state in contents.old_totals]
        return possible_links(game.book(self._files).old_totals(), old_totals) if old_totals else []

    def _join(self, game: Game, theirs: Sequence[Contents]) -> list[str]:
        book = game.book(self._files)
        before = book.overview()
        joined = book.join(theirs)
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
            lines.append(f"{game.title}: {fork_notice(joined.forked, self._source)}")
        return lines + follow_the_book(self._files, game)


def _contents(game: Game, members: Sequence[Member]) -> list[Contents]:
    theirs = [FORMATS[m.name].decode(m.data) for m in members if BOOKS.get(m.name) is game]
    # An earlier release's totals make sense only beside the games from the same folder.
    folders: dict[str, dict[str, Found]] = {}
    for name, data, modified, folder in members:
        if OLD_BOOKS.get(name) is game:
            found = Found(FORMATS[name].decode(data), milliseconds(modified))
            folders.setdefault(folder, {})[name] = found
    return theirs + [read_old_files(game.stem, found, Fields()) for found in folders.values()]
