"""GOLF.SAV and GOLFDEAL.SAV: the ordinary Golf game, and the chosen deal."""

from enum import IntEnum
from typing import NamedTuple

from retro.engine.golf.rules import (
    LAST_DEAL,
    MOST_HOLES,
    SCORES,
    Move,
    Position,
    Rules,
    Scoring,
    deal,
)
from retro.engine.history import History
from retro.storage.formats import Fields, Format, require


class Hole(NamedTuple):
    """A deal, its rules and its moves, of which the last `undone` have been taken back."""

    deal: int
    rules: Rules
    line: tuple[Move, ...] = ()
    undone: int = 0

    def history(self) -> History[Position, Move]:
        return History(deal(self.deal, self.rules), self.line, self.undone)

    def put(self, fields: Fields) -> Fields:
        return fields.updated(
            deal=self.deal,
            advanced_scoring=self.rules.scoring is Scoring.ADVANCED,
            queens_on_kings=self.rules.queens_on_kings,
            moves=bytes(self.line),
            undone=self.undone,
        )

    @classmethod
    def take(cls, fields: Fields) -> "Hole":
        line = tuple(fields.get("moves", b""))
        hole = cls(
            fields.number("deal", range(1, LAST_DEAL + 1)),
            rules_of(fields.flag("advanced_scoring"), fields.flag("queens_on_kings")),
            line,
            fields.number("undone", range(len(line) + 1)),
        )
        hole.history()  # Refuses an illegal move.
        return hole


def rules_of(advanced_scoring: bool, queens_on_kings: bool) -> Rules:
    return Rules(Scoring.ADVANCED if advanced_scoring else Scoring.STANDARD, queens_on_kings)


class Result(NamedTuple):
    score: int
    best: int


class Stage(IntEnum):
    PLAYING = 0
    HOLE_OVER = 1
    # The game is over, and its player has yet to give or decline a name.
    UNSIGNED = 2


class GolfGame(NamedTuple):
    """`hole` is the one in play, or else the last one finished."""

    stamp: int
    holes: int
    hole: Hole
    practice: bool = False
    results: tuple[Result, ...] = ()
    stage: Stage = Stage.PLAYING

    @property
    def over(self) -> bool:
        return len(self.results) == self.holes

    @property
    def hole_number(self) -> int:
        return len(self.results) + (self.stage is Stage.PLAYING)

    @property
    def total(self) -> int:
        return sum(result.score for result in self.results)


def _dump(game: GolfGame | None) -> bytes:
    if game is None:
        return b""
    fields = game.hole.put(Fields()).updated(
        stamp=game.stamp,
        holes=game.holes,
        practice=game.practice,
        results=[number for result in game.results for number in result],
        stage=game.stage,
    )
    return fields.dump()


def _parse(body: bytes) -> GolfGame | None:
    if not body:
        return None
    fields = Fields.parse(body)
    game = GolfGame(
        fields.number("stamp"),
        fields.number("holes", range(1, MOST_HOLES + 1)),
        Hole.take(fields),
        fields.flag("practice"),
        tuple(Result(*row) for row in fields.rows("results", 2)),
        Stage(fields.number("stage")),
    )
    require(1 <= game.hole_number <= game.holes and (game.over or game.stage != Stage.UNSIGNED))
    require(all(number in SCORES for result in game.results for number in result))
    return game


ORDINARY_GAME: Format[GolfGame | None] = Format("GOLF.SAV", b"RSOLGLF\x1a", None, _parse, _dump)
CHOSEN_DEAL = ORDINARY_GAME._replace(name="GOLFDEAL.SAV")
