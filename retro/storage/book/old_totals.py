"""The totals that versions 1 and 2 kept, which have no results behind them.

Totals can't be joined by a union, so the book keeps each state of them that it has seen. States
that share a fingerprint, such as a game's id, are of one player's record, and only the latest of
those is counted. States that share none are from different devices, and add up.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import permutations, product, takewhile, zip_longest
from typing import NamedTuple

from retro.storage.book.results import ALREADY_PRACTICE, DEALT, HELPED, UNKNOWN, Result
from retro.storage.formats import Fields

# As `OldTotals.since`: none of the games that it counted were kept.
NEVER = 2**63
# Version 1 kept a fingerprint of each hole, start or win that it counted, for the last 64.
FINGERPRINTS_KEPT = 64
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
    """How many of a game's parts are in some old totals, and how many of the caddie's verdicts."""

    game: int
    parts: int
    verdicts: int


class OldTotals(NamedTuple):
    """One state of an earlier release's totals.

    One whose `totals` are empty only lists games that some other state has counted.
    """

    release: int
    # How many holes, starts and wins it had counted.
    size: int
    # The games that were kept beside it.
    games: frozenset[Counted]
    # Ids and checksums that no other player's totals have.
    fingerprints: frozenset[int]
    # The fields that the release wrote.
    totals: bytes
    # Whether the results of those games give the very same figures, so that it adds nothing.
    explained: bool
    # Games played before `since` were counted and then dropped. `until` is its place in time.
    since: int
    until: int


class Period(NamedTuple):
    """Some old totals, if there are any, and the results that follow them."""

    opening: OldTotals | None
    results: Sequence[Result]


def _lateness(state: OldTotals) -> tuple[object, ...]:
    """A full order, so that the result of a join doesn't depend on which book came first."""
    sets = sorted(state.games), sorted(state.fingerprints)
    return state.release, state.size, len(state.games), *state[4:], *sets


def _ids(state: OldTotals) -> set[int]:
    return {counted.game for counted in state.games}


def _supersedes(later: OldTotals, earlier: OldTotals) -> bool:
    same_kind = later.release == earlier.release
    return same_kind and later.fingerprints >= earlier.fingerprints and _ids(later) >= _ids(earlier)


def joined_old_totals(old_totals: Iterable[OldTotals]) -> tuple[OldTotals, ...]:
    """All the states, without any that adds nothing to a later one."""
    states = sorted(set(old_totals), key=_lateness)
    return tuple(
        state
        for at, state in enumerate(states, 1)
        if not any(_supersedes(later, state) for later in states[at:])
    )


def _related_states(old_totals: Iterable[OldTotals]) -> list[list[OldTotals]]:
    """Groups of states that are linked by shared fingerprints, each with its latest last."""
    groups: list[list[OldTotals]] = []
    for state in sorted(old_totals, key=_lateness):
        related = [
            group
            for group in groups
            if any(
                state.release == each.release and state.fingerprints & each.fingerprints
                for each in group
            )
        ]
        groups = [group for group in groups if group not in related]
        groups.append([*(each for group in related for each in group), state])
    return groups


def _listed_fingerprints(state: OldTotals) -> tuple[int, ...]:
    """Of the last things that version 1 counted, oldest first."""
    return Fields.parse(state.totals).numbers("stamps") if state.release == 1 else ()


def _forks(group: Sequence[OldTotals]) -> Iterator[tuple[OldTotals, int]]:
    """Each state that went its own way on another device, and how much it alone has counted."""
    *earlier, latest = sorted(group, key=_lateness)
    known = set(_listed_fingerprints(latest))
    for state in reversed(earlier):
        fingerprints = _listed_fingerprints(state)
        own = len(
            list(takewhile(lambda fingerprint: fingerprint not in known, reversed(fingerprints)))
        )
        is_only_older = own == len(fingerprints) and latest.size - state.size >= FINGERPRINTS_KEPT
        if own and not is_only_older:
            yield state, own
        known.update(fingerprints)


def left_by_version_1(old_totals: Iterable[OldTotals]) -> set[int]:
    """Games that version 1 has since played out or given up: it kept only one at a time."""
    left = set[int]()
    for group in _related_states(old_totals):
        latest = group[-1]
        if latest.release == 1:
            still_kept = _ids(latest).union(*(_ids(fork) for fork, _ in _forks(group)))
            older = (state for state in group if state.size < latest.size)
            left |= {game for state in older for game in _ids(state)} - still_kept
    return left


def _may_have_grown_into(earlier: OldTotals, group: Sequence[OldTotals]) -> bool:
    """Whether it could be a state of that group, so old that no fingerprint is left to show it."""
    later = group[-1]
    if earlier.release != later.release or not 0 < earlier.size < later.size:
        return False
    if later.release == 1:
        is_out_of_sight = all(abs(each.size - earlier.size) >= FINGERPRINTS_KEPT for each in group)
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


def possible_links(ours: Sequence[OldTotals], theirs: Sequence[OldTotals]) -> list[OldTotals]:
    """Where one book's totals may be an old state of the other's, only the player can tell.

    Each such state is returned with a fingerprint of the later one. Joining that in makes them one.
    """
    groups = [each for each in _related_states({*ours, *theirs}) if each[-1].totals]
    only_ours = [each for each in groups if set(each).isdisjoint(theirs)]
    only_theirs = [each for each in groups if set(each).isdisjoint(ours)]
    return [
        old[-1]._replace(fingerprints=old[-1].fingerprints | {min(new[-1].fingerprints)})
        for pair in product(only_ours, only_theirs)
        for old, new in permutations(pair)
        if new[-1].fingerprints and _may_have_grown_into(old[-1], new)
    ]


def periods(
    results: Sequence[Result],
    old_totals: Sequence[OldTotals],
    totals_since_fork: Callable[[Fields, Fields, int], Fields],
) -> list[Period]:
    """All that has been played, once each and in order of time. `results` are in that order."""
    openings: list[OldTotals] = []
    # By game: what is counted already, if it was played before a time.
    counted: dict[int, list[tuple[Counted, int]]] = {}
    lists = [state for state in old_totals if not state.totals]
    for *earlier, latest in _related_states(old_totals):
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
    openings.sort(key=lambda state: state.until)
    cuts = [bisect_left(results, each.until, key=lambda row: row.time) for each in openings]
    return [
        Period(opening, results[start:stop])
        for opening, start, stop in zip([None, *openings], [0, *cuts], [*cuts, None], strict=True)
    ]


def _uncounted(result: Result, claims: Iterable[tuple[Counted, int]]) -> Result:
    """A result that old totals have counted already must not be counted again."""
    for game, before in claims:
        if result.time < before and result.part < game.parts:
            tags = result.tags | ALREADY_PRACTICE if result.tags & HELPED else result.tags
            result = result._replace(outcome=DEALT, tags=tags)
            if result.part < game.verdicts:
                result = result._replace(caddie=UNKNOWN)
    return result
