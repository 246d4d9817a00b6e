"""The book of games. Each game is a record with an identity, and none takes another's place.

The front file has the totals, the unfinished games and the latest finished ones, so that a move
and its counting are one write of bounded size. Older games go to a shelf that play never reads.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from retro.storage.files import Files
from retro.storage.formats import Format, stamp
from retro.storage.pages import Contents, Page, Standing
from retro.storage.store import DamagedError, StoreError

# How many of each standing stay in front. The shelf is written only for a batch.
_IN_FRONT = {Standing.DEALT: 10, Standing.BEGUN: 100, Standing.FINISHED: 20}
_BATCH = 20
_SHELF_PAGES, _SHELF_BYTES = 1200, 950_000


class Summary(NamedTuple):
    """A game in words, for a list."""

    title: str
    result: str
    marks: str


class Record(Protocol):
    @property
    def id(self) -> int: ...

    @property
    def finished(self) -> bool: ...

    def page(self) -> Page: ...

    def history(self) -> object:
        """Replays the moves. Raises ValueError if one is illegal."""

    def summary(self) -> Summary: ...

    def facts(self) -> dict[str, object]:
        """What `retro history --json` says of it."""


G = TypeVar("G", bound=Record)


class Book(Generic[G]):
    FRONT: ClassVar[Format[Contents]]
    SHELF: ClassVar[Format[Contents]]
    # The first release's files, which are read and never changed.
    OLD_FILES: ClassVar[tuple[Format[Any], ...]]

    def __init__(self, files: Files) -> None:
        self.files = files
        self._adopt_old_files()

    def unpack(self, page: Page) -> G:
        """Raises ValueError or struct.error on nonsense."""
        raise NotImplementedError

    def entered(self, contents: Contents, game: G) -> Contents:
        """With this game first and all that it has done counted, unless they know better.

        Entering it a second time changes nothing.
        """
        raise NotImplementedError

    def uncounted(self, game: G) -> G:
        """The game as one that this book has yet to count."""
        raise NotImplementedError

    def day_result(self, day: date) -> str:
        """Up to four characters on how that day's game went, if it is done."""
        raise NotImplementedError

    def inherit(self) -> None:
        """Take in the first release's files. Doing so again changes nothing."""
        raise NotImplementedError

    @property
    def front(self) -> Contents:
        return self.files.load(self.FRONT)

    def pages(self) -> list[Page]:
        """All of them, the one played last first."""
        return list(self.files.load(self.SHELF).with_first(self.front.pages).pages)

    def read(self, page: Page | None) -> G | None:
        with suppress(ValueError, struct.error):
            return self.unpack(page) if page else None
        return None

    def playable(self, page: Page | None) -> G | None:
        """As `read`, but the moves are checked too, which is too slow for a list."""
        game = self.read(page)
        with suppress(ValueError):
            return game if game and game.history() else None
        return None

    def page_of(self, id: int) -> Page | None:
        return self.front.page(id) or self.files.load(self.SHELF).page(id)

    def latest(self) -> Iterator[G]:
        """The games in front, the one played last first."""
        return filter(None, map(self.playable, self.front.pages))

    def waiting(self, number: int | None = None) -> Iterator[G]:
        """The unfinished games, or those of one number, the one played last first."""
        front = self.front
        pages = self.pages() if number and "shelved_unfinished" in front.fields else front.pages
        unfinished = (page for page in pages if page.standing != Standing.FINISHED)
        wanted = (page for page in unfinished if number in (None, page.number))
        return filter(None, map(self.playable, wanted))

    def save(self, game: G, *, flush: bool = False) -> G:
        """Returns the game as the book now has it, since another copy may have come first."""
        front = self.files.update(self.FRONT, partial(self.entered, game=game), flush=flush)
        self._shelve(front)
        return self.read(front.page(game.id)) or game

    def merge(self, file: Format[Contents], theirs: Contents) -> int:
        """Take in one of another book's files. Returns how many games were new."""
        before = {page.id: page for page in self.pages()}
        if file is self.SHELF:  # Its games are in the totals of the front that it came with.
            self.files.update(file, lambda ours: _shelved(theirs, ours.pages))
        elif not self.front.fields and all(p.standing == Standing.DEALT for p in before.values()):
            self.files.update(
                file, lambda ours: ours.with_first(theirs.pages)._replace(fields=theirs.fields)
            )
        else:
            for game in filter(None, map(self.playable, reversed(theirs.pages))):
                known = before.get(game.id)
                if known is None or (known != game.page() and self.front.page(game.id)):
                    self.save(self.uncounted(game))
        return len({page.id for page in self.pages()} - before.keys())

    def _shelve(self, front: Contents) -> None:
        """The shelf is written first, so a kill can leave a game in both files, but not in none."""
        leaving: list[Page] = []
        for standing, most in _IN_FRONT.items():
            older = [page for page in front.pages if page.standing == standing][most:]
            leaving += older if len(older) >= _BATCH else []
        # A game that was only dealt is not worth a place there.
        kept = [page for page in leaving if page.standing != Standing.DEALT]
        if not leaving or not self.files.is_saved(self.FRONT):
            return
        if not (kept and self.files.attempt(self.SHELF, partial(_shelved, pages=kept))):
            self.files.update(self.FRONT, partial(_without, leaving=leaving))

    def _adopt_old_files(self) -> None:
        """They are read again whenever they change, as they do if they are imported."""
        found: list[bytes | None] = []
        for file in self.OLD_FILES:
            try:
                found.append(self.files.store.read(file.name))
            except (StoreError, DamagedError):
                found.append(b"")  # Loading it will say what is wrong.
        seen = stamp(found)
        if found.count(None) < len(found) and (seen,) != self.front.fields.numbers("old_files"):
            self.inherit()
            self.files.update(
                self.FRONT,
                lambda front: front._replace(fields=front.fields.updated(old_files=seen)),
            )


def _shelved(shelf: Contents, pages: list[Page] | tuple[Page, ...]) -> Contents:
    return shelf.with_first(pages).within(_SHELF_PAGES, _SHELF_BYTES)


def _without(front: Contents, leaving: list[Page]) -> Contents:
    """A page that has changed meanwhile stays."""
    gone, fields = set(leaving), front.fields
    if any(page.standing == Standing.BEGUN for page in gone):
        fields = fields.updated(shelved_unfinished=True)
    return Contents(tuple(page for page in front.pages if page not in gone), fields)
