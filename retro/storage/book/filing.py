"""Which of a book's files each page and result goes in.

Nothing leaves one file until it is safely in another, so a kill can leave a game in two files,
which is harmless, but never in none.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from retro.storage.book.balances import Balance, joined_balances
from retro.storage.book.contents import BookFiles, Contents, size_of
from retro.storage.book.days import packed_days
from retro.storage.book.pages import (
    Page,
    Stage,
    in_order_of_play,
    is_current,
    joined_page,
    joined_pages,
    milliseconds,
)
from retro.storage.book.results import ROW, ResultSet, pack_results, unpack_results
from retro.storage.files import Change, Files
from retro.storage.formats import Fields, Format

_RECENT: dict[int, int] = {Stage.DEALT: 30, Stage.BEGUN: 100, Stage.FINISHED: 20}
# The other files are written only once the recent one has this many games too many.
_BATCH = 20
# Games that were only dealt are not worth a place in the archive.
_PROMISED: dict[int, int] = {Stage.BEGUN: 100, Stage.FINISHED: 1000}
# Of each stage. It is a little more than version 2 could hold, so that its books fit whole.
_MOST_ARCHIVED = 1350
_ARCHIVE_BYTES = 900_000
_VOLUME_ROWS = 20_000


class Union(NamedTuple):
    """All that some files of a book hold, once each."""

    # The game played last is first.
    pages: list[Page]
    results: ResultSet
    balances: tuple[Balance, ...]
    # Every copy of a page that went into it. Another window may have saved more since.
    copies: frozenset[Page]
    # Copies of unfinished games that are known to have been finished elsewhere.
    obsolete: frozenset[Page]


def is_crowded(recent: Contents) -> bool:
    counts = Counter(page.stage for page in recent.pages)
    return any(counts[stage] >= most + _BATCH for stage, most in _RECENT.items())


def _places(pages: Iterable[Page]) -> Iterable[tuple[int, Page]]:
    """Each page after how many of its stage come before it."""
    counts = Counter[int]()
    for page in pages:
        yield counts[page.stage], page
        counts[page.stage] += 1


def _for_recent(pages: Iterable[Page]) -> list[Page]:
    return [page for place, page in _places(pages) if place < _RECENT[page.stage]]


def _archived(archive: Contents, union: Union) -> Contents:
    """If room runs out, each stage first gets the games that it is promised."""
    archive = archive.without(union.obsolete).with_pages(union.pages)
    by_claim = sorted(
        (place / _PROMISED[page.stage], page)
        for place, page in _places(archive.pages)
        if page.stage in _PROMISED and place < _MOST_ARCHIVED
    )
    kept, room = set(), _ARCHIVE_BYTES
    for _, page in by_claim:
        room -= size_of(page)
        if room >= 0:
            kept.add(page.id)
    return archive._replace(pages=tuple(page for page in archive.pages if page.id in kept))


def _census(files: Files, book: BookFiles) -> tuple[int, int]:
    """How many games and results have been filed."""
    rows = sum(len(files.load(volume).rows) for volume in book.volumes) // ROW.size
    return len(files.load(book.archive).pages), rows


def lacks(files: Files, book: BookFiles, other: Contents) -> bool:
    """Whether the main files may lack something that `other` has. It is quick enough for a key."""
    unseen = set(other.pages)
    for file in (book.recent, book.archive):
        if unseen:
            own = {page.id: page for page in files.load(file).pages}
            unseen = {page for page in unseen if not _is_covered(page, own.get(page.id))}
    volumes = map(files.load, book.volumes)
    if unseen or (other.rows and not any(each.rows.startswith(other.rows) for each in volumes)):
        return True
    return bool(other.balances) and other.balances != files.load(book.archive).balances


def _is_covered(page: Page, own: Page | None) -> bool:
    return own == page or bool(own and is_current(page.rank) and joined_page(own, page) == own)


def is_whole(files: Files, book: BookFiles) -> bool:
    """Whether no file is lost or has been put back from a backup, and all is in two files."""
    recent, archive, last = map(files.load, (book.recent, book.archive, book.last))
    ranks = {page.id: page.rank for page in recent.pages}
    copied = {page.id for page in (*archive.pages, *last.pages)}
    return (
        (recent.fields.numbers("census") or (0, 0)) == _census(files, book)
        and not any(ranks.get(page.id, page.rank) < page.rank for page in archive.pages)
        and not lacks(files, book, last)
        and all(page.id in copied for page in recent.pages if _has_ended_a_deal(page))
        and all(files.exists(copy) or not files.exists(file) for file, copy in book.duplicated)
    )


def _has_ended_a_deal(page: Page) -> bool:
    return page.stage == Stage.FINISHED or len(page.marks) > 1


def file_away(
    files: Files, book: BookFiles, union: Union, days: Iterable[int], notes: Fields
) -> None:
    """Write what the files lack, and then trim the recent one. `notes` go in the files' fields.

    The start menu reads only the recent file, so that one also lists the `days` that are done.
    """

    def change(file: Format[Contents], step: Change[Contents]) -> None:
        if step(before := files.load(file)) != before:
            files.update(file, step)

    def annotated(contents: Contents) -> Contents:
        balances = joined_balances((*contents.balances, *union.balances))
        return contents._replace(balances=balances, fields=Fields(contents.fields | notes))

    for volume, rows in _unfiled_rows(files, book, union.results):
        files.update(volume, partial(_appended, rows=rows))
    change(book.volumes[0], annotated)
    change(book.archive, lambda archive: annotated(_archived(archive, union)))
    for file, duplicate in book.duplicated:
        change(duplicate, partial(_replaced_by, files.load(file)))

    staying, leaving = _for_recent(union.pages), set(union.obsolete)
    if all(files.is_saved(file) for pair in book.duplicated for file in pair):
        change(book.last, lambda last: last.without(union.copies))
        ids = {page.id for page in staying}
        leaving |= {page for page in union.copies if page.id not in ids}
    digest = notes.updated(days=packed_days(days), census=_census(files, book))

    def trimmed(recent: Contents) -> Contents:
        pages = joined_pages((*recent.without(leaving).pages, *staying)).values()
        in_order = in_order_of_play(pages, recent.pages, milliseconds(files.now()))
        return recent._replace(pages=tuple(in_order), fields=Fields(recent.fields | digest))

    change(book.recent, trimmed)


def _replaced_by(original: Contents, duplicate: Contents) -> Contents:
    """The union that was filed took in the duplicate too, so nothing is lost."""
    return original


def _unfiled_rows(
    files: Files, book: BookFiles, results: ResultSet
) -> Iterator[tuple[Format[Contents], bytes]]:
    """The results that no volume has, shared among those that have room."""
    filed = {row for volume in book.volumes for row in unpack_results(files.load(volume).rows)}
    waiting = sorted(row for row in results.values() if row not in filed)
    for volume in book.volumes:
        room = _VOLUME_ROWS - len(files.load(volume).rows) // ROW.size
        # The last takes all that is left, so that a book which is too large is refused in words.
        count = len(waiting) if volume is book.volumes[-1] else max(0, room)
        if waiting[:count]:
            yield volume, pack_results(waiting[:count])
        del waiting[:count]


def _appended(volume: Contents, rows: bytes) -> Contents:
    return volume._replace(rows=volume.rows + rows)
