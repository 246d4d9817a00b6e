"""Golf's statistics: what is left of a game once the book has no room for it."""

from typing import NamedTuple

from retro.engine.golf.rules import MOST_HOLES, SCORES, Scoring
from retro.storage.formats import Fields, require
from retro.storage.golf_games import Appraisal, GolfGame, Hole, Result

_PAST_GAMES_KEPT, _RECENT_HOLES_KEPT, _DAYS_KEPT = 16, 60, 3660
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

    def with_hole(self, hole: Hole, result: Result) -> "Tally":
        cleared, scoring = not hole.cards_left, hole.rules.scoring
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

    def after(self, earlier: "Tally") -> "Tally":
        return Tally(
            self.holes + earlier.holes,
            self.cleared + earlier.cleared,
            self.streak,
            max(self.longest_streak, earlier.longest_streak),
            self.strokes_over + earlier.strokes_over,
            self.perfect + earlier.perfect,
            tuple(map(sum, zip(self.standard, earlier.standard, strict=True))),
            tuple(map(sum, zip(self.advanced, earlier.advanced, strict=True))),
        )


class Match(NamedTuple):
    """Holes against the caddie, and the tenths of a stroke given away on them."""

    won: int = 0
    halved: int = 0
    lost: int = 0
    given_away: int = 0

    @property
    def holes(self) -> int:
        return self.won + self.halved + self.lost

    def with_hole(self, score: int, appraisal: Appraisal) -> "Match":
        return Match(
            self.won + (score < appraisal.caddie),
            self.halved + (score == appraisal.caddie),
            self.lost + (score > appraisal.caddie),
            self.given_away + appraisal.given_away,
        )


class PastGame(NamedTuple):
    total: int
    holes: int
    practice: int


class GolfTotals(NamedTuple):
    ordinary: Tally = Tally()
    practice: Tally = Tally()
    # Both lists have the latest first.
    past_games: tuple[PastGame, ...] = ()
    recent: tuple[Result, ...] = ()
    # Holes that began counted and became Practice.
    turned_practice: int = 0
    # For counted holes, and for Practice.
    matches: tuple[Match, Match] = (Match(), Match())
    recent_given_away: tuple[int, ...] = ()
    # The first total made in each daily round, after its day's number and before its Practice mark.
    days: tuple[tuple[int, ...], ...] = ()

    def with_game(self, game: GolfGame) -> "GolfTotals":
        """With those of its finished holes that it has not had counted."""
        totals = self
        for hole, result in zip(
            game.holes[game.counted :], game.results[game.counted :], strict=False
        ):
            tally = (totals.practice if game.practice else totals.ordinary).with_hole(hole, result)
            totals = totals._replace(
                ordinary=totals.ordinary if game.practice else tally,
                practice=tally if game.practice else totals.practice,
                recent=(result, *totals.recent)[:_RECENT_HOLES_KEPT],
            )
        if game.counted < len(game.results) == game.length:
            past = (PastGame(game.total, game.length, game.practice), *totals.past_games)
            totals = totals._replace(past_games=past[:_PAST_GAMES_KEPT])
            if game.daily and all(day != game.course for day, *_ in totals.days):
                totals = totals._replace(
                    days=((game.course, game.total, game.practice), *totals.days)[:_DAYS_KEPT]
                )
        return totals

    def with_appraisals(self, game: GolfGame) -> "GolfTotals":
        """With those of its counted holes that it has not had matched against the caddie."""
        matches, recent = list(self.matches), self.recent_given_away
        appraised = list(zip(game.results, game.appraisals, strict=False))
        for result, appraisal in appraised[game.matched : game.counted]:
            if appraisal:
                matches[game.practice] = matches[game.practice].with_hole(result.score, appraisal)
                recent = (appraisal.given_away, *recent)[:_RECENT_HOLES_KEPT]
        return self._replace(matches=(matches[0], matches[1]), recent_given_away=recent)

    def with_turn_to_practice(self) -> "GolfTotals":
        return self._replace(
            ordinary=self.ordinary._replace(streak=0), turned_practice=self.turned_practice + 1
        )

    def after(self, earlier: "GolfTotals") -> "GolfTotals":
        return self._replace(
            ordinary=self.ordinary.after(earlier.ordinary),
            practice=self.practice.after(earlier.practice),
            past_games=(*self.past_games, *earlier.past_games)[:_PAST_GAMES_KEPT],
        )

    def put(self, fields: Fields) -> Fields:
        for kind, tally in (("ordinary", self.ordinary), ("practice", self.practice)):
            fields = fields.updated(**{f"{kind}.{k}": v for k, v in tally._asdict().items()})
        return fields.updated(
            past_games=[number for game in self.past_games for number in game],
            recent=[number for result in self.recent for number in result],
            turned_practice=self.turned_practice,
            matches=[*self.matches[0], *self.matches[1]],
            recent_given_away=self.recent_given_away,
            days=[number for day in self.days for number in day],
        )

    @classmethod
    def take(cls, fields: Fields) -> "GolfTotals":
        require(all(number in SCORES for number in fields.numbers("recent")))
        ordinary, practice = map(Match._make, fields.rows("matches", 4) or [Match(), Match()])
        require(min(*ordinary, *practice, *fields.numbers("recent_given_away")) >= 0)
        return cls(
            _tally(fields, "ordinary"),
            _tally(fields, "practice"),
            tuple(_past_game(*row) for row in fields.rows("past_games", 3)),
            tuple(Result(*row) for row in fields.rows("recent", 2)),
            fields.number("turned_practice"),
            (ordinary, practice),
            fields.numbers("recent_given_away"),
            tuple(fields.rows("days", 3)),
        )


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
