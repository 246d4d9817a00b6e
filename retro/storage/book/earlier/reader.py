"""One device's files from the earlier releases, as the contents of a book."""

import struct
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from retro.storage.book.contents import Contents
from retro.storage.book.earlier import golf, solitude
from retro.storage.book.earlier.files import (
    OldFiles,
    OldGame,
    OldSavedGame,
    first_totals,
    old_saved_games,
)
from retro.storage.book.old_totals import FINGERPRINTS_KEPT, NEVER, Counted, OldTotals
from retro.storage.book.results import Result
from retro.storage.book.saved_games import SavedGame, Status, milliseconds
from retro.storage.files import Files
from retro.storage.formats import Fields, fingerprint
from retro.storage.settings import SETTINGS_FILE
from retro.storage.store import StoreError

OLD_FILES = {"GOLF": golf.FILES, "SOLI": solitude.FILES}


class Found(NamedTuple):
    """An old file's contents, and when it was written."""

    fields: Fields
    written: int


def read_in_place(files: Files, stem: str, noted: Fields) -> tuple[Contents, Fields]:
    """The old files beside the book, and what to note for the next time that they change."""
    found = {}
    for file in OLD_FILES[stem].all:
        fields = files.load(file)
        with suppress(StoreError):
            if entry := files.store.describe(file.name):
                found[file.name] = Found(fields, milliseconds(entry.modified))
    contents = read_old_files(stem, found, files.load(SETTINGS_FILE))
    states = [state for state in contents.old_totals if state.release == 1]
    if not states:
        return contents, Fields()
    # After enough play in version 1 no fingerprint is left to show that its totals are the same,
    # so they are given one from the last state that was seen in this folder.
    latest = max(states, key=lambda state: state.size)
    seen = [
        *noted.rows("first_release", 2),
        *((each.size, min(each.fingerprints)) for each in states),
    ]
    links = {link for size, link in seen if latest.size - size >= FINGERPRINTS_KEPT}
    linked = latest._replace(fingerprints=latest.fingerprints | links)
    old_totals = tuple(linked if each is latest else each for each in contents.old_totals)
    notes = Fields().updated(first_release=(latest.size, min(latest.fingerprints)))
    return contents._replace(old_totals=old_totals), notes


def read_old_files(stem: str, found: Mapping[str, Found], settings: Fields) -> Contents:
    old = OLD_FILES[stem]
    first = [found.get(file.name, Found(Fields(), 0)) for file in old.first]
    book, past = (found.get(f.name, Found(Fields(), 0)).fields for f in (old.book, old.past))
    games = old.first_games([each.fields for each in first], [f.written for f in first], settings)
    saved_games, old_totals = _second_release(old, book, past)
    if statistics := first[-1].fields:
        saved = [each.fields.number("stamp") for each in first[:-1] if each.fields]
        claims = [game.counted for game in games]
        old_totals.append(first_totals(statistics, old.size(statistics), claims, saved))
        if statistics == Fields.parse(book.get("inherited", b"")):  # It has their last hole too.
            games = [game for game in games if game.saved.id in saved]
    # Version 2 noted which state of version 1's files it had taken the games from.
    as_they_are = [
        file.encode(found[file.name].fields) if file.name in found else None for file in old.first
    ]
    if book.numbers("old_files") != (fingerprint(as_they_are),):
        saved_games += _first_made_latest([game.saved for game in games])
    return Contents(tuple(saved_games), old_totals=tuple(old_totals))


def _first_made_latest(saved_games: list[SavedGame]) -> list[SavedGame]:
    """The book sorts by time, and the first start must open the game that the old release would."""
    if len(saved_games) < 2:
        return saved_games
    latest = max(saved.played for saved in saved_games[1:])
    return [
        saved_games[0]._replace(played=max(saved_games[0].played, latest + 1)),
        *saved_games[1:],
    ]


def _readable(old: OldFiles, saved_games: Iterable[OldSavedGame]) -> Iterator[OldGame]:
    """Version 2 went by the order of its list, which a wrong clock doesn't disturb."""
    before = NEVER
    for saved in saved_games:
        before = max(0, min(saved.played, before - 1))
        with suppress(ValueError, struct.error):
            yield old.second_game(saved._replace(played=before))


def _second_release(
    old: OldFiles, book: Fields, past: Fields
) -> tuple[list[SavedGame], list[OldTotals]]:
    recent = list(_readable(old, old_saved_games(book)))
    archived = list(_readable(old, old_saved_games(past)))
    saved_games = _first_made_latest([game.saved for game in (*recent, *archived)])
    totals = Fields({name: value for name, value in book.items() if name != "pages"})
    inherited = Fields.parse(totals.pop("inherited", b""))
    old_totals = []
    if inherited:
        adopted = [Counted(id, 0, 0) for id in book.numbers("old_games")]
        old_totals.append(first_totals(inherited, old.size(inherited), adopted, ()))
    if book:
        # A book that was put back from a backup has not counted what was archived since.
        until = recent[0].saved.played if recent else 0
        earlier = (game for game in archived if game.saved.played <= until)
        games = list({game.saved.id: game for game in (*earlier, *recent)}.values())
        old_totals.append(_second_totals(old, totals, games, until, bool(inherited)))
    elif archived:
        claims = frozenset(game.counted for game in archived)
        old_totals.append(
            OldTotals(2, 0, claims, frozenset(), b"", explained=True, since=0, until=0)
        )
    return saved_games, old_totals


def _second_totals(
    old: OldFiles, totals: Fields, games: Sequence[OldGame], until: int, has_inherited: bool
) -> OldTotals:
    adopted = totals.numbers("old_games")
    own = [game for game in games if game.saved.id not in adopted]
    results = sorted(row for game in own for row in _counted_rows(game))
    size = old.size(totals)
    # Two devices can have had the same games from version 1, so those don't show them to be one.
    fingerprints = {
        game.saved.id
        for game in games
        if game.saved.status != Status.DEALT
        if game.saved.id not in adopted or game.revision
    }
    unexplained = size - len(results)
    # Version 2 dropped its oldest finished games first, but kept unfinished ones of any age.
    finished = [game.saved.played for game in games if game.saved.status == Status.FINISHED]
    return OldTotals(
        release=2,
        size=size,
        games=frozenset(game.counted for game in games),
        fingerprints=frozenset(fingerprints or [fingerprint(totals)]),
        totals=totals.dump(),
        # If more games were kept than counted, it is the totals that were wrong.
        explained=not has_inherited and (unexplained < 0 or old.explains(results, totals)),
        since=min(finished, default=until) if unexplained > 0 else 0,
        until=until,
    )


def _counted_rows(game: OldGame) -> Iterator[Result]:
    return (row for row in game.results if row.part < game.counted.parts)
