"""Solitude's log notation, in both directions."""

import re
from typing import NamedTuple

from retro.engine.errors import IllegalMoveError, MalformedError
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
from retro.engine.text import text_lines

# The quantifiers are possessive so that no line, however long, makes a pattern backtrack.
_QUOTING = re.compile(r"[>\s]*+")
_MOVE = re.compile(
    r"FLIP\s*+(?P<flip>[A-E])"
    r"|(?P<stack>[A-E])\s*+0*+(?P<slot>[0-9]{1,2})\s*+[-\u2010-\u2015\u2212]\s*+(?P<to>HOME|[A-E])"
)
_OUR_WORDING = re.compile(r"SOLITUDE\s*+LOG")
_MODE = re.compile(r"(?<![A-Z])(NORMAL|HARD)(?![A-Z])")
_NUMBERED_MODE = re.compile(_MODE.pattern + r"(?=[\s#:]*+[0-9])")
# Digits with any marks between them, so that a version or a date is seen whole and passed over.
_FIGURE = re.compile(r"[0-9]++(?:[.,/:-][0-9]++)*+")
_GAME_NUMBER = re.compile(r"[0-9]++(?:,[0-9]{3})?")
_NUMBER_LEAD = re.compile(r"(?:GAME|NUMBER|NO\.|#)[\s:=]*+$")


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


def format_log(log: Log) -> str:
    """The log as text, with CRLF line ends."""
    lines = [f"Solitude log: {log.mode.label} {log.game:05}", *map(str, log.moves)]
    return "".join(f"{line}\r\n" for line in lines + ["WIN"] * log.won)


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
    lines = [_QUOTING.sub("", line, count=1).rstrip() for line in text_lines(data)]
    at, mode, digits = _find_heading(lines)
    moves: list[Move] = []
    try:
        if len(digits) > 9:
            raise MalformedError("the game number is far too large")
        game = int(digits)
        position = deal(game, mode)
        for line in lines[at + 1 :]:
            at += 1
            if line.upper() == "WIN":
                if not position.won:
                    raise IllegalMoveError(f"WIN with {position.tiles_left} tiles left")
                return Log(mode, game, tuple(moves), won=True)
            if line:
                moves.append(parse_move(line))
                position = _play(position, moves[-1])
    except (MalformedError, IllegalMoveError) as error:
        raise type(error)(f"line {at + 1}: {error}") from None
    return Log(mode, game, tuple(moves))


def _play(position: Position, move: Move) -> Position:
    try:
        return position.play(move)
    except IllegalMoveError as error:
        raise IllegalMoveError(f"illegal move {move} ({error})") from None


def _find_heading(lines: list[str]) -> tuple[int, Mode, str]:
    """The last line that names a game before the moves begin: a covering note may name one too.

    A note may even quote moves, so until WIN our own wording outranks any other.
    """
    heading, ours, moved = None, False, False
    for at, line in enumerate(map(str.upper, lines)):
        if heading and (line == "WIN" or (ours and moved)):
            break
        our_wording = bool(_OUR_WORDING.match(line))
        if heading and _MOVE.fullmatch(line):
            moved = True
        elif (our_wording or not moved) and (named := _named_game(line)):
            heading, ours, moved = (at, *named), our_wording, False
    if heading is None:
        raise MalformedError("line 1: no line names the game, as in 'Solitude log: Hard 00017'")
    return heading


def _named_game(line: str) -> tuple[Mode, str] | None:
    """The mode in a line, and the number that is introduced as a game's or else lies nearest."""
    mode = _NUMBERED_MODE.search(line) or _MODE.search(line)
    if not mode:
        return None

    def likelihood(number: re.Match[str]) -> tuple[bool, bool, int]:
        lead = line[max(0, number.start() - 12) : number.start()]
        distance = number.start() - mode.end()
        return bool(_NUMBER_LEAD.search(lead)), distance >= 0, -abs(distance)

    numbers = (figure for figure in _FIGURE.finditer(line) if _GAME_NUMBER.fullmatch(figure[0]))
    number = max(numbers, key=likelihood, default=None)
    return (Mode[mode[1]], number[0].replace(",", "").lstrip("0") or "0") if number else None
