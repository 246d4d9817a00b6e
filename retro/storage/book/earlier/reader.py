"""One device's files from the earlier releases, as the contents of a book."""

import struct
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from retro.storage.book.balances import NEVER, STAMPS_KEPT, Balance, Counted
from retro.storage.book.contents import Contents
from retro.storage.book.earlier import golf, solitude
from retro.storage.book.earlier.files import OldFiles, OldGame, OldPage, first_balance, old_pages
from retro.storage.book.pages import Page, Stage, milliseconds
from retro.storage.book.results import Result
from retro.storage.files import Files
from retro.storage.formats import Fields, stamp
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
    states = [balance for balance in contents.balances if balance.release == 1]
    if not states:
        return contents, Fields()
    # After enough play in version 1 no stamp is left to show that its totals are the same ones,
    # so they are given one from the last state that was seen in this folder.
    latest = max(states, key=lambda state: state.size)
    seen = [*noted.rows("first_release", 2), *((each.size, min(each.stamps)) for each in states)]
    links = {link for size, link in seen if latest.size - size >= STAMPS_KEPT}
    linked = latest._replace(stamps=latest.stamps | links)
    balances = tuple(linked if each is latest else each for each in contents.balances)
    notes = Fields().updated(first_release=(latest.size, min(latest.stamps)))
    return contents._replace(balances=balances), notes


def read_old_files(stem: str, found: Mapping[str, Found], settings: Fields) -> Contents:
    old = OLD_FILES[stem]
    first = [found.get(file.name, Found(Fields(), 0)) for file in old.first]
    book, past = (found.get(f.name, Found(Fields(), 0)).fields for f in (old.book, old.past))
    games = old.first_games([each.fields for each in first], [f.written for f in first], settings)
    pages, balances = _second_release(old, book, past)
    if statistics := first[-1].fields:
        saved = [each.fields.number("stamp") for each in first[:-1] if each.fields]
        claims = [game.counted for game in games]
        balances.append(first_balance(statistics, old.size(statistics), claims, saved))
        if statistics == Fields.parse(book.get("inherited", b"")):  # It has their last hole too.
            games = [game for game in games if game.page.id in saved]
    # Version 2 noted which state of version 1's files it had taken the games from.
    as_they_are = [
        file.encode(found[file.name].fields) if file.name in found else None for file in old.first
    ]
    if book.numbers("old_files") != (stamp(as_they_are),):
        pages += _first_made_latest([game.page for game in games])
    return Contents(tuple(pages), balances=tuple(balances))


def _first_made_latest(pages: list[Page]) -> list[Page]:
    """The book sorts by time, and the first start must open the game that the old release would."""
    if len(pages) < 2:
        return pages
    latest = max(page.played for page in pages[1:])
    return [pages[0]._replace(played=max(pages[0].played, latest + 1)), *pages[1:]]


def _readable(old: OldFiles, pages: Iterable[OldPage]) -> Iterator[OldGame]:
    """Version 2 went by the order of its list, which a wrong clock doesn't disturb."""
    before = NEVER
    for page in pages:
        before = max(0, min(page.played, before - 1))
        with suppress(ValueError, struct.error):
            yield old.second_game(page._replace(played=before))


def _second_release(old: OldFiles, book: Fields, past: Fields) -> tuple[list[Page], list[Balance]]:
    recent = list(_readable(old, old_pages(book)))
    archived = list(_readable(old, old_pages(past)))
    pages = _first_made_latest([game.page for game in (*recent, *archived)])
    totals = Fields({name: value for name, value in book.items() if name != "pages"})
    inherited = Fields.parse(totals.pop("inherited", b""))
    balances = []
    if inherited:
        adopted = [Counted(id, 0, 0) for id in book.numbers("old_games")]
        balances.append(first_balance(inherited, old.size(inherited), adopted, ()))
    if book:
        # A book that was put back from a backup has not counted what was archived since.
        until = recent[0].page.played if recent else 0
        earlier = (game for game in archived if game.page.played <= until)
        games = list({game.page.id: game for game in (*earlier, *recent)}.values())
        balances.append(_second_balance(old, totals, games, until, bool(inherited)))
    elif archived:
        claims = frozenset(game.counted for game in archived)
        balances.append(Balance(2, 0, claims, frozenset(), b"", explained=True, since=0, until=0))
    return pages, balances


def _second_balance(
    old: OldFiles, totals: Fields, games: Sequence[OldGame], until: int, has_inherited: bool
) -> Balance:
    adopted = totals.numbers("old_games")
    own = [game for game in games if game.page.id not in adopted]
    results = sorted(row for game in own for row in _counted_rows(game))
    size = old.size(totals)
    # Two devices can have had the same games from version 1, so those don't show them to be one.
    stamps = {
        game.page.id
        for game in games
        if game.page.stage != Stage.DEALT
        if game.page.id not in adopted or game.revision
    }
    unexplained = size - len(results)
    # Version 2 dropped its oldest finished games first, but kept unfinished ones of any age.
    finished = [game.page.played for game in games if game.page.stage == Stage.FINISHED]
    return Balance(
        release=2,
        size=size,
        games=frozenset(game.counted for game in games),
        stamps=frozenset(stamps or [stamp(totals)]),
        totals=totals.dump(),
        # If more games were kept than counted, it is the totals that were wrong.
        explained=not has_inherited and (unexplained < 0 or old.explains(results, totals)),
        since=min(finished, default=until) if unexplained > 0 else 0,
        until=until,
    )


def _counted_rows(game: OldGame) -> Iterator[Result]:
    return (row for row in game.results if row.part < game.counted.parts)
