"""A card game's figures, as a pure function of its results. Every hand counts, won or not."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from operator import add
from typing import NamedTuple

from retro.storage.book.old_totals import OldTotals, Period
from retro.storage.book.results import ENDED, HELPED, LEVELS, PRACTICE, UNKNOWN, WON, Level, Result

PAST_GAMES, RECENT_HANDS = 16, 60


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

    def followed_by(self, later: "CardStatistics") -> "CardStatistics":
        return CardStatistics(
            self.counted.followed_by(later.counted),
            self.practice.followed_by(later.practice),
            self.turned_practice + later.turned_practice,
            (*later.past_games, *self.past_games)[:PAST_GAMES],
            (*later.recent_scores, *self.recent_scores)[:RECENT_HANDS],
            (*later.recent_given_away, *self.recent_given_away)[:RECENT_HANDS],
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
    counted = [row for row in results if row.tags & PRACTICE in (0, HELPED)]
    practice = [row for row in results if row.tags & PRACTICE]
    ended = (row for row in reversed(results) if row.outcome >= ENDED)
    appraised = (row for row in reversed(results) if row.caddie != UNKNOWN)
    return CardStatistics(
        _tally(counted, False, before.counted.streak, low_wins),
        _tally(practice, True, before.practice.streak, low_wins),
        sum(row.tags & PRACTICE == HELPED for row in practice),
        tuple(islice(past_games(results, earlier), PAST_GAMES)),
        tuple(row.score for row in islice(ended, RECENT_HANDS)),
        tuple(row.given_away for row in islice(appraised, RECENT_HANDS)),
    )


def _tally(results: list[Result], practice: bool, streak: int, low_wins: bool) -> Tally:
    """Hands with the same outcome and scores are counted together, which saves time."""
    longest = streak
    for row in results:
        if row.tags & HELPED and not practice:
            streak = 0
        elif row.outcome >= ENDED:
            streak = streak + 1 if row.outcome == WON else 0
            longest = max(longest, streak) if streak else longest
    own = results if practice else [row for row in results if not row.tags & HELPED]
    ended = Counter((r.outcome, r.method, r.score, r.best) for r in own if r.outcome >= ENDED)
    levels = Counter[tuple[Level, bool]]()
    for (facts, outcome), count in Counter((r.facts, r.outcome) for r in own).items():
        levels[LEVELS[facts >> 4 & 3], outcome == WON] += count * (outcome >= ENDED)
    matched = [row for row in own if row.caddie != UNKNOWN]
    sign = -1 if low_wins else 1
    margins = Counter(sign * (row.score - row.caddie) for row in matched)
    scores, shortfalls = Counter[tuple[str, int]](), Counter[int]()
    for (_, method, score, best), count in ended.items():
        scores[chr(method), score] += count
        if best != UNKNOWN:
            shortfalls[sign * (best - score)] += count
    return Tally(
        played=ended.total(),
        won=sum(count for (outcome, *_), count in ended.items() if outcome == WON),
        shortfall=sum(max(0, points) * count for points, count in shortfalls.items()),
        perfect=shortfalls[0],
        unsettled=ended.total() - shortfalls.total(),
        beat_caddie=sum(count for margin, count in margins.items() if margin > 0),
        tied_caddie=margins[0],
        lost_to_caddie=sum(count for margin, count in margins.items() if margin < 0),
        given_away=sum(row.given_away for row in matched),
        scores=scores,
        levels=+levels,
        piles=Counter(row.given_away for row in own if row.given_away and row.caddie == UNKNOWN),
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
