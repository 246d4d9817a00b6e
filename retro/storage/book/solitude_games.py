"""A game of Solitude as the book keeps it."""

import struct
import zlib
from datetime import date
from functools import cache
from itertools import starmap
from typing import NamedTuple

from retro.engine.solitude.daily import day_of_solitude, solitude_of
from retro.engine.solitude.rules import (
    LAST_GAME,
    MONTHS,
    SLOTS,
    STACK_NAMES,
    TILES_PER_MONTH,
    Flip,
    Mode,
    Move,
    SendHome,
    Transfer,
)
from retro.storage.book.contents import YEAR_3000
from retro.storage.book.results import BEGUN, DAILY, DEALT, HELPED, MET_BEFORE, WON, Result
from retro.storage.book.saved_games import SavedGame, Status, day_of, priority_of
from retro.storage.formats import Fields, inflated, require

RUNNING_LOG = "LOGTEMP.LOG"
AIDED = HELPED | MET_BEFORE
# The parts of a game that have a result.
FIRST_MOVE, WIN = range(2)
# In place of a stack to go to.
_HOME, _FLIP = len(STACK_NAMES), len(STACK_NAMES) + 1
_GAME = struct.Struct("<?IIQQ")


def number_in_book(mode: Mode, number: int) -> int:
    return number + LAST_GAME if mode is Mode.HARD else number


def mode_and_number(in_book: int) -> tuple[Mode, int]:
    require(1 <= in_book <= 2 * LAST_GAME)
    return (Mode.HARD, in_book - LAST_GAME) if in_book > LAST_GAME else (Mode.NORMAL, in_book)


class SolitudeRecord(NamedTuple):
    id: int
    played: int
    mode: Mode
    number: int
    # The moves, of which the last `undone` have been taken back.
    line: tuple[Move, ...] = ()
    undone: int = 0
    logged: bool = False
    tags: int = 0
    # When its first move was made, or 0. Restarting doesn't change that.
    began: int = 0
    # The id of the game that was left for this one, or 0. It matters until this one is begun.
    left: int = 0
    # Grows with each move and undo.
    revision: int = 0
    # The code of the friend's game that it answers.
    challenge: str = ""

    @property
    def title(self) -> str:
        return f"{self.mode.label} {self.number}"

    @property
    def day(self) -> date | None:
        """Whose daily game it is. Version 2 had no tag for that, so its own day's game is one."""
        if self.mode is not Mode.HARD:
            return None
        begun = day_of(self.began or self.played)
        if self.tags & DAILY:
            return day_of_solitude(self.number, begun)
        return begun if solitude_of(begun) == self.number else None

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.line[: len(self.line) - self.undone]

    @property
    def tiles_left(self) -> int:
        return len(MONTHS) * TILES_PER_MONTH - list(map(type, self.moves)).count(SendHome)

    @property
    def finished(self) -> bool:
        return not self.tiles_left

    @property
    def playing(self) -> bool:
        return not self.finished

    @property
    def aided(self) -> bool:
        return bool(self.tags & AIDED)

    def as_played(self) -> tuple[tuple[str, ...], list[tuple[int, tuple[str, ...]]]]:
        """Its mode, and its number with its moves."""
        return (self.mode.value,), [(self.number, tuple(map(str, self.moves)))]

    def line_of_play(self) -> tuple[Move, ...]:
        return self.moves

    @property
    def _priority(self) -> int:
        return priority_of(
            merit=-len(self.moves) if self.finished else None,
            ended=0,
            revision=self.revision,
            moves=len(self.moves),
            line=_packed(self.line),
            notes=self.tags.bit_count(),
        )

    def results(self) -> list[Result]:
        if not self.began and not self.tags & HELPED:
            return []
        start = Result(
            time=self.began,
            game=self.id,
            part=FIRST_MOVE,
            priority=self._priority,
            tags=self.tags,
            outcome=BEGUN if self.began else DEALT,
            method=ord(self.mode.label[0]),
            facts=WIN + 1,
            number=number_in_book(self.mode, self.number),
        )
        if not self.finished:
            return [start]
        win = start._replace(time=self.played, part=WIN, outcome=WON, score=len(self.moves))
        return [start, win]

    def as_saved(self) -> SavedGame:
        game = _GAME.pack(self.logged, self.undone, self.revision, self.began, self.left)
        rival = {"challenge": self.challenge} if self.challenge else {}
        status = Status.BEGUN if self.line else Status.DEALT
        return SavedGame(
            id=self.id,
            priority=self._priority,
            played=self.played,
            status=Status.FINISHED if self.finished else status,
            number=number_in_book(self.mode, self.number),
            tags=bytes([self.tags]),
            body=zlib.compress(
                Fields().updated(game=game, moves=_packed(self.line), **rival).dump()
            ),
        )

    @classmethod
    def unpack(cls, saved: SavedGame) -> "SolitudeRecord":
        fields = Fields.parse(inflated(saved.body))
        logged, undone, revision, began, left = _GAME.unpack(fields.get("game", b""))
        line, (tags,) = unpack_moves(fields.get("moves", b"")), saved.tags
        require(undone <= len(line) and began < YEAR_3000)
        mode, number = mode_and_number(saved.number)
        return cls(
            id=saved.id,
            played=saved.played,
            mode=mode,
            number=number,
            line=line,
            undone=undone,
            logged=logged,
            tags=tags,
            began=began,
            left=left,
            revision=revision,
            challenge=fields.text("challenge"),
        )


# There are only a few hundred different moves, and every key packs and unpacks a game's whole line.
@cache
def _packed_move(move: Move) -> bytes:
    if isinstance(move, Flip):
        return bytes((move.stack << 4 | _FLIP, 0))
    return bytes((move.stack << 4 | (move.to if isinstance(move, Transfer) else _HOME), move.slot))


@cache
def _unpacked_move(stacks: int, slot: int) -> Move:
    stack, to = divmod(stacks, 16)
    require(stack < len(STACK_NAMES) and to <= _FLIP and slot < SLOTS)
    if to == _FLIP:
        return Flip(stack)
    return SendHome(stack, slot) if to == _HOME else Transfer(stack, slot, to)


def _packed(line: tuple[Move, ...]) -> bytes:
    return b"".join(map(_packed_move, line))


def unpack_moves(data: bytes) -> tuple[Move, ...]:
    return tuple(starmap(_unpacked_move, struct.iter_unpack("BB", data)))
