"""Solitude's figures, as a pure function of its results. A game counts from its first move."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from retro.engine.solitude.rules import LAST_GAME, Mode
from retro.storage.book.old_totals import OldTotals, Period
from retro.storage.book.results import BEGUN, WON, Result
from retro.storage.book.solitude_games import AIDED, WIN

_RECENT_WINS = 60


class SolitudeTally(NamedTuple):
    played: int = 0
    wins: int = 0
    unaided_wins: int = 0
    streak: int = 0
    longest_streak: int = 0
    # 0 until there is a win.
    fewest_moves: int = 0
    # The moves of each recent win, latest first.
    recent: tuple[int, ...] = ()
    # The game begun last, until it is won. Beginning another meanwhile ends the streak.
    attempt: int | None = None

    def followed_by(self, later: "SolitudeTally") -> "SolitudeTally":
        """`later` has the streak and the attempt as they then stood."""
        return later._replace(
            played=self.played + later.played,
            wins=self.wins + later.wins,
            unaided_wins=self.unaided_wins + later.unaided_wins,
            longest_streak=max(self.longest_streak, later.longest_streak),
            fewest_moves=min(filter(None, (self.fewest_moves, later.fewest_moves)), default=0),
            recent=(*later.recent, *self.recent)[:_RECENT_WINS],
        )


class Numbers(NamedTuple):
    """Which games of one mode have been won, won unaided, and played with help."""

    won: frozenset[int] = frozenset()
    won_unaided: frozenset[int] = frozenset()
    aided: frozenset[int] = frozenset()


def progress(
    periods: Iterable[Period],
    modes: Sequence[Mode],
    totals_of: Callable[[OldTotals, Mode], SolitudeTally],
) -> SolitudeTally:
    """Over one mode, or over both as if they were one."""
    so_far, methods = SolitudeTally(), {ord(mode.label[0]) for mode in modes}
    for opening, results in periods:
        # Old totals have a streak for each mode, but not which came last. The longer goes on.
        old = [totals_of(opening, mode) for mode in modes] if opening else []
        for totals in sorted(old, key=lambda totals: totals.streak):
            if totals.played or totals.wins:
                so_far = so_far.followed_by(totals)
        own = [row for row in results if row.method in methods]
        so_far = so_far.followed_by(_progress_of(own, so_far))
    return so_far


def _progress_of(results: Sequence[Result], before: SolitudeTally) -> SolitudeTally:
    streak, longest, attempt, played, wins = before.streak, 0, before.attempt, 0, []
    for row in results:
        if row.outcome == BEGUN:
            played += 1
            streak, attempt = streak if attempt is None else 0, row.game
        elif row.outcome == WON:
            wins.append(row)
            streak, attempt = streak + 1, None if attempt == row.game else attempt
            if streak > longest:
                longest = streak
    return SolitudeTally(
        played=played,
        wins=len(wins),
        unaided_wins=sum(not row.tags & AIDED for row in wins),
        streak=streak,
        longest_streak=longest,
        fewest_moves=min((row.score for row in wins), default=0),
        recent=tuple(row.score for row in reversed(wins[-_RECENT_WINS:])),
        attempt=attempt,
    )


def numbers(results: Iterable[Result], mode: Mode, earlier: Iterable[Numbers]) -> Numbers:
    """These are sets, so it does no harm if old totals have some of the same games."""
    method, offset = ord(mode.label[0]), LAST_GAME if mode is Mode.HARD else 0
    marked = (row for row in results if row.part == WIN or row.tags & AIDED)
    rows = [row for row in marked if row.method == method]
    own = Numbers(
        won=frozenset(row.number - offset for row in rows if row.part == WIN),
        won_unaided=frozenset(row.number - offset for row in rows if not row.tags & AIDED),
        aided=frozenset(row.number - offset for row in rows if row.tags & AIDED),
    )
    return Numbers._make(frozenset().union(*sets) for sets in zip(own, *earlier, strict=True))
