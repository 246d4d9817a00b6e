"""A game of Solitude as the book keeps it."""

import struct
from typing import NamedTuple

from retro.engine.history import History
from retro.engine.solitude.rules import (
    LAST_GAME,
    MONTHS,
    SLOTS,
    STACK_NAMES,
    TILES_PER_MONTH,
    Flip,
    Mode,
    Move,
    Position,
    SendHome,
    Transfer,
    deal,
)
from retro.prose import counted
from retro.storage.book import Summary
from retro.storage.formats import Fields, require
from retro.storage.pages import Page, Standing

RUNNING_LOG = "LOGTEMP.LOG"
# In place of a stack to go to.
_HOME, _FLIP = len(STACK_NAMES), len(STACK_NAMES) + 1


def number_in_book(mode: Mode, number: int) -> int:
    return number + LAST_GAME * (mode is Mode.HARD)


class SolitudeGame(NamedTuple):
    id: int
    played: int
    mode: Mode
    number: int
    line: tuple[Move, ...] = ()
    undone: int = 0
    logged: bool = False
    aided: bool = False
    # Whether its first move, and its win, are in the totals.
    start_counted: bool = False
    win_counted: bool = False
    # The game that was left for this one, until this one is begun.
    left: int | None = None
    # Grows with each change to the moves, so that the later of two copies can be told.
    revision: int = 0

    @property
    def title(self) -> str:
        return f"{self.mode.label} {self.number}"

    @property
    def position_key(self) -> object:
        """Equal for two records whose replays are."""
        return self.mode, self.number, self.line, self.undone

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.line[: len(self.line) - self.undone]

    @property
    def tiles_left(self) -> int:
        return len(MONTHS) * TILES_PER_MONTH - list(map(type, self.moves)).count(SendHome)

    @property
    def finished(self) -> bool:
        return not self.tiles_left

    def joined(self, stored: "SolitudeGame") -> "SolitudeGame":
        """Of two copies of one game, the one that is further on, with the marks of both."""
        if stored.finished:
            return stored
        later = self.revision > stored.revision or self.finished
        return (self if later else stored)._replace(
            played=max(self.played, stored.played),
            aided=self.aided or stored.aided,
            start_counted=stored.start_counted,
            win_counted=stored.win_counted,
        )

    def history(self) -> History[Position, Move]:
        return History(deal(self.number, self.mode), self.line, self.undone)

    def summary(self) -> Summary:
        if self.finished:
            result = f"Won in {counted(len(self.moves), 'move')}"
        else:
            result = (
                f"Waiting, {counted(self.tiles_left, 'tile')} left" if self.line else "Not begun"
            )
        return Summary(self.title, result, "With help" if self.aided else "Unaided" * self.finished)

    def facts(self) -> dict[str, object]:
        moves = [str(move) for move in self.moves]
        return {"mode": self.mode.value, "number": self.number, "aided": self.aided, "moves": moves}

    def page(self) -> Page:
        fields = Fields().updated(
            game=bytes((self.logged, self.aided, self.start_counted, self.win_counted)),
            revision=self.revision,
            left=() if self.left is None else self.left,
            undone=self.undone,
            moves=b"".join(map(_packed, self.line)),
        )
        unfinished = Standing.BEGUN if self.line else Standing.DEALT
        standing = Standing.FINISHED if self.finished else unfinished
        number = number_in_book(self.mode, self.number)
        return Page(self.id, self.played, standing, number, fields.dump())


def _packed(move: Move) -> bytes:
    if isinstance(move, Flip):
        return bytes((move.stack << 4 | _FLIP, 0))
    return bytes((move.stack << 4 | (move.to if isinstance(move, Transfer) else _HOME), move.slot))


def _unpacked(stacks: int, slot: int) -> Move:
    stack, to = divmod(stacks, 16)
    require(stack < len(STACK_NAMES) and to <= _FLIP and slot < SLOTS)
    if to == _FLIP:
        return Flip(stack)
    return SendHome(stack, slot) if to == _HOME else Transfer(stack, slot, to)


def unpack(page: Page) -> SolitudeGame:
    fields = Fields.parse(page.body)
    hard, earlier_games = divmod(page.number - 1, LAST_GAME)
    require(hard in (0, 1))
    line = tuple(_unpacked(*move) for move in struct.iter_unpack("BB", fields.get("moves", b"")))
    logged, aided, start_counted, win_counted = map(bool, fields.get("game", b""))
    return SolitudeGame(
        *(page.id, page.played, Mode.HARD if hard else Mode.NORMAL, earlier_games + 1),
        *(line, fields.number("undone", range(len(line) + 1))),
        *(logged, aided, start_counted, win_counted),
        *(next(iter(fields.numbers("left")), None), fields.number("revision")),
    )
