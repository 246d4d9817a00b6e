"""Opening balances: the totals that earlier releases kept, with no results behind them."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import permutations, product, takewhile, zip_longest
from typing import NamedTuple

from retro.storage.book.results import ALREADY_PRACTICE, DEALT, HELPED, UNKNOWN, Result
from retro.storage.formats import Fields

# As a balance's `since`: none of the games that it counted were kept.
NEVER = 2**63
# Version 1 kept a stamp for each hole, start or win that it counted, but only for this many.
STAMPS_KEPT = 64
# The fields of the old totals that only ever grow: counts, and Solitude's sets of games.
_COUNTS = (
    "holes",
    "cleared",
    "perfect",
    "longest_streak",
    "standard",
    "advanced",
    "played",
    "wins",
)
_SETS = ("won", "won_unaided")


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


def _listed_stamps(state: Balance) -> tuple[int, ...]:
    """Of the last things that version 1 counted, oldest first."""
    return Fields.parse(state.totals).numbers("stamps") if state.release == 1 else ()


def _forks(lineage: Sequence[Balance]) -> Iterator[tuple[Balance, int]]:
    """Each state that went its own way on another device, and how much it alone has counted."""
    *earlier, latest = sorted(lineage, key=_lateness)
    known = set(_listed_stamps(latest))
    for state in reversed(earlier):
        stamps = _listed_stamps(state)
        own = len(list(takewhile(lambda stamp: stamp not in known, reversed(stamps))))
        is_only_older = own == len(stamps) and latest.size - state.size >= STAMPS_KEPT
        if own and not is_only_older:
            yield state, own
        known.update(stamps)


def left_by_version_1(balances: Iterable[Balance]) -> set[int]:
    """Games that version 1 has since played out or given up: it kept only one at a time."""
    left = set[int]()
    for lineage in _lineages(balances):
        latest = lineage[-1]
        if latest.release == 1:
            still_kept = _ids(latest).union(*(_ids(fork) for fork, _ in _forks(lineage)))
            older = (state for state in lineage if state.size < latest.size)
            left |= {game for state in older for game in _ids(state)} - still_kept
    return left


def _may_have_grown_into(earlier: Balance, lineage: Sequence[Balance]) -> bool:
    """Whether it could be a state of that balance, so old that no stamp is left to show it."""
    later = lineage[-1]
    if earlier.release != later.release or not 0 < earlier.size < later.size:
        return False
    if later.release == 1:
        is_out_of_sight = all(abs(each.size - earlier.size) >= STAMPS_KEPT for each in lineage)
    else:
        is_out_of_sight = earlier.until < later.since
    before, after = Fields.parse(earlier.totals), Fields.parse(later.totals)
    return is_out_of_sight and all(_has_grown(before, after, name) for name in before)


def _has_grown(before: Fields, after: Fields, name: str) -> bool:
    kind = name.partition(".")[2]
    if kind in _SETS:
        old, new = (int.from_bytes(fields.get(name, b""), "little") for fields in (before, after))
        return old & new == old
    if kind in _COUNTS:
        counts = zip_longest(before.numbers(name), after.numbers(name), fillvalue=0)
        return all(old <= new for old, new in counts)
    return True


def possible_links(ours: Sequence[Balance], theirs: Sequence[Balance]) -> list[Balance]:
    """Where one book's balance may be an old state of the other's, only the player can tell.

    Each such state is returned with a stamp of the later one. Joining that in makes them one.
    """
    lineages = [each for each in _lineages({*ours, *theirs}) if each[-1].totals]
    only_ours = [each for each in lineages if set(each).isdisjoint(theirs)]
    only_theirs = [each for each in lineages if set(each).isdisjoint(ours)]
    return [
        old[-1]._replace(stamps=old[-1].stamps | {min(new[-1].stamps)})
        for pair in product(only_ours, only_theirs)
        for old, new in permutations(pair)
        if new[-1].stamps and _may_have_grown_into(old[-1], new)
    ]


def periods(
    results: Sequence[Result],
    balances: Sequence[Balance],
    totals_since_fork: Callable[[Fields, Fields, int], Fields],
) -> list[Period]:
    """All that has been played, once each and in order of time. `results` are in that order."""
    openings: list[Balance] = []
    # By game: what is counted already, if it was played before a time.
    counted: dict[int, list[tuple[Counted, int]]] = {}
    lists = [balance for balance in balances if not balance.totals]
    for *earlier, latest in _lineages(balances):
        if latest.totals and not latest.explained:
            for fork, count in _forks([*earlier, latest]):
                own = totals_since_fork(
                    Fields.parse(fork.totals), Fields.parse(latest.totals), count
                )
                openings.append(fork._replace(totals=own.dump()))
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
