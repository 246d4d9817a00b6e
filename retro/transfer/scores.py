"""Joining two tables of high scores, so that both devices end with the same one."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import groupby
from typing import NamedTuple

from retro.games import Game
from retro.prose import counted
from retro.storage.book.card_games import Offer
from retro.storage.book.results import ENDED, Result
from retro.storage.files import Files
from retro.storage.high_scores import TABLE_ROWS, HighScore, Rows, ScoreTable, game_of, short_id_of
from retro.transfer.disk import Disk
from retro.transfer.order import covering_order


class _Played(NamedTuple):
    """What the book says of a game that has a row."""

    id: int
    total: int
    practice: bool
    ended: int


class ScoreJoin:
    """Our table with `theirs` joined in. Making one changes nothing.

    The book decides a game's score, since another device's copy may have been the better one.
    """

    def __init__(self, files: Files, game: Game, table: ScoreTable, theirs: Rows = ()) -> None:
        self._files, self._book, self._table, self._theirs = files, game.book(files), table, theirs
        ours = files.load(table.file)
        self._played = self._look_up((*ours, *theirs))
        joined = {game_of(row) for row in self._joined(ours)}
        self._added = len(joined - set(map(game_of, ours)))
        leaving = [row for row in ours if game_of(row) not in joined]
        self._now_practice = [row for row in leaving if not self._as_played((row,))]
        self.pushed_off = len(leaving) - len(self._now_practice)

    def run(self) -> list[str]:
        """Returns what changed, in words."""
        files, file, lines = self._files, self._table.file, []
        if self._added:
            lines.append(f"{counted(self._added, 'row')} added to {file.name}")
        lines += (
            f"The row of {row.name} leaves {file.name}: that game was Practice on the other device"
            for row in self._now_practice
        )
        if (self.pushed_off or self._now_practice) and not files.read_only:
            lines.append(f"The old table is kept as {Disk(files).back_up(file.name)}")
        if self._joined(files.load(file)) != files.load(file):
            files.update(file, self._joined)
        for row in files.load(file):
            played = self._played.get(row.short_id)
            record = self._book.read(self._book.find(played.id)) if played else None
            if record and record.offer is not Offer.SIGNED:
                self._book.amend(record._replace(offer=Offer.SIGNED))
        return lines

    def _look_up(self, rows: Rows) -> Mapping[int, _Played]:
        short_ids = {row.short_id for row in rows if row.short_id}
        games = defaultdict[int, list[Result]](list)
        for result in self._book.everything()[0] if short_ids else ():
            if short_id_of(result.game) in short_ids and result.outcome >= ENDED:
                games[result.game].append(result)
        return {
            short_id_of(id): _Played(
                id,
                sum(hand.score for hand in hands),
                any(hand.practice for hand in hands),
                hands[-1].time,
            )
            for id, hands in games.items()
            if len(hands) == hands[0].length == (self._table.holes or 1)
        }

    def _as_played(self, rows: Rows) -> list[HighScore]:
        found = ((row, self._played.get(row.short_id)) for row in rows)
        return [
            row._replace(score=played.total) if played else row
            for row, played in found
            if not (played and played.practice)
        ]

    def _joined(self, table: Rows) -> Rows:
        both = self._as_played(table), self._as_played(self._theirs)
        chosen: dict[object, HighScore] = {}
        for row in sorted((*both[0], *both[1]), key=lambda row: (self._table.standing(row), row)):
            chosen.setdefault(game_of(row), row)
        rows: list[HighScore] = []
        for _, group in groupby(chosen.values(), key=self._table.standing):
            tied = list(group)
            ours, theirs = ([row for row in each if row in tied] for each in both)
            rows += covering_order(ours, theirs) or self._earliest_first(tied)
        return tuple(rows[:TABLE_ROWS])

    def _earliest_first(self, tied: list[HighScore]) -> list[HighScore]:
        """A row has only its day, so the time comes from the book. Without it, names decide."""
        if all(row.short_id in self._played for row in tied):
            return sorted(tied, key=lambda row: self._played[row.short_id].ended)
        return tied


def follow_the_book(files: Files, game: Game) -> list[str]:
    """After games have been joined in, make the tables agree with History."""
    return [line for table in game.score_tables for line in ScoreJoin(files, game, table).run()]
