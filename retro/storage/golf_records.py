"""GOLFSTAT.SAV: statistics, past games and the last hole. Only totals, so it never grows."""

from typing import NamedTuple

from retro.engine.golf.rules import MOST_HOLES, SCORES, Scoring
from retro.storage.formats import Fields, Format, remembering, require, stamp
from retro.storage.golf_games import GolfGame, Hole, Result

_PAST_GAMES_KEPT = 16
_NO_SCORES = (0,) * len(SCORES)
_COUNTS = ("holes", "cleared", "streak", "longest_streak", "strokes_over", "perfect")


class Tally(NamedTuple):
    holes: int = 0
    cleared: int = 0
    streak: int = 0
    longest_streak: int = 0
    strokes_over: int = 0
    perfect: int = 0
    # How many holes ended on each of SCORES.
    standard: tuple[int, ...] = _NO_SCORES
    advanced: tuple[int, ...] = _NO_SCORES

    def scores(self, scoring: Scoring) -> tuple[int, ...]:
        return self.standard if scoring is Scoring.STANDARD else self.advanced

    def with_hole(self, result: Result, scoring: Scoring, cleared: bool) -> "Tally":
        streak = self.streak + 1 if cleared else 0
        scores = list(self.scores(scoring))
        scores[SCORES.index(result.score)] += 1
        return Tally(
            self.holes + 1,
            self.cleared + cleared,
            streak,
            max(streak, self.longest_streak),
            self.strokes_over + max(0, result.score - result.best),
            self.perfect + (result.score == result.best),
            tuple(scores) if scoring is Scoring.STANDARD else self.standard,
            tuple(scores) if scoring is Scoring.ADVANCED else self.advanced,
        )


class PastGame(NamedTuple):
    total: int
    holes: int
    practice: int


class GolfRecords(NamedTuple):
    ordinary: Tally = Tally()
    practice: Tally = Tally()
    past_games: tuple[PastGame, ...] = ()
    last_hole: Hole | None = None
    stamps: tuple[int, ...] = ()
    stored: Fields = Fields()

    def with_hole(self, game: GolfGame) -> "GolfRecords":
        """Count the hole that this game has just finished, unless it is counted already."""
        event = stamp(game.stamp, game.hole_number, game.hole.line, game.hole.undone)
        if event in self.stamps:
            return self
        tally = self.practice if game.practice else self.ordinary
        cleared = game.hole.history().position.cleared
        tally = tally.with_hole(game.results[-1], game.hole.rules.scoring, cleared)
        finished = [PastGame(game.total, game.holes, game.practice)] * game.over
        return self._replace(
            ordinary=self.ordinary if game.practice else tally,
            practice=tally if game.practice else self.practice,
            past_games=(*finished, *self.past_games)[:_PAST_GAMES_KEPT],
            last_hole=game.hole,
            stamps=remembering(self.stamps, event),
        )


def _dump(records: GolfRecords) -> bytes:
    fields = records.last_hole.put(records.stored) if records.last_hole else records.stored
    for kind, tally in (("ordinary", records.ordinary), ("practice", records.practice)):
        fields = fields.updated(**{f"{kind}.{k}": v for k, v in tally._asdict().items()})
    past_games = [number for game in records.past_games for number in game]
    return fields.updated(past_games=past_games, stamps=records.stamps).dump()


def _tally(fields: Fields, kind: str) -> Tally:
    holes, cleared, streak, longest, over, perfect = (
        fields.number(f"{kind}.{name}") for name in _COUNTS
    )
    standard, advanced = (fields.numbers(f"{kind}.{s.value}") or _NO_SCORES for s in Scoring)
    require(len(standard) == len(advanced) == len(SCORES) and min(standard + advanced) >= 0)
    return Tally(holes, cleared, streak, longest, over, perfect, standard, advanced)


def _past_game(total: int, holes: int, practice: int) -> PastGame:
    require(1 <= holes <= MOST_HOLES and practice in (0, 1))
    require(SCORES[0] * holes <= total <= SCORES[-1] * holes)
    return PastGame(total, holes, practice)


def _parse(body: bytes) -> GolfRecords:
    fields = Fields.parse(body)
    return GolfRecords(
        _tally(fields, "ordinary"),
        _tally(fields, "practice"),
        tuple(_past_game(*row) for row in fields.rows("past_games", 3)),
        Hole.take(fields) if "deal" in fields else None,
        fields.numbers("stamps"),
        fields,
    )


GOLF_RECORDS = Format("GOLFSTAT.SAV", b"RSOLGST\x1a", GolfRecords(), _parse, _dump)
