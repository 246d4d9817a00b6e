"""The union of some files of a book: each game and each result once, in its best copy."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeAlias

from retro.storage.book.contents import Contents
from retro.storage.book.old_totals import OldTotals, joined_old_totals, left_by_version_1
from retro.storage.book.results import ResultSet, add_results, unpack_results
from retro.storage.book.saved_games import (
    Record,
    SavedGame,
    Status,
    is_current,
    is_finished,
    joined_by_id,
    revision_in,
)

# Unpacks a saved game, or gives None if it is damaged.
Reader: TypeAlias = Callable[[SavedGame], Record | None]


class Merged(NamedTuple):
    """All that some files of a book hold, once each."""

    # The game played last is first.
    saved_games: list[SavedGame]
    results: ResultSet
    old_totals: tuple[OldTotals, ...]
    # Every copy of a game that went into it. Another window may have saved more since.
    copies: frozenset[SavedGame]
    # Copies of unfinished games that are known to have been finished elsewhere.
    obsolete: frozenset[SavedGame]


def by_todays_rule(saved: SavedGame, read: Reader) -> SavedGame:
    """Version 3 had another rule for priority, so its copies need theirs worked out again."""
    game = None if is_current(saved.priority) else read(saved)
    return game.as_saved() if game else saved


def merge(
    files: Sequence[Contents],
    read: Reader,
    in_order: Callable[[Iterable[SavedGame]], list[SavedGame]],
) -> Merged:
    results: ResultSet = {}
    for contents in files:
        add_results(results, unpack_results(contents.rows))
    copies = dict.fromkeys(saved for contents in files for saved in contents.saved_games)
    rivals = Counter(saved.id for saved in copies)
    saved_games = joined_by_id(
        by_todays_rule(saved, read) if rivals[saved.id] > 1 else saved for saved in copies
    )
    # Unpacking is slow, so a game is unpacked only if its results aren't here already.
    unarchived = [
        saved
        for saved in (
            *copies,
            *(saved for saved in saved_games.values() if saved not in copies),
        )
        if saved not in copies or _priority_archived(results, saved) != saved.priority
    ]
    for game in filter(None, map(read, unarchived)):
        add_results(results, game.results())
    old_totals = joined_old_totals(state for each in files for state in each.old_totals)
    left = left_by_version_1(old_totals)
    finished_elsewhere = {
        saved.id
        for saved in saved_games.values()
        if saved.status != Status.FINISHED
        if is_finished(_priority_archived(results, saved))
        or (saved.id in left and not revision_in(saved.priority))
    }
    return Merged(
        in_order(saved for saved in saved_games.values() if saved.id not in finished_elsewhere),
        results,
        old_totals,
        frozenset(copies),
        frozenset(saved for saved in copies if saved.id in finished_elsewhere),
    )


def _priority_archived(results: ResultSet, saved: SavedGame) -> int:
    first = results.get((saved.id, 0))
    return first.priority if first else 0
