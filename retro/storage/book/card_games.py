"""A game of cards as the book keeps it. Its moves are in the game's own notation."""

import struct
import zlib
from datetime import date
from enum import IntEnum
from typing import NamedTuple

from retro.engine.cards import LAST_DEAL
from retro.engine.daily import numbered_day
from retro.storage.book.contents import YEAR_3000
from retro.storage.book.results import (
    ALREADY_PRACTICE,
    BEGUN,
    CHOSEN,
    COURSE,
    DAILY,
    DEALT,
    ENDED,
    ENDED_EARLY,
    LEVELS,
    PRACTICE,
    STARRED,
    UNKNOWN,
    WON,
    Level,
    Result,
    packed_facts,
)
from retro.storage.book.saved_games import SavedGame, Status, priority_of
from retro.storage.formats import Fields, inflated, require

# Version 1 kept only the score of a game's earlier holes.
UNKNOWN_DEAL = 0
MOST_HANDS = 9
# One key can make several moves. Each but the first has this before it, so they undo together.
SAME_STEP = "&"
# More than any score, so that a copy that was won beats one that was given up.
_WORTH_OF_A_WIN = 2**16
_GAME = struct.Struct("<cBBBx?II")
_HAND = struct.Struct("<IQH???hhhH")


class Appraisal(NamedTuple):
    """What the solver and the caddie made of a finished hand, where the game has them."""

    caddie: int | None = None
    # What the player's choices cost beside the caddie's, in tenths.
    given_away: int = 0


class Hand(NamedTuple):
    """One deal, as it was played. Golf calls it a hole."""

    deal: int
    # The moves, of which the last `undone` have been taken back. See SAME_STEP.
    line: tuple[str, ...] = ()
    undone: int = 0
    score: int = 0
    ended: bool = False
    won: bool = False
    # The best score that the deal allows, once that is proven.
    best: int | None = None
    # None until the solver or the caddie has been over it.
    appraisal: Appraisal | None = None
    tags: int = 0
    # When it ended, or when help made it Practice. Streaks go in order of these times.
    time: int = 0

    @property
    def made(self) -> int:
        return len(self.line) - self.undone

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(move.removeprefix(SAME_STEP) for move in self.line[: self.made])


class Offer(IntEnum):
    """Where a game stands with the high-score table."""

    NONE = 0
    UNASKED = 1
    PUT_OFF = 2
    SIGNED = 3


class Variant(NamedTuple):
    """The rules of one game: the words that a link has for them, and its high scores' letter."""

    options: tuple[str, ...] = ()
    method: str = "S"


class CardRecord(NamedTuple):
    id: int
    played: int
    variant: Variant
    # The hands that have been dealt so far. Only the last can be in play.
    hands: tuple[Hand, ...]
    # How many hands the game has when it is played out.
    length: int = 1
    # The course or the day that its deals come from, or 0.
    course: int = 0
    given_up: bool = False
    offer: Offer = Offer.NONE
    # Grows with each move, undo and ending.
    revision: int = 0
    # It decides which of two finished copies is the better.
    low_wins: bool = False
    level: Level = "any"
    # Of a day's game: whether a deal was ended with a move left, and the stars that it earned.
    ended_early: bool = False
    stars: int | None = None
    # In a game that counts piles, those that were left at its end.
    piles: int = 0
    # The code of the friend's game that it answers.
    challenge: str = ""

    @property
    def day(self) -> date | None:
        """Whose daily game it is."""
        return numbered_day(self.course) if self.daily else None

    @property
    def hand(self) -> Hand:
        return self.hands[-1]

    @property
    def ended_hands(self) -> list[Hand]:
        return [hand for hand in self.hands if hand.ended]

    @property
    def total(self) -> int:
        return sum(hand.score for hand in self.ended_hands)

    @property
    def playing(self) -> bool:
        return not self.hand.ended

    @property
    def begun(self) -> bool:
        return bool(self.hands[0].line) or self.hands[0].ended

    @property
    def played_out(self) -> bool:
        return len(self.ended_hands) == self.length

    @property
    def finished(self) -> bool:
        return self.given_up or self.played_out

    @property
    def practice(self) -> bool:
        """The player had help, chose the deal, or had met it before."""
        return any(hand.tags & PRACTICE for hand in self.hands)

    @property
    def daily(self) -> bool:
        return bool(self.hands[0].tags & DAILY)

    def with_hands(self, *hands: Hand) -> "CardRecord":
        """A new revision."""
        return self._replace(hands=hands, revision=self.revision + 1)

    def with_hand(self, hand: Hand) -> "CardRecord":
        """A new revision, with this in place of the last hand."""
        return self.with_hands(*self.hands[:-1], hand)

    def with_note(self, at: int, hand: Hand) -> "CardRecord":
        """With new tags or figures on one hand. That is not play, so the revision stays."""
        return self._replace(hands=(*self.hands[:at], hand, *self.hands[at + 1 :]))

    def as_played(self) -> tuple[tuple[str, ...], list[tuple[int, tuple[str, ...]]]]:
        """Its options, and each deal with its moves."""
        return self.variant.options, [(hand.deal, hand.moves) for hand in self.hands]

    def line_of_play(self) -> list[object]:
        return [step for hand in self.hands if hand.deal for step in (hand.deal, *hand.moves)]

    @property
    def _priority(self) -> int:
        notes = sum(hand.tags.bit_count() + (hand.appraisal is not None) for hand in self.hands)
        merit = -self.total if self.low_wins else self.total
        if all(hand.won for hand in self.hands):
            merit += _WORTH_OF_A_WIN
        return priority_of(
            merit=merit if self.finished else None,
            ended=len(self.ended_hands),
            revision=self.revision,
            moves=self.hand.made + self.hand.ended,
            line=[(hand.deal, hand.line) for hand in self.hands],
            notes=notes + 128 * self.offer,
        )

    @property
    def _number(self) -> int:
        return self.course or self.hands[0].deal

    def results(self) -> list[Result]:
        """A row for each hand, unless nothing has happened that any figure could depend on."""
        if not (self.begun or self.course or self.hands[0].tags & PRACTICE & ~CHOSEN):
            return []
        rows, priority, carried = [], self._priority, self.hands[0].tags & (COURSE | DAILY)
        for part, hand in enumerate(self.hands):
            caddie, given_away = hand.appraisal or Appraisal()
            outcome = WON if hand.won else ENDED if hand.ended else BEGUN if hand.line else DEALT
            is_last = part == self.length - 1
            row = Result(
                time=hand.time,
                game=self.id,
                part=part,
                priority=priority,
                tags=hand.tags | carried | (STARRED if self.stars is not None else 0),
                outcome=ENDED_EARLY
                if self.ended_early and is_last and outcome == ENDED
                else outcome,
                method=ord(self.variant.method),
                facts=packed_facts(self.length, self.level, self.stars or 0),
                number=self._number,
                score=hand.score,
                best=_stored(hand.best),
                caddie=_stored(caddie),
                given_away=given_away or self.piles,
            )
            rows.append(row)
            if row.practice:
                carried |= ALREADY_PRACTICE
        return rows

    def as_saved(self) -> SavedGame:
        counts = (self.length, self.offer, len(self.ended_hands))
        fields = Fields().updated(
            game=_GAME.pack(
                self.variant.method.encode(), *counts, self.given_up, self.course, self.revision
            ),
            rules=" ".join(self.variant.options),
            hands=b"".join(map(_packed, self.hands)),
            moves="\n".join(" ".join(hand.line) for hand in self.hands),
        )
        later = (LEVELS.index(self.level), self.ended_early, self.piles)
        if any(later) or self.stars is not None:
            fields = fields.updated(grades=(*later, *([] if self.stars is None else [self.stars])))
        if self.challenge:
            fields = fields.updated(challenge=self.challenge)
        status = Status.BEGUN if self.begun or self.course else Status.DEALT
        return SavedGame(
            id=self.id,
            priority=self._priority,
            played=self.played,
            status=Status.FINISHED if self.finished else status,
            number=self._number,
            tags=bytes(hand.tags for hand in self.hands),
            body=zlib.compress(fields.dump()),
        )

    @classmethod
    def unpack(cls, saved: SavedGame, low_wins: bool) -> "CardRecord":
        fields = Fields.parse(inflated(saved.body))
        method, length, offer, _, given_up, course, revision = _GAME.unpack(fields.get("game", b""))
        rows, lines = _HAND.iter_unpack(fields.get("hands", b"")), fields.text("moves").split("\n")
        hands = [_unpacked(row, line) for row, line in zip(rows, lines, strict=True)]
        require(len(hands) <= length <= MOST_HANDS and hands[-1].deal != UNKNOWN_DEAL)
        require(all(hand.ended for hand in hands[: len(hands) - 1 + given_up]))
        level, ended_early, piles, *stars = fields.numbers("grades") or (0, 0, 0)
        require(level in range(len(LEVELS)) and piles in range(53) and set(stars) <= {0, 1, 2, 3})
        # A copy that had gone further may have left tags for hands that this one hasn't reached.
        for at, tags in enumerate(saved.tags):
            at = min(at, len(hands) - 1)
            hands[at] = hands[at]._replace(tags=hands[at].tags | tags)
        return cls(
            id=saved.id,
            played=saved.played,
            variant=Variant(tuple(fields.text("rules").split()), method.decode("ascii")),
            hands=tuple(hands),
            length=length,
            course=course,
            given_up=given_up,
            offer=Offer(offer),
            revision=revision,
            low_wins=low_wins,
            level=LEVELS[level],
            ended_early=bool(ended_early),
            stars=next(iter(stars), None),
            piles=piles,
            challenge=fields.text("challenge"),
        )


def _stored(score: int | None) -> int:
    return UNKNOWN if score is None else score


def _known(score: int) -> int | None:
    return None if score == UNKNOWN else score


def _packed(hand: Hand) -> bytes:
    caddie, given_away = hand.appraisal or Appraisal()
    states = (hand.ended, hand.won, hand.appraisal is not None)
    scores = (hand.score, _stored(hand.best), _stored(caddie), given_away)
    return _HAND.pack(hand.deal, hand.time, hand.undone, *states, *scores)


def _unpacked(row: tuple[int, ...], moves: str) -> Hand:
    deal, time, undone, ended, won, appraised, score, best, caddie, given_away = row
    line = tuple(moves.split())
    require(deal <= LAST_DEAL and undone <= len(line) and time < YEAR_3000)
    return Hand(
        deal=deal,
        line=line,
        undone=undone,
        score=score,
        ended=bool(ended),
        won=bool(won),
        best=_known(best),
        appraisal=Appraisal(_known(caddie), given_away) if appraised else None,
        time=time,
    )
