"""GOLF1.HIS to GOLF9.HIS: the best fifteen games of each length."""

import struct
from collections.abc import Iterable
from datetime import date
from functools import partial
from typing import NamedTuple, TypeAlias

from retro.engine.golf.rules import MOST_HOLES, SCORES, Scoring
from retro.storage.formats import Format, require
from retro.storage.settings import NAME_LENGTH
from retro.textmode import cp437

TABLE_ROWS = 15
_ROW = struct.Struct(f"<{NAME_LENGTH}schBHBBI")
_SCORINGS = {b"S": Scoring.STANDARD, b"A": Scoring.ADVANCED}


class HighScore(NamedTuple):
    name: str
    scoring: Scoring
    score: int
    holes: int
    day: date
    stamp: int

    @property
    def signature(self) -> str:
        return f"{self.name}-{self.scoring.name[0]}"


Table: TypeAlias = tuple[HighScore, ...]


def qualifies(table: Table, score: int) -> bool:
    return len(table) < TABLE_ROWS or score < table[-1].score


def with_scores(table: Table, scores: Iterable[HighScore]) -> Table:
    """The earlier of two equal scores ranks higher. A row already there is not added again."""
    rows = dict.fromkeys((*table, *scores))
    return tuple(sorted(rows, key=lambda row: (row.score, row.day))[:TABLE_ROWS])


def _dump(table: Table) -> bytes:
    return b"".join(
        _ROW.pack(
            cp437.encode(row.name.ljust(NAME_LENGTH)),
            row.scoring.name[0].encode(),
            row.score,
            row.holes,
            *row.day.timetuple()[:3],
            row.stamp,
        )
        for row in table
    )


def _parse(length: int, body: bytes) -> Table:
    rows: list[HighScore] = []
    for name, scoring, score, holes, year, month, day, stamp in _ROW.iter_unpack(body):
        require(scoring in _SCORINGS and holes == length and len(rows) < TABLE_ROWS)
        require(SCORES[0] * holes <= score <= SCORES[-1] * holes)
        name = cp437.decode(name).rstrip(" ")
        rows.append(
            HighScore(name, _SCORINGS[scoring], score, holes, date(year, month, day), stamp)
        )
    return with_scores((), rows)


HIGH_SCORE_FILES: dict[int, Format[Table]] = {
    holes: Format(f"GOLF{holes}.HIS", b"RSOLHIS\x1a", (), partial(_parse, holes), _dump)
    for holes in range(1, MOST_HOLES + 1)
}

HEADING = f"    {'Name':<{NAME_LENGTH + 2}}  {'Par':>4}  Holes  Date      "


def format_row(place: int, row: HighScore) -> str:
    """A line to go under HEADING."""
    return (
        f"{place:>2}. {row.signature:<{NAME_LENGTH + 2}}  {row.score:>4}  {row.holes:^5}  {row.day}"
    )


def format_table(table: Table) -> list[str]:
    return [HEADING.rstrip(), *(format_row(place, row) for place, row in enumerate(table, 1))]
