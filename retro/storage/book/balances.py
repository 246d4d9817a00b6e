"""Opening balances: the totals that earlier releases kept, with no results behind them."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from retro.storage.book.results import ALREADY_PRACTICE, DEALT, HELPED, UNKNOWN, Result

# As a balance's `since`: none of the games that it counted were kept.
NEVER = 2**63


class Counted(NamedTuple):
    """How many of a game's parts are in a balance, and how many of the caddie's verdicts."""

    game: int
    parts: int
    verdicts: int


class Balance(NamedTuple):
    """One state of an earlier release's totals. Of two states of one balance, the later sorts last.

    Without `totals` it only lists games that some balance has counted.
    """

    release: int
    # How many holes, starts and wins it had counted.
    size: int
    # The games that were kept beside it.
    games: frozenset[Counted]
    # Ids and checksums that no other player's balance has.
    stamps: frozenset[int]
    # The fields that the release wrote.
    totals: bytes
    # Whether the results of those games give the very same figures, so that it adds nothing.
    explained: bool
    # Games played before `since` were counted and then dropped. `until` is its place in time.
    since: int
    until: int


class Period(NamedTuple):
    """A balance, if there is one, and the results that follow it."""

    opening: Balance | None
    results: Sequence[Result]


def _lateness(balance: Balance) -> tuple[object, ...]:
    """A full order, so that the result of a join doesn't depend on which book came first."""
    sets = sorted(balance.games), sorted(balance.stamps)
    return balance.release, balance.size, len(balance.games), *balance[4:], *sets


def _ids(balance: Balance) -> set[int]:
    return {counted.game for counted in balance.games}


def _supersedes(later: Balance, earlier: Balance) -> bool:
    same_kind = later.release == earlier.release
    return same_kind and later.stamps >= earlier.stamps and _ids(later) >= _ids(earlier)


def joined_balances(balances: Iterable[Balance]) -> tuple[Balance, ...]:
    """A union, less each state that a later one tells all about."""
    states = sorted(set(balances), key=_lateness)
    return tuple(
        state
        for at, state in enumerate(states, 1)
        if not any(_supersedes(later, state) for later in states[at:])
    )


def _lineages(balances: Iterable[Balance]) -> list[list[Balance]]:
    """The states of each balance, with the latest last. A shared stamp shows that two are one."""
    lineages: list[list[Balance]] = []
    for state in sorted(balances, key=_lateness):
        related = [
            lineage
            for lineage in lineages
            if any(state.release == each.release and state.stamps & each.stamps for each in lineage)
        ]
        lineages = [lineage for lineage in lineages if lineage not in related]
        lineages.append([*(each for lineage in related for each in lineage), state])
    return lineages


def left_by_version_1(balances: Iterable[Balance]) -> set[int]:
    """Games that version 1 has since played out or given up: it kept only one at a time."""
    return {
        game
        for *earlier, latest in _lineages(balances)
        for state in earlier
        if latest.release == 1 and state.size < latest.size
        for game in _ids(state) - _ids(latest)
    }


def periods(results: Sequence[Result], balances: Sequence[Balance]) -> list[Period]:
    """All that has been played, once each and in order of time. `results` are in that order."""
    openings: list[Balance] = []
    # By game: what is counted already, if it was played before a time.
    counted: dict[int, list[tuple[Counted, int]]] = {}
    lists = [balance for balance in balances if not balance.totals]
    for *earlier, latest in _lineages(balances):
        if latest.totals and not latest.explained:
            openings.append(latest)
            dropped = [*earlier, *(each for each in lists if each.release == latest.release)]
            for states, before in (([latest], NEVER), (dropped, latest.since)):
                for game in (game for state in states for game in state.games):
                    counted.setdefault(game.game, []).append((game, before))
    if counted:
        results = [
            _uncounted(row, counted[row.game]) if row.game in counted else row for row in results
        ]
    openings.sort(key=lambda balance: balance.until)
    cuts = [bisect_left(results, each.until, key=lambda row: row.time) for each in openings]
    return [
        Period(opening, results[start:stop])
        for opening, start, stop in zip([None, *openings], [0, *cuts], [*cuts, None], strict=True)
    ]


def _uncounted(result: Result, claims: Iterable[tuple[Counted, int]]) -> Result:
    """With whatever a balance has counted blanked out."""
    for game, before in claims:
        if result.time < before and result.part < game.parts:
            marks = result.marks | ALREADY_PRACTICE if result.marks & HELPED else result.marks
            result = result._replace(outcome=DEALT, marks=marks)
            if result.part < game.verdicts:
                result = result._replace(caddie=UNKNOWN)
    return result
