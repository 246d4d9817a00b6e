"""The .HIS files: each has the best fifteen games of one kind."""

import struct
from collections.abc import Iterable
from datetime import date
from functools import partial
from typing import NamedTuple, TypeAlias

from retro.storage.formats import Format, require
from retro.storage.settings import NAME_LENGTH
from retro.textmode import cp437

TABLE_ROWS = 15
# By the letter that follows a name.
METHOD_NAMES = {"S": "standard", "A": "advanced", "R": "redeals", "B": "Baker's", "3": "draw three"}
_ROW = struct.Struct(f"<{NAME_LENGTH}schBHBBI")


class HighScore(NamedTuple):
    name: str
    method: str
    score: int
    # Of a game of Golf. Any other game is one deal.
    holes: int
    day: date
    # The low 31 bits of the game's id.
    short_id: int

    @property
    def signature(self) -> str:
        return f"{self.name}-{self.method}"


Rows: TypeAlias = tuple[HighScore, ...]


def short_id_of(game_id: int) -> int:
    return game_id % 2**31


def game_of(row: HighScore) -> object:
    """Equal for two rows that are of one game."""
    return row.short_id or row


def _standing(low_wins: bool, row: HighScore) -> tuple[int, date]:
    return row.score if low_wins else -row.score, row.day


def _ranked(rows: Iterable[HighScore], low_wins: bool) -> Rows:
    """The earlier of two equal scores ranks higher. A game has one row: its best, or its first."""
    games: dict[object, HighScore] = {}
    for row in sorted(rows, key=partial(_standing, low_wins)):
        games.setdefault(game_of(row), row)
    return tuple(games.values())[:TABLE_ROWS]


class ScoreTable(NamedTuple):
    file: Format[Rows]
    # Golf's tables, in which the lowest wins, are each for a number of holes. Others have none.
    holes: int | None = None

    def with_scores(self, table: Rows, scores: Iterable[HighScore]) -> Rows:
        return _ranked((*table, *scores), low_wins=bool(self.holes))

    def standing(self, row: HighScore) -> tuple[int, date]:
        """The row for which this is lower comes first."""
        return _standing(bool(self.holes), row)

    def qualifies(self, table: Rows, score: int) -> bool:
        if len(table) < TABLE_ROWS:
            return True
        return score < table[-1].score if self.holes else score > table[-1].score

    @property
    def heading(self) -> str:
        figures = " Par  Holes" if self.holes else "Score"
        return f"    {'Name':<{NAME_LENGTH + 2}}  {figures}  Date      "

    def line(self, place: int, row: HighScore) -> str:
        """To go under the heading."""
        figures = f"{row.score:>4}  {row.holes:^5}" if self.holes else f"{row.score:>5}"
        return f"{place:>2}. {row.signature:<{NAME_LENGTH + 2}}  {figures}  {row.day}"

    @property
    def short_heading(self) -> str:
        """For forty columns."""
        return f"   {'Name':<21}{'Par' if self.holes else 'Score':>5} Date    "

    def short_line(self, place: int, row: HighScore) -> str:
        return f"{place:>2} {row.signature:<22}{row.score:>4} {row.day:%y-%m-%d}"

    def lines(self, table: Rows, short: bool = False) -> list[str]:
        heading, line = (
            (self.short_heading, self.short_line) if short else (self.heading, self.line)
        )
        return [heading.rstrip(), *(line(*each) for each in enumerate(table, 1))]


def _dump(table: Rows) -> bytes:
    return b"".join(
        _ROW.pack(
            cp437.encode(row.name.ljust(NAME_LENGTH)),
            row.method.encode(),
            row.score,
            row.holes,
            *row.day.timetuple()[:3],
            row.short_id,
        )
        for row in table
    )


def _parse(length: int, scores: range, low_wins: bool, body: bytes) -> Rows:
    rows: list[HighScore] = []
    for name, letter, score, holes, year, month, day, short_id in _ROW.iter_unpack(body):
        method = letter.decode("ascii")
        require(method in METHOD_NAMES and holes == length and len(rows) < TABLE_ROWS)
        require(score in scores)
        name = cp437.decode(name).rstrip(" ")
        rows.append(HighScore(name, method, score, holes, date(year, month, day), short_id))
    return _ranked(rows, low_wins)


def points_table(name: str) -> ScoreTable:
    """The one table of a game in which the highest score wins."""
    parse = partial(_parse, 1, range(10_000), False)
    return ScoreTable(Format(name, f"RSH{name[:4]}\x1a".encode(), (), parse, _dump))


def strokes_table(name: str, magic: bytes, holes: int, scores: range) -> ScoreTable:
    """For games of so many holes, in which the lowest wins. `scores` are those of one hole."""
    parse = partial(_parse, holes, range(scores[0] * holes, scores[-1] * holes + 1), True)
    return ScoreTable(Format(name, magic, (), parse, _dump), holes)
