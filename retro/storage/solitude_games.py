"""SOLITUDE.SAV: the Solitude game in progress."""

from typing import NamedTuple

from retro.engine.history import History
from retro.engine.solitude.log import parse_move
from retro.engine.solitude.rules import Mode, Move, Position, deal
from retro.storage.files import Files
from retro.storage.formats import Fields, Format

RUNNING_LOG = "LOGTEMP.LOG"


class SolitudeGame(NamedTuple):
    stamp: int
    mode: Mode
    number: int
    logged: bool = False
    aided: bool = False
    line: tuple[Move, ...] = ()
    undone: int = 0

    @property
    def title(self) -> str:
        return f"{self.mode.label} {self.number}"

    def history(self) -> History[Position, Move]:
        return History(deal(self.number, self.mode), self.line, self.undone)


def _dump(game: SolitudeGame | None) -> bytes:
    if game is None:
        return b""
    fields = Fields().updated(
        stamp=game.stamp,
        hard=game.mode is Mode.HARD,
        game=game.number,
        logged=game.logged,
        aided=game.aided,
        moves=",".join(map(str, game.line)),
        undone=game.undone,
    )
    return fields.dump()


def _parse(body: bytes) -> SolitudeGame | None:
    if not body:
        return None
    fields = Fields.parse(body)
    line = tuple(parse_move(move) for move in fields.text("moves").split(",") if move)
    game = SolitudeGame(
        fields.number("stamp"),
        Mode.HARD if fields.flag("hard") else Mode.NORMAL,
        fields.number("game"),
        fields.flag("logged"),
        fields.flag("aided"),
        line,
        fields.number("undone", range(len(line) + 1)),
    )
    game.history()  # Refuses a wrong number or an illegal move.
    return game


SOLITUDE_GAME: Format[SolitudeGame | None] = Format(
    "SOLITUDE.SAV", b"RSOLSOL\x1a", None, _parse, _dump
)


def unfinished_game(files: Files) -> SolitudeGame | None:
    saved = files.load(SOLITUDE_GAME)
    return saved if saved and not saved.history().position.won else None
