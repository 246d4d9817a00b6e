"""Which line of a log is its heading, and which game that names."""

import re
from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from retro.engine.errors import MalformedError
from retro.engine.solitude.rules import Mode

# The quantifiers are possessive so that no line, however long, makes a pattern backtrack.
_OUR_WORDING = re.compile(r"SOLITUDE\s*+LOG")
_MODE = re.compile(r"(?<![A-Z])(NORMAL|HARD)(?![A-Z])")
_NUMBERED_MODE = re.compile(_MODE.pattern + r"(?=[\s#:]*+[0-9])")
# Digits with any marks between them, so that a version or a date is seen whole and passed over.
# An atomic group, since a possessive one matches wrongly before Python 3.11.5, as in Debian 12.
_FIGURE = re.compile(r"[0-9]++(?>(?:[.,/:-][0-9]++)*)")
_GAME_NUMBER = re.compile(r"[0-9]++(?:,[0-9]{3})?")
_NUMBER_LEAD = re.compile(r"(?:GAME|NUMBER|NO\.|#)[\s:=]*+$")
_GAP = re.compile(r"[\s#:]*+")
_UNITS = r"(?:MOVES?|STEPS|FLIPS?|TILES|TRIES|ATTEMPTS|UNDOS|MIN(?:UTE)?S?|SEC(?:OND)?S?|HOURS?)\b"
_UNIT = re.compile(rf"[\s-]*+{_UNITS}|(?:ST|ND|RD|TH)\b")
_COUNT_LEAD = re.compile(rf"\b(?:IN|AFTER|TOOK|{_UNITS})[\s:=]*+$")
_LEAD_LENGTH = 12
_MOST_READINGS = 8


class Reading(NamedTuple):
    mode: Mode
    digits: str


def find_heading(lines: list[str], is_move: Callable[[str], object]) -> tuple[int, list[Reading]]:
    """The last line that names a game before the moves begin: a covering note may name one too.

    A note may even quote moves, so until WIN our own wording outranks any other.
    """
    heading, ours, moved = None, False, False
    for at, line in enumerate(map(str.upper, lines)):
        if heading is not None and (line == "WIN" or (ours and moved)):
            break
        our_wording = bool(_OUR_WORDING.match(line))
        if heading is not None and is_move(line):
            moved = True
        elif (our_wording or not moved) and _MODE.search(line) and _numbers(line):
            heading, ours, moved = at, our_wording, False
    if heading is None:
        raise MalformedError("line 1: no line names the game, as in 'Solitude log: Hard 00017'")
    line = lines[heading].upper()
    modes = [*islice(_NUMBERED_MODE.finditer(line), 2)] or [*islice(_MODE.finditer(line), 2)]
    return heading, [reading for mode in modes for reading in _readings(line, mode)]


def _numbers(line: str) -> list[re.Match[str]]:
    return [figure for figure in _FIGURE.finditer(line) if _GAME_NUMBER.fullmatch(figure[0])]


class _Likelihood(NamedTuple):
    introduced: bool
    counts_nothing: bool
    follows_mode: bool
    nearness: int


def _readings(line: str, mode: re.Match[str]) -> list[Reading]:
    """The games that a heading may mean, likeliest first."""
    gap = _GAP.match(line, mode.end())
    stated, possible, counts = [], [], []
    for number in _numbers(line):
        lead = line[max(0, number.start() - _LEAD_LENGTH) : number.start()]
        introduced, distance = bool(_NUMBER_LEAD.search(lead)), number.start() - mode.end()
        led, has_unit = bool(_COUNT_LEAD.search(lead)), bool(_UNIT.match(line, number.end()))
        entry = (
            _Likelihood(introduced, not (led or has_unit), distance >= 0, -abs(distance)),
            number,
        )
        if introduced or (gap and number.start() == gap.end() and not has_unit):
            stated.append(entry)
        elif led and has_unit:
            counts.append(entry)
        else:
            possible.append(entry)
    ranked = sorted(stated or possible or counts, key=lambda entry: entry[0], reverse=True)
    return [
        Reading(Mode[mode[1]], number[0].replace(",", "").lstrip("0") or "0")
        for _, number in ranked[:_MOST_READINGS]
    ]
