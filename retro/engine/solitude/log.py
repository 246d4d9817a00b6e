"""Solitude's log notation, in both directions."""

import re
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from retro.engine.errors import IllegalMoveError, MalformedError
from retro.engine.pasted import pasted_lines
from retro.engine.solitude.heading import find_heading
from retro.engine.solitude.rules import (
    SLOTS,
    STACK_NAMES,
    Flip,
    Mode,
    Move,
    Position,
    SendHome,
    Transfer,
    deal,
)

# The quantifiers are possessive so that no line, however long, makes a pattern backtrack.
# Any sign may stand for the dash, since editors and mail programs turn it into many.
_MOVE = re.compile(
    r"FLIP\s*+(?P<flip>[A-E])"
    r"|(?P<stack>[A-E])\s*+0*+(?P<slot>[0-9]{1,2})[ \t]*+[^\w \t]\W*+(?P<to>HOME|[A-E])"
)
_MOVE_OR_WIN = re.compile(rf"{_MOVE.pattern}|WIN", re.IGNORECASE)
_FIRST_MOVE = re.compile(rf"(?<![A-Z])(?:{_MOVE.pattern})", re.IGNORECASE)


class Log(NamedTuple):
    """A numbered game and its moves. `won` says that the log ends with WIN."""

    mode: Mode
    game: int
    moves: tuple[Move, ...] = ()
    won: bool = False

    @property
    def file_name(self) -> str:
        """The name that a won game's log is kept under."""
        return f"{self.mode.name[:3]}{self.game:05}.LOG"


@cache
def _notation(move: Move) -> str:
    """A running log is written again after every move, and has few different ones."""
    return str(move)


def format_log(log: Log) -> str:
    """The log as text, with CRLF line ends."""
    lines = [f"Solitude log: {log.mode.label} {log.game:05}", *map(_notation, log.moves)]
    return "\r\n".join([*lines, "WIN"] if log.won else lines) + "\r\n"


def parse_move(text: str) -> Move:
    """Read `A11-B`, `A10-Home` or `Flip A`. Raises MalformedError."""
    match = _MOVE.fullmatch(text.strip().upper())
    if match and match["flip"]:
        return Flip(STACK_NAMES.index(match["flip"]))
    if match and int(match["slot"]) <= SLOTS:
        stack, slot = STACK_NAMES.index(match["stack"]), int(match["slot"]) - 1
        if match["to"] == "HOME":
            return SendHome(stack, slot)
        return Transfer(stack, slot, STACK_NAMES.index(match["to"]))
    raise MalformedError(f"malformed move {text[:30]!r} (moves look like A11-B, A10-Home, Flip A)")


def parse_log(data: bytes | str) -> Log:
    """Read a log and replay it. Raises MalformedError or IllegalMoveError, naming the line."""
    # A chat's code fence may share a line with the log.
    lines = [line.removeprefix("```").removesuffix("```").strip() for line in pasted_lines(data)]
    heading, readings = find_heading(lines, _MOVE.match)
    steps = _steps(lines, heading)
    refusals = []
    # Where a heading has several numbers, the moves show which is the game's.
    for mode, digits in readings:
        try:
            return _replay(steps, heading, mode, digits)
        except (MalformedError, IllegalMoveError) as refusal:
            refusals.append(refusal)
    raise refusals[0]


def _split(line: str) -> list[str]:
    """A form or a chat may have run several moves together. Whatever lies between them is kept."""
    cuts = [edge for found in _MOVE_OR_WIN.finditer(line) for edge in found.span()]
    if len(cuts) <= 2:
        return [line] if line else []
    pieces = (line[a:b].strip(" \t,;.") for a, b in pairwise([0, *cuts, len(line)]))
    return [piece for piece in pieces if piece]


def _steps(lines: list[str], heading: int) -> list[tuple[int, str]]:
    """What should be moves, each with the index of its line."""
    steps = [(at, each) for at in range(heading + 1, len(lines)) for each in _split(lines[at])]
    if first := _FIRST_MOVE.search(lines[heading]):
        beside = _split(lines[heading][first.start() :])
        # A heading may mention one move, above a log that has them all.
        if len(beside) > 1 or not steps:
            return [(heading, each) for each in beside] + steps
    return steps


def _replay(steps: list[tuple[int, str]], heading: int, mode: Mode, digits: str) -> Log:
    at, assumed = heading, ""
    moves: list[Move] = []
    try:
        if len(digits) > 9:
            raise MalformedError("the game number is far too large")
        game = int(digits)
        position = deal(game, mode)
        assumed = f"; line {heading + 1} was read as {mode.label} {game}"
        for step in steps:
            at, text = step
            if text.upper() == "WIN":
                if not position.won:
                    raise IllegalMoveError(f"WIN with {position.tiles_left} tiles left")
                return Log(mode, game, tuple(moves), won=True)
            moves.append(parse_move(text))
            position = _play(position, moves[-1])
    except (MalformedError, IllegalMoveError) as error:
        raise type(error)(f"line {at + 1}: {error}{assumed}") from None
    return Log(mode, game, tuple(moves))


def _play(position: Position, move: Move) -> Position:
    try:
        return position.play(move)
    except IllegalMoveError as error:
        raise IllegalMoveError(f"illegal move {move} ({error})") from None
