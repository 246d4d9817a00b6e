"""A card game's figures, as a pure function of its results. Every hand counts, won or not."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from operator import add, attrgetter
from typing import NamedTuple

from retro.storage.book.old_totals import OldTotals, Period
from retro.storage.book.results import (
    ENDED,
    HELPED,
    PRACTICE,
    UNKNOWN,
    WON,
    Level,
    Result,
    level_in,
)

PAST_GAMES, RECENT_HANDS = 16, 60
_KIND = attrgetter("outcome", "method", "facts", "score", "best")


class Tally(NamedTuple):
    """The counted hands, or those that were Practice."""

    played: int = 0
    won: int = 0
    # How far the scores fell short of the best possible, and how many didn't.
    shortfall: int = 0
    perfect: int = 0
    # Hands whose best possible is not known, and so are in neither of those.
    unsettled: int = 0
    # Hands against the caddie, and the tenths that were given away on them.
    beat_caddie: int = 0
    tied_caddie: int = 0
    lost_to_caddie: int = 0
    given_away: int = 0
    # How many hands ended on each score, by the letter of their scoring method and that score.
    scores: Counter[tuple[str, int]] = Counter()
    # How many hands had each level, by that and whether they were won. Old totals have none.
    levels: Counter[tuple[Level, bool]] = Counter()
    # How many ended with each number of piles, in a game that counts them.
    piles: Counter[int] = Counter()
    streak: int = 0
    longest_streak: int = 0

    @property
    def against_caddie(self) -> int:
        return self.beat_caddie + self.tied_caddie + self.lost_to_caddie

    def followed_by(self, later: "Tally") -> "Tally":
        """Both together. The streak of `later` already includes whatever it carried on."""
        sums = map(add, self[:-2], later[:-2])
        return Tally._make((*sums, later.streak, max(self.longest_streak, later.longest_streak)))


class PastGame(NamedTuple):
    total: int
    length: int
    practice: bool


class CardStatistics(NamedTuple):
    counted: Tally = Tally()
    practice: Tally = Tally()
    # Hands that began counted and became Practice.
    turned_practice: int = 0
    # These three lists have the latest first.
    past_games: tuple[PastGame, ...] = ()
    recent_scores: tuple[int, ...] = ()
    recent_given_away: tuple[int, ...] = ()
    # The letter of the scoring method of each of the `recent_scores`, or ? if that is not known.
    recent_methods: str = ""

    def recent_scores_by(self, method: str) -> list[int]:
        pairs = zip(self.recent_scores, self.recent_methods, strict=True)
        return [score for score, letter in pairs if letter == method]

    def followed_by(self, later: "CardStatistics") -> "CardStatistics":
        return CardStatistics(
            self.counted.followed_by(later.counted),
            self.practice.followed_by(later.practice),
            self.turned_practice + later.turned_practice,
            (*later.past_games, *self.past_games)[:PAST_GAMES],
            (*later.recent_scores, *self.recent_scores)[:RECENT_HANDS],
            (*later.recent_given_away, *self.recent_given_away)[:RECENT_HANDS],
            (later.recent_methods + self.recent_methods)[:RECENT_HANDS],
        )


def card_statistics(
    periods: Iterable[Period], low_wins: bool, totals_of: Callable[[OldTotals], CardStatistics]
) -> CardStatistics:
    so_far, earlier_rows = CardStatistics(), list[Result]()
    for opening, results in periods:
        if opening:
            so_far = so_far.followed_by(_with_streaks_carried(totals_of(opening), so_far))
        so_far = so_far.followed_by(_statistics_of(results, earlier_rows, so_far, low_wins))
        earlier_rows += results
    return so_far


def _with_streaks_carried(opening: CardStatistics, before: CardStatistics) -> CardStatistics:
    """Old totals in which nothing happened to a streak leave it as it was."""
    counted, practice = opening.counted, opening.practice
    if not (counted.played or counted.streak or opening.turned_practice):
        counted = counted._replace(streak=before.counted.streak)
    if not (practice.played or practice.streak):
        practice = practice._replace(streak=before.practice.streak)
    return opening._replace(counted=counted, practice=practice)


def _statistics_of(
    results: Sequence[Result], earlier: Sequence[Result], before: CardStatistics, low_wins: bool
) -> CardStatistics:
    # A hand that became Practice is among the counted ones too, only to end their streak.
    practice = [row for row in results if row.tags & PRACTICE]
    counted = (
        [row for row in results if row.tags & PRACTICE in (0, HELPED)] if practice else results
    )
    ended = list(islice((row for row in reversed(results) if row.outcome >= ENDED), RECENT_HANDS))
    appraised = (row for row in reversed(results) if row.caddie != UNKNOWN)
    return CardStatistics(
        _tally(counted, False, before.counted.streak, low_wins),
        _tally(practice, True, before.practice.streak, low_wins),
        sum(row.tags & PRACTICE == HELPED for row in practice),
        tuple(islice(past_games(results, earlier), PAST_GAMES)),
        tuple(row.score for row in ended),
        tuple(row.given_away for row in islice(appraised, RECENT_HANDS)),
        "".join(chr(row.method) for row in ended),
    )


def _streaks(results: Sequence[Result], practice: bool, streak: int) -> tuple[int, int]:
    """The streak after these hands, and the longest."""
    longest = streak
    for row in results:
        if row.outcome == WON and (practice or not row.tags & HELPED):
            streak += 1
            longest = max(longest, streak)
        elif streak and (row.outcome >= ENDED or (row.tags & HELPED and not practice)):
            streak = 0
    return streak, longest


def _tally(results: Sequence[Result], practice: bool, streak: int, low_wins: bool) -> Tally:
    """Hands that are alike are counted together, since there may be tens of thousands."""
    own = results if practice else [row for row in results if not row.tags & HELPED]
    sign = -1 if low_wins else 1
    levels, scores = Counter[tuple[Level, bool]](), Counter[tuple[str, int]]()
    shortfalls = Counter[int]()
    for (outcome, method, facts, score, best), count in Counter(map(_KIND, own)).items():
        if outcome >= ENDED:
            levels[level_in(facts), outcome == WON] += count
            scores[chr(method), score] += count
            if best != UNKNOWN:
                shortfalls[sign * (best - score)] += count
    matched = [row for row in own if row.caddie != UNKNOWN]
    leads = [sign * (row.score - row.caddie) for row in matched]
    unmatched = own if len(matched) < len(own) else ()
    beat, tied = sum(map((0).__lt__, leads)), leads.count(0)
    streak, longest = _streaks(results, practice, streak)
    return Tally(
        played=scores.total(),
        won=sum(count for (_, won), count in levels.items() if won),
        shortfall=sum(max(0, points) * count for points, count in shortfalls.items()),
        perfect=shortfalls[0],
        unsettled=scores.total() - shortfalls.total(),
        beat_caddie=beat,
        tied_caddie=tied,
        lost_to_caddie=len(leads) - beat - tied,
        given_away=sum(map(attrgetter("given_away"), matched)),
        scores=scores,
        levels=levels,
        piles=Counter(r.given_away for r in unmatched if r.given_away and r.caddie == UNKNOWN),
        streak=streak,
        longest_streak=longest,
    )


def past_games(results: Sequence[Result], earlier: Sequence[Result] = ()) -> Iterator[PastGame]:
    """The games that were played out, the latest first. They may have begun among `earlier`."""
    ends = (row for row in reversed(results) if row.part == row.length - 1 and row.outcome >= ENDED)
    for last in ends:
        rows = (row for rows in (results, earlier) for row in reversed(rows))
        hands = islice((row for row in rows if row.game == last.game), last.length)
        yield PastGame(sum(row.score for row in hands), last.length, last.practice)
