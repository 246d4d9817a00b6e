"""A game of Golf as the book keeps it."""

import struct
from enum import IntEnum
from itertools import takewhile
from typing import NamedTuple

from retro.engine.cards import LAST_DEAL
from retro.engine.daily import ROUND_HOLES
from retro.engine.golf.rules import (
    DEAL,
    DECK_SIZE,
    LAYOUT_SIZE,
    MOST_HOLES,
    SCORES,
    Move,
    Position,
    Rules,
    Scoring,
    deal,
    format_move,
)
from retro.engine.history import History
from retro.prose import counted
from retro.storage.book import Summary
from retro.storage.formats import Fields, require
from retro.storage.pages import Page, Standing

# The first release kept only the score of a game's earlier holes.
UNKNOWN_DEAL = 0
_HOLE, _APPRAISAL = struct.Struct("<I?bbBB"), struct.Struct("<bH")
_NOT_KEPT = (-128, 0)


def rules_of(advanced_scoring: bool, queens_on_kings: bool) -> Rules:
    return Rules(Scoring.ADVANCED if advanced_scoring else Scoring.STANDARD, queens_on_kings)


class Result(NamedTuple):
    score: int
    best: int


class Hole(NamedTuple):
    """A deal, its rules and its moves, of which the last `undone` have been taken back."""

    deal: int
    rules: Rules
    line: tuple[Move, ...] = ()
    undone: int = 0
    # None while it is in play.
    result: Result | None = None

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.line[: len(self.line) - self.undone]

    @property
    def cards_left(self) -> int:
        return LAYOUT_SIZE - sum(move != DEAL for move in self.moves)

    @property
    def score(self) -> int:
        if self.result:
            return self.result.score
        return self.rules.score(self.cards_left, DECK_SIZE - self.moves.count(DEAL))

    def in_play(self) -> "Hole":
        return self._replace(result=None)

    def history(self) -> History[Position, Move]:
        return History(deal(self.deal, self.rules), self.line, self.undone)


class Appraisal(NamedTuple):
    """The caddie's own score on a hole, and the tenths of a stroke that the player gave away."""

    caddie: int
    given_away: int


class Offer(IntEnum):
    """Where a game stands with the high-score table."""

    NONE = 0
    UNASKED = 1
    PUT_OFF = 2
    SIGNED = 3


class GolfGame(NamedTuple):
    id: int
    played: int
    length: int
    # Those dealt so far. Only the last can be in play.
    holes: tuple[Hole, ...]
    # Its deals were asked for by number, and not left to chance.
    chosen: bool = False
    practice: bool = False
    given_up: bool = False
    offer: Offer = Offer.NONE
    # How many of its holes are in the totals, and how many have had their decks shown.
    counted: int = 0
    reviewed: int = 0
    # Grows with each change to the holes, so that the later of two copies can be told.
    revision: int = 0
    # The course that its deals come from, or 0.
    course: int = 0
    # For its first finished holes, so far as the caddie has got. None if the moves weren't kept.
    appraisals: tuple[Appraisal | None, ...] = ()
    # How many of those are in the totals.
    matched: int = 0

    @property
    def hole(self) -> Hole:
        return self.holes[-1]

    @property
    def daily(self) -> bool:
        return bool(self.course) and self.length == ROUND_HOLES

    @property
    def results(self) -> list[Result]:
        return [hole.result for hole in self.holes if hole.result]

    @property
    def total(self) -> int:
        return sum(result.score for result in self.results)

    @property
    def playing(self) -> bool:
        return self.hole.result is None

    @property
    def begun(self) -> bool:
        return bool(self.holes[0].line or self.results)

    @property
    def finished(self) -> bool:
        return self.given_up or len(self.results) == self.length

    @property
    def can_reopen(self) -> bool:
        return not self.playing and self.counted < len(self.holes)

    def with_holes(self, *holes: Hole) -> "GolfGame":
        return self._replace(holes=holes, revision=self.revision + 1)

    def with_hole(self, hole: Hole) -> "GolfGame":
        """In place of the last."""
        return self.with_holes(*self.holes[:-1], hole)

    def joined(self, stored: "GolfGame") -> "GolfGame":
        """Of two copies of one game, the one that is further on, with the marks of both."""

        def progress(game: GolfGame) -> tuple[bool, int, int]:
            return game.given_up, len(game.holes), game.revision

        agrees = self.holes[: stored.counted] == stored.holes[: stored.counted]
        ahead = self if agrees and progress(self) > progress(stored) else stored

        def still_true(game: GolfGame) -> tuple[Appraisal | None, ...]:
            pairs = zip(game.holes, ahead.holes, strict=False)
            same = takewhile(lambda pair: pair[0] == pair[1] and pair[0].result, pairs)
            return game.appraisals[: len(list(same))]

        return ahead._replace(
            appraisals=max(still_true(stored), still_true(self), key=len),
            matched=stored.matched,
            played=max(self.played, stored.played),
            practice=self.practice or stored.practice,
            offer=max(self.offer, stored.offer) if self.holes == stored.holes else ahead.offer,
            counted=stored.counted,
            reviewed=max(self.reviewed, stored.reviewed),
        )

    def history(self) -> list[History[Position, Move]]:
        return [hole.history() for hole in self.holes if hole.deal != UNKNOWN_DEAL]

    def summary(self) -> Summary:
        title = f"Deal {self.hole.deal}" if self.length == 1 else counted(self.length, "hole")
        if self.course:
            title = f"Round {self.course}" if self.daily else f"Course {self.course}"
        best = sum(result.best for result in self.results)
        if self.given_up and len(self.results) < self.length:
            result = f"Gave up: {self.total} for {counted(len(self.results), 'hole')}"
        elif self.finished:
            result = f"Made {self.total}, best {best}"
        elif not self.begun:
            result = "Not begun"
        elif self.length > 1:
            result = f"Waiting at hole {len(self.results) + 1}"
        else:
            result = f"Waiting, {counted(self.hole.cards_left, 'card')} left"
        marks = ["Practice"] if self.practice else ["High game"] * (self.offer is Offer.SIGNED)
        marks += ["Advanced"] * (self.hole.rules.scoring is Scoring.ADVANCED)
        return Summary(title, result, ", ".join(marks))

    def facts(self) -> dict[str, object]:
        holes = [
            {"deal": h.deal or None, "moves": list(map(format_move, h.moves)), "score": h.score}
            for h in self.holes
        ]
        return {"practice": self.practice, "holes": holes}

    def page(self) -> Page:
        rules = self.hole.rules
        marks = (rules.scoring is Scoring.ADVANCED, rules.queens_on_kings)
        marks_of_game = (self.chosen, self.practice, self.given_up)
        fields = Fields().updated(
            game=bytes(
                (*marks, *marks_of_game, self.length, self.offer, self.counted, self.reviewed)
            ),
            revision=self.revision,
            holes=b"".join(map(_packed, self.holes)),
        )
        if self.course:
            fields = fields.updated(course=self.course)
        if self.appraisals:
            appraisals = (_APPRAISAL.pack(*(each or _NOT_KEPT)) for each in self.appraisals)
            fields = fields.updated(caddie=bytes([self.matched]) + b"".join(appraisals))
        unfinished = Standing.BEGUN if self.begun or self.course else Standing.DEALT
        standing = Standing.FINISHED if self.finished else unfinished
        return Page(self.id, self.played, standing, self.hole.deal * self.playing, fields.dump())


def _packed(hole: Hole) -> bytes:
    result = hole.result or Result(0, 0)
    head = _HOLE.pack(hole.deal, bool(hole.result), *result, hole.undone, len(hole.line))
    return head + bytes(hole.line)


def _unpacked_holes(data: bytes, rules: Rules) -> tuple[Hole, ...]:
    holes, at = [], 0
    while at < len(data):
        number, ended, score, best, undone, count = _HOLE.unpack_from(data, at)
        at += _HOLE.size + count
        require(at <= len(data) and number <= LAST_DEAL and undone <= count)
        require(score in SCORES and best in SCORES)
        result = Result(score, best) if ended else None
        holes.append(Hole(number, rules, tuple(data[at - count : at]), undone, result))
    return tuple(holes)


def unpack(page: Page) -> GolfGame:
    fields = Fields.parse(page.body)
    *flags, length, offer, in_totals, reviewed = fields.get("game", b"")
    advanced, queens_on_kings, chosen, practice, given_up = map(bool, flags)
    holes = _unpacked_holes(fields.get("holes", b""), rules_of(advanced, queens_on_kings))
    require(1 <= len(holes) <= length <= MOST_HOLES and holes[-1].deal != UNKNOWN_DEAL)
    require(all(hole.result for hole in holes[: max(in_totals, len(holes) - 1 + given_up)]))
    caddie = fields.get("caddie") or b"\0"
    rows = map(Appraisal._make, _APPRAISAL.iter_unpack(caddie[1:]))
    appraisals = tuple(None if row == _NOT_KEPT else row for row in rows)
    require(caddie[0] <= len(appraisals) <= sum(bool(hole.result) for hole in holes))
    return GolfGame(
        *(page.id, page.played, length, holes, chosen, practice, given_up),
        *(Offer(offer), in_totals, reviewed, fields.number("revision")),
        *(fields.number("course"), appraisals, caddie[0]),
    )
