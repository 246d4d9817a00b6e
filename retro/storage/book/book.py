"""One game's book: saving a game, listing them, and joining another book in."""

import struct
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date
from functools import partial, reduce
from typing import Generic, NamedTuple, Protocol, TypeVar

from retro.prose import counted, listed
from retro.storage.book.balances import Balance, Period, joined_balances, left_by_version_1, periods
from retro.storage.book.contents import BookFiles, Contents
from retro.storage.book.days import DayResult
from retro.storage.book.earlier.reader import read_in_place
from retro.storage.book.filing import Union, file_away, is_crowded, is_whole, lacks
from retro.storage.book.pages import (
    Page,
    Stage,
    in_order_of_play,
    is_current,
    is_finished,
    joined_page,
    joined_pages,
    milliseconds,
    revision_in,
)
from retro.storage.book.results import (
    Result,
    ResultSet,
    add_results,
    results_numbered,
    unpack_results,
)
from retro.storage.files import Files
from retro.storage.formats import Fields, Format
from retro.storage.store import DamagedError, StoreError

_MOST_REMEMBERED = 400


class Summary(NamedTuple):
    """A game in words, for a list."""

    title: str
    result: str
    marks: str


class Overview(NamedTuple):
    """What `retro stats` says of a game, over all its modes."""

    played: int
    won: int
    streak: int
    longest_streak: int
    practice: int
    # Figures that only this game has.
    others: Mapping[str, int] = {}


class Joined(NamedTuple):
    """What a join did to the games."""

    added: int
    advanced: int
    # The titles of games that had been played on differently in the two books.
    forked: list[str]


class Record(Protocol):
    @property
    def id(self) -> int: ...

    @property
    def finished(self) -> bool: ...

    @property
    def playing(self) -> bool:
        """Whether a deal is in play. A game of Golf is not, between its holes."""

    def page(self) -> Page: ...

    def results(self) -> list[Result]: ...

    def line_of_play(self) -> Sequence[object]:
        """Every deal and move so far, in order. An earlier copy's is the beginning of this."""


G = TypeVar("G", bound=Record)


class Book(Generic[G]):
    """A subclass says how its pages are read, and works its figures out from `everything`."""

    # The files of earlier releases, which are read and never changed.
    old_names: tuple[str, ...] = ()
    # What its statistics count.
    counts = "game"
    low_wins = False

    def __init__(self, files: Files, stem: str) -> None:
        self.files, self.stem, self.layout = files, stem, BookFiles.named(stem)
        self._games: dict[Page, G | None] = {}
        self._union: tuple[list[Contents], Union] | None = None
        self._join_old_files([self.layout.recent])

    def unpack(self, page: Page) -> G:
        """Raises ValueError or struct.error on nonsense."""
        raise NotImplementedError

    def summary(self, game: G) -> Summary:
        raise NotImplementedError

    def facts(self, game: G) -> dict[str, object]:
        """What `retro history --json` says of it."""
        raise NotImplementedError

    def link_to(self, game: G) -> list[str]:
        """The parts of a link that deals it, after the game's name."""
        raise NotImplementedError

    def is_daily(self, game: G, day: date) -> bool:
        raise NotImplementedError

    def overview(self) -> Overview:
        raise NotImplementedError

    def number_of_day(self, day: date) -> int:
        """As the results of that day's game have it."""
        raise NotImplementedError

    def day_results(
        self, results: Sequence[Result], balances: Sequence[Balance]
    ) -> Mapping[int, DayResult]:
        """By `number_of_day`. The results are in order of time."""
        raise NotImplementedError

    def totals_since_fork(self, totals: Fields, other: Fields, count: int) -> Fields:
        """Version 1's totals for only the last `count` things in them, which the `other` lacks."""
        raise NotImplementedError

    @property
    def recent(self) -> Contents:
        return self.files.load(self.layout.recent)

    def read(self, page: Page | None) -> G | None:
        """None for a damaged page. Only a session checks the moves, by replaying them."""
        if page is None:
            return None
        if page not in self._games:
            if len(self._games) >= _MOST_REMEMBERED:
                self._games.clear()
            self._games[page] = None
            with suppress(ValueError, struct.error):
                self._games[page] = self.unpack(page)
        return self._games[page]

    def page_of(self, id: int) -> Page | None:
        return self.recent.page(id) or self.files.load(self.layout.archive).page(id)

    def pages(self) -> list[Page]:
        """All of them, the one played last first."""
        archived = self.files.load(self.layout.archive).pages
        return self._in_order(joined_pages((*self.recent.pages, *archived)).values())

    def _in_order(self, pages: Iterable[Page]) -> list[Page]:
        return in_order_of_play(pages, self.recent.pages, milliseconds(self.files.now()))

    def waiting(self) -> Iterator[G]:
        """The unfinished games, the one played last first."""
        unfinished = (page for page in self.pages() if page.stage != Stage.FINISHED)
        return filter(None, map(self.read, unfinished))

    def save(self, *games: G, flush: bool = False) -> None:
        """Games that have just been played. A copy that is further on is not set back."""
        self._save(games, _with_played, flush)

    def amend(self, game: G) -> None:
        """Save a note on a game, such as a signature. It keeps its place in History."""
        self._save([game], _with_amended, flush=False)

    def _save(
        self, games: Sequence[G], put: Callable[[Contents, Page], Contents], flush: bool
    ) -> None:
        files, pages = self.files, [game.page() for game in games]
        recent = files.update(self.layout.recent, partial(reduce, put, pages), flush=flush)
        if ended := [page for page, game in zip(pages, games, strict=True) if not game.playing]:
            files.update(self.layout.last, lambda last: last.with_pages(ended), flush=flush)
        if is_crowded(recent) and files.is_saved(self.layout.recent):
            self.join([])

    def periods(self) -> list[Period]:
        """All that has been played, once each and in order of time."""
        return periods(*self.everything(), self.totals_since_fork)

    def everything(self) -> tuple[list[Result], tuple[Balance, ...]]:
        """The results in order of time, and the opening balances."""
        self._join_old_files([self.layout.archive, self.layout.volumes[0]])
        union = self._own_union()
        return sorted(union.results.values()), union.balances

    def calendar(self) -> Callable[[date], DayResult | None]:
        """Every day, from the whole book."""
        results = self.day_results(*self.everything())
        return lambda day: results.get(self.number_of_day(day))

    def days_done(self) -> Callable[[date], bool]:
        """Which days have a result, from the recent file alone. Few games need unpacking."""
        filed = self.recent.days
        finished = [page for page in self.recent.pages if page.stage == Stage.FINISHED]

        def is_done(day: date) -> bool:
            number = self.number_of_day(day)
            if number in filed:
                return True
            games = filter(None, (self.read(page) for page in finished if page.number == number))
            return any(number in self.day_results(game.results(), ()) for game in games)

        return is_done

    def results_on(self, *days: date) -> dict[date, DayResult]:
        """Of those that are done. It is quick enough for a key."""
        numbers, rows = {day: self.number_of_day(day) for day in days}, ResultSet()
        add_results(rows, self.results_of(*numbers.values()))
        results = self.day_results(sorted(rows.values()), self.balances())
        return {day: results[number] for day, number in numbers.items() if number in results}

    def results_of(self, *numbers: int) -> list[Result]:
        """Those of a few deals, courses or days. It is quick enough for a key."""
        own = list(map(self.files.load, self.layout.main))
        rows = [row for n in numbers for each in own for row in results_numbered(each.rows, n)]
        pages = (page for contents in own for page in contents.pages if page.number in numbers)
        games = filter(None, map(self.read, pages))
        return [*rows, *(row for game in games for row in game.results())]

    def balances(self) -> tuple[Balance, ...]:
        own = map(self.files.load, (self.layout.archive, self.layout.volumes[0]))
        return joined_balances(balance for contents in own for balance in contents.balances)

    def repair(self) -> None:
        """If a file was lost or put back from a backup, write it again from the others."""
        if not is_whole(self.files, self.layout):
            found = self.join([]).added
            if found and not self.files.read_only:
                self.files.notices.append(
                    f"A spare copy has brought back {counted(found, 'game')}."
                )

    def restore(self, earlier: Sequence[Contents]) -> None:
        """Put back what files of this book held, if whatever wrote over them has lost it."""
        if any(lacks(self.files, self.layout, contents) for contents in earlier):
            self.join(earlier)

    def join(self, others: Sequence[Contents], notes: Fields | None = None) -> Joined:
        """Take in files of any copy of this book. Order doesn't matter, and nor does repetition."""
        before = {page.id: page for page in self.pages()}
        union = self._united([*map(self.files.load, self.layout.all), *others])
        days = self.day_results(sorted(union.results.values()), union.balances)
        file_away(self.files, self.layout, union, days, notes or Fields())
        after = {page.id: page for page in self.pages()}
        theirs = joined_pages(page for contents in others for page in contents.pages)
        both = [
            (self._ranked_today(before[id]), self._ranked_today(page))
            for id, page in theirs.items()
            if id in before and before[id] != page
        ]
        return Joined(
            added=len(after.keys() - before.keys()),
            advanced=sum(ours.rank < page.rank for ours, page in both),
            forked=[title for pair in both if (title := self._title_if_forked(*pair))],
        )

    def _ranked_today(self, page: Page) -> Page:
        """Version 3 ranked copies by another rule, so its pages are ranked again to be compared."""
        game = None if is_current(page.rank) else self.read(page)
        return game.page() if game else page

    def _title_if_forked(self, first: Page, second: Page) -> str:
        if first.rank == second.rank:
            return ""
        behind, ahead = map(self.read, sorted((first, second)))
        if behind is None or ahead is None:
            return ""
        lost, kept = behind.line_of_play(), ahead.line_of_play()
        return "" if kept[: len(lost)] == lost else self.summary(ahead).title

    def _own_union(self) -> Union:
        own = list(map(self.files.load, self.layout.main))
        if self._union is None or self._union[0] != own:
            self._union = own, self._united(own)
        return self._union[1]

    def _united(self, files: Sequence[Contents]) -> Union:
        results: ResultSet = {}
        for contents in files:
            add_results(results, unpack_results(contents.rows))
        copies = dict.fromkeys(page for contents in files for page in contents.pages)
        rivals = Counter(page.id for page in copies)
        pages = joined_pages(
            self._ranked_today(page) if rivals[page.id] > 1 else page for page in copies
        )
        # Unpacking is slow, so a page is asked only if its rows aren't here already.
        unfiled = [
            page
            for page in (*copies, *(page for page in pages.values() if page not in copies))
            if page not in copies or _rank_filed(results, page) != page.rank
        ]
        for game in filter(None, map(self.read, unfiled)):
            add_results(results, game.results())
        balances = joined_balances(balance for each in files for balance in each.balances)
        left = left_by_version_1(balances)
        finished_elsewhere = {
            page.id
            for page in pages.values()
            if page.stage != Stage.FINISHED
            if is_finished(_rank_filed(results, page))
            or (page.id in left and not revision_in(page.rank))
        }
        return Union(
            self._in_order(page for page in pages.values() if page.id not in finished_elsewhere),
            results,
            balances,
            frozenset(copies),
            frozenset(page for page in copies if page.id in finished_elsewhere),
        )

    def _join_old_files(self, own: Iterable[Format[Contents]]) -> None:
        """Each of our files notes the state of the old ones that it has had joined in.

        So they are joined again when they change, and also when one of ours is lost.
        """
        checksum = self._checksum_of_old_files()
        if checksum is None:
            return
        if any(self.files.load(file).fields.numbers("old_files") != (checksum,) for file in own):
            old, notes = read_in_place(self.files, self.stem, self.recent.fields)
            joined = self.join([old], notes.updated(old_files=self._checksum_of_old_files() or 0))
            if joined.forked and not self.files.read_only:
                self.files.notices.append(fork_notice(joined.forked, "an earlier version"))

    def _checksum_of_old_files(self) -> int | None:
        found: list[bytes | None] = []
        for name in self.old_names:
            try:
                found.append(self.files.store.read(name))
            except (StoreError, DamagedError):
                found.append(b"?")  # Loading it will say what is wrong.
        # A file ends with its own checksum, so the rest of it need not be looked at.
        endings = repr([data and data[-4:] for data in found]).encode()
        return zlib.crc32(endings) >> 1 if found.count(None) < len(found) else None


def fork_notice(titles: Sequence[str], elsewhere: str) -> str:
    return (
        f"{listed(titles)} went differently here and in {elsewhere}. "
        "The copy that is finished, better or further on is kept, and the other is dropped."
    )


def _rank_filed(results: ResultSet, page: Page) -> int:
    first = results.get((page.id, 0))
    return first.rank if first else 0


def _with_played(recent: Contents, page: Page) -> Contents:
    stored = recent.page(page.id)
    others = (other for other in recent.pages if other is not stored)
    return recent._replace(pages=(joined_page(stored, page) if stored else page, *others))


def _with_amended(recent: Contents, page: Page) -> Contents:
    pages = list(recent.pages)
    if stored := recent.page(page.id):
        pages[pages.index(stored)] = joined_page(stored, page)
    else:
        pages.append(page)
    return recent._replace(pages=tuple(pages))
