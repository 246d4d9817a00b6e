"""One game's book: saving a game, listing them, and joining another book in."""

import struct
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date
from functools import partial, reduce
from typing import Generic, NamedTuple, TypeVar

from retro.prose import counted, listed
from retro.storage.book.archiving import (
    archive_all,
    is_as_archived,
    is_whole,
    lacks,
    room_in,
)
from retro.storage.book.contents import BookFiles, Contents
from retro.storage.book.days import DayResult
from retro.storage.book.earlier.reader import read_in_place
from retro.storage.book.merging import Merged, by_todays_rule, merge
from retro.storage.book.old_totals import (
    OldTotals,
    Period,
    joined_old_totals,
    periods,
)
from retro.storage.book.results import (
    Result,
    ResultSet,
    add_results,
    rows_numbered,
    unpack_results,
)
from retro.storage.book.saved_games import (
    Record,
    SavedGame,
    Status,
    in_order_of_play,
    joined_by_id,
    joined_copies,
    milliseconds,
)
from retro.storage.files import Files
from retro.storage.formats import Fields, Format
from retro.storage.store import DamagedError, StoreError

_MOST_REMEMBERED = 400


class Description(NamedTuple):
    """A game in words, for a list."""

    title: str
    result: str
    tags: str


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


G = TypeVar("G", bound=Record)


class Book(Generic[G]):
    """A subclass says how its saved games are read, and works its figures out from `everything`."""

    # The files of earlier releases, which are read and never changed.
    old_names: tuple[str, ...] = ()
    # The word for what its statistics count.
    counts = "game"
    low_wins = False

    def __init__(self, files: Files, stem: str) -> None:
        self.files, self.stem, self.layout = files, stem, BookFiles.named(stem)
        self._games: dict[SavedGame, G | None] = {}
        self._merged: tuple[list[Contents], Merged] | None = None
        self._join_old_files([self.layout.recent])

    def unpack(self, saved: SavedGame) -> G:
        """Raises ValueError or struct.error on nonsense."""
        raise NotImplementedError

    def summary(self, game: G) -> Description:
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
        """The `number` that the results of that day's game have."""
        raise NotImplementedError

    def day_results(
        self, results: Sequence[Result], old_totals: Sequence[OldTotals]
    ) -> Mapping[int, DayResult]:
        """Each day that has a result, by `number_of_day`. The results come in order of time."""
        raise NotImplementedError

    def _numbers_done(
        self, results: Sequence[Result], old_totals: Sequence[OldTotals]
    ) -> list[int]:
        days = self.day_results(results, old_totals)
        return [number for number, result in days.items() if not result.ended_early]

    def totals_since_fork(self, totals: Fields, other: Fields, count: int) -> Fields:
        """Version 1's totals for only the last `count` things in them, which the `other` lacks."""
        raise NotImplementedError

    @property
    def recent(self) -> Contents:
        return self.files.load(self.layout.recent)

    def read(self, saved: SavedGame | None) -> G | None:
        """None if it is damaged. Only a session checks the moves, by replaying them."""
        if saved is None:
            return None
        if saved not in self._games:
            if len(self._games) >= _MOST_REMEMBERED:
                self._games.clear()
            self._games[saved] = None
            with suppress(ValueError, struct.error):
                self._games[saved] = self.unpack(saved)
        return self._games[saved]

    def find(self, id: int) -> SavedGame | None:
        return self.recent.find(id) or self.files.load(self.layout.archive).find(id)

    def saved_games(self) -> list[SavedGame]:
        """All of them, the one played last first."""
        archived = self.files.load(self.layout.archive).saved_games
        return self._in_order(joined_by_id((*self.recent.saved_games, *archived)).values())

    def _in_order(self, saved_games: Iterable[SavedGame]) -> list[SavedGame]:
        return in_order_of_play(
            saved_games, self.recent.saved_games, milliseconds(self.files.now())
        )

    def waiting(self) -> Iterator[G]:
        """The unfinished games, the one played last first."""
        unfinished = (saved for saved in self.saved_games() if saved.status != Status.FINISHED)
        return filter(None, map(self.read, unfinished))

    def save(self, *games: G, flush: bool = False) -> None:
        """Games that have just been played. A copy that is further on is not set back."""
        self._save(games, _with_played, flush)

    def amend(self, game: G) -> None:
        """Save a note on a game, such as a signature. It keeps its place in History."""
        self._save([game], _with_amended, flush=False)

    def _save(
        self, games: Sequence[G], put: Callable[[Contents, SavedGame], Contents], flush: bool
    ) -> None:
        files, saved_games = self.files, [game.as_saved() for game in games]
        recent = files.update(self.layout.recent, partial(reduce, put, saved_games), flush=flush)
        if ended := [
            saved for saved, game in zip(saved_games, games, strict=True) if not game.playing
        ]:
            files.update(self.layout.last, lambda last: last.with_games(ended), flush=flush)
        room = room_in(recent)
        if room <= 0 and files.is_saved(self.layout.recent):
            self._archive()
        elif room == 1 and ended:
            # Unpacking these is half the work of archiving, so it is done a game sooner.
            for duplicate in self.layout.duplicates:
                files.load(duplicate)

    def _archive(self) -> None:
        """Make room in the recent file. A key waits for this, so it merges as little as it can.

        Every copy of a game has the same number, and so has every game of a day. So if the
        other files are as they were left, only what has a recent game's number can change.
        """
        files, layout = self.files, self.layout
        if not is_as_archived(files, layout):
            self.join([])
            return
        recent, last, *older = map(files.load, (layout.recent, layout.last, *layout.main[1:]))
        numbers = {saved.number for saved in (*recent.saved_games, *last.saved_games)}
        merged = self._merge([recent, last, *(each.numbered(numbers) for each in older)])
        days = self._numbers_done(sorted(merged.results.values()), merged.old_totals)
        done = (recent.days - numbers) | numbers.intersection(days)
        archive_all(files, layout, merged, done, Fields())

    def periods(self) -> list[Period]:
        """All that has been played, once each and in order of time."""
        return periods(*self.everything(), self.totals_since_fork)

    def everything(self) -> tuple[list[Result], tuple[OldTotals, ...]]:
        """The results in order of time, and the earlier releases' totals."""
        self._join_old_files([self.layout.archive, self.layout.result_files[0]])
        merged = self._own_merged()
        return sorted(merged.results.values()), merged.old_totals

    def days_done(self) -> Callable[[date], bool]:
        """Which days are done, from the recent file alone. Few games need unpacking."""
        archived = self.recent.days
        finished = self._finished_lately()

        def is_done(day: date) -> bool:
            number = self.number_of_day(day)
            if number in archived:
                return True
            games = filter(None, (self.read(saved) for saved in finished if saved.number == number))
            return any(number in self._numbers_done(game.results(), ()) for game in games)

        return is_done

    def has_result_lately(self, day: date) -> bool:
        """Whether the recent file has that day's game, done or ended with a move left."""
        number = self.number_of_day(day)
        same = (saved for saved in self._finished_lately() if saved.number == number)
        games = filter(None, map(self.read, same))
        return any(number in self.day_results(game.results(), ()) for game in games)

    def _finished_lately(self) -> list[SavedGame]:
        return [saved for saved in self.recent.saved_games if saved.status == Status.FINISHED]

    def results_on(self, *days: date) -> dict[date, DayResult]:
        """The results of those of these days that have one. It is quick enough for a key."""
        numbers, rows = {day: self.number_of_day(day) for day in days}, ResultSet()
        add_results(rows, self.results_of(*numbers.values()))
        results = self.day_results(sorted(rows.values()), self.old_totals())
        return {day: results[number] for day, number in numbers.items() if number in results}

    def results_of(self, *numbers: int) -> list[Result]:
        """The results of a few deals, courses or days. It is quick enough for a key."""
        own, wanted = list(map(self.files.load, self.layout.main)), set(numbers)
        rows = [row for each in own for row in unpack_results(rows_numbered(each.rows, wanted))]
        archived = {(row.game, row.priority) for row in rows}
        # Unpacking is slow, so a game is unpacked only if its results aren't here already.
        saved_games = (
            saved
            for contents in own
            for saved in contents.saved_games
            if saved.number in wanted and (saved.id, saved.priority) not in archived
        )
        games = filter(None, map(self.read, saved_games))
        return [*rows, *(row for game in games for row in game.results())]

    def old_totals(self) -> tuple[OldTotals, ...]:
        own = map(self.files.load, (self.layout.archive, self.layout.result_files[0]))
        return joined_old_totals(state for contents in own for state in contents.old_totals)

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
        before = {saved.id: saved for saved in self.saved_games()}
        merged = self._merge([*map(self.files.load, self.layout.all), *others])
        days = self._numbers_done(sorted(merged.results.values()), merged.old_totals)
        archive_all(self.files, self.layout, merged, days, notes or Fields())
        after = {saved.id: saved for saved in self.saved_games()}
        theirs = joined_by_id(saved for contents in others for saved in contents.saved_games)
        both = [
            (by_todays_rule(before[id], self.read), by_todays_rule(saved, self.read))
            for id, saved in theirs.items()
            if id in before and before[id] != saved
        ]
        return Joined(
            added=len(after.keys() - before.keys()),
            advanced=sum(ours.priority < saved.priority for ours, saved in both),
            forked=[title for pair in both if (title := self._title_if_forked(*pair))],
        )

    def _title_if_forked(self, first: SavedGame, second: SavedGame) -> str:
        if first.priority == second.priority:
            return ""
        behind, ahead = map(self.read, sorted((first, second)))
        if behind is None or ahead is None:
            return ""
        lost, kept = behind.line_of_play(), ahead.line_of_play()
        return "" if kept[: len(lost)] == lost else self.summary(ahead).title

    def _own_merged(self) -> Merged:
        own = list(map(self.files.load, self.layout.main))
        if self._merged is None or self._merged[0] != own:
            self._merged = own, self._merge(own)
        return self._merged[1]

    def _merge(self, files: Sequence[Contents]) -> Merged:
        return merge(files, self.read, self._in_order)

    def _join_old_files(self, own: Iterable[Format[Contents]]) -> None:
        """Join in the files of versions 1 and 2, unless that has been done already.

        Each of our files keeps a checksum of them, so they are joined again if they change, and
        also if one of ours is lost.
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


def _with_played(recent: Contents, saved: SavedGame) -> Contents:
    stored = recent.find(saved.id)
    others = (other for other in recent.saved_games if other is not stored)
    return recent._replace(saved_games=(joined_copies(stored, saved) if stored else saved, *others))


def _with_amended(recent: Contents, saved: SavedGame) -> Contents:
    saved_games = list(recent.saved_games)
    if stored := recent.find(saved.id):
        saved_games[saved_games.index(stored)] = joined_copies(stored, saved)
    else:
        saved_games.append(saved)
    return recent._replace(saved_games=tuple(saved_games))
