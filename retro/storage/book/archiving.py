"""Which of a book's files each saved game and result goes in.

Nothing leaves one file until it is safely in another, so a kill can leave a game in two files,
which is harmless, but never in none.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial

from retro.storage.book.contents import BookFiles, Contents, size_of
from retro.storage.book.days import packed_days
from retro.storage.book.merging import Merged
from retro.storage.book.old_totals import joined_old_totals
from retro.storage.book.results import ROW, ResultSet, pack_results, rows_numbered, unpack_results
from retro.storage.book.saved_games import (
    SavedGame,
    Status,
    in_order_of_play,
    is_current,
    joined_by_id,
    joined_copies,
    milliseconds,
)
from retro.storage.files import Change, Files
from retro.storage.formats import Fields, Format

_RECENT: dict[int, int] = {Status.DEALT: 30, Status.BEGUN: 100, Status.FINISHED: 20}
# The other files are written only once the recent one has this many games too many.
_BATCH = 20
# How many games the archive keeps for sure. One that was only dealt is not worth a place.
_PROMISED: dict[int, int] = {Status.BEGUN: 100, Status.FINISHED: 1000}
# For each status. It is a little more than version 2 could hold, so that its books fit whole.
_MOST_ARCHIVED = 1350
_ARCHIVE_BYTES = 900_000
_ROWS_A_FILE = 20_000


def room_in(recent: Contents) -> int:
    """How many more games it can surely take before some must be archived."""
    counts = Counter(saved.status for saved in recent.saved_games)
    return min(most + _BATCH - counts[status] for status, most in _RECENT.items())


def _places(saved_games: Iterable[SavedGame]) -> Iterable[tuple[int, SavedGame]]:
    """Each game, with how many of the same status come before it."""
    counts = Counter[int]()
    for saved in saved_games:
        yield counts[saved.status], saved
        counts[saved.status] += 1


def _for_recent(saved_games: Iterable[SavedGame]) -> list[SavedGame]:
    return [saved for place, saved in _places(saved_games) if place < _RECENT[saved.status]]


def _archived(archive: Contents, merged: Merged) -> Contents:
    """If room runs out, the games that the docs promise to keep come first."""
    archive = archive.without(merged.obsolete).with_games(merged.saved_games)
    by_claim = sorted(
        (place / _PROMISED[saved.status], saved)
        for place, saved in _places(archive.saved_games)
        if saved.status in _PROMISED and place < _MOST_ARCHIVED
    )
    kept, room = set(), _ARCHIVE_BYTES
    for _, saved in by_claim:
        room -= size_of(saved)
        if room >= 0:
            kept.add(saved.id)
    return archive._replace(
        saved_games=tuple(saved for saved in archive.saved_games if saved.id in kept)
    )


def _census(files: Files, book: BookFiles) -> tuple[int, int]:
    """How many games and results have been archived."""
    rows = sum(len(files.load(result_file).rows) for result_file in book.result_files) // ROW.size
    return len(files.load(book.archive).saved_games), rows


def lacks(files: Files, book: BookFiles, other: Contents) -> bool:
    """Whether the main files may lack something that `other` has. It is quick enough for a key."""
    recent = files.load(book.recent)
    if not other.days <= recent.days:
        return True
    own = {saved.id: saved for saved in recent.saved_games}
    # A copy in the recent file is the one that is played, even if the archive has a later one.
    if any(saved.id not in own for saved in other.saved_games):
        own = {saved.id: saved for saved in files.load(book.archive).saved_games} | own
    unseen = any(not _is_covered(saved, own.get(saved.id)) for saved in other.saved_games)
    result_files = map(files.load, book.result_files)
    if unseen or (
        other.rows and not any(each.rows.startswith(other.rows) for each in result_files)
    ):
        return True
    return bool(other.old_totals) and other.old_totals != files.load(book.archive).old_totals


def _is_covered(saved: SavedGame, own: SavedGame | None) -> bool:
    return own == saved or bool(
        own and is_current(saved.priority) and joined_copies(own, saved) == own
    )


def is_whole(files: Files, book: BookFiles) -> bool:
    """Whether no file is lost or has been put back from a backup, and all is in two files."""
    recent, archive, last = map(files.load, (book.recent, book.archive, book.last))
    priorities = {saved.id: saved.priority for saved in recent.saved_games}
    copied = {saved.id for saved in (*archive.saved_games, *last.saved_games)}
    return (
        (recent.fields.numbers("census") or (0, 0)) == _census(files, book)
        and not any(
            priorities.get(saved.id, saved.priority) < saved.priority
            for saved in archive.saved_games
        )
        and not lacks(files, book, last)
        and all(saved.id in copied for saved in recent.saved_games if _has_ended_a_deal(saved))
        and all(files.exists(copy) or not files.exists(file) for file, copy in book.duplicated)
    )


def is_as_archived(files: Files, book: BookFiles) -> bool:
    """Whether the archive, the results and their duplicates are as `archive_all` left them."""
    return files.load(book.recent).fields.numbers("census") == _census(files, book) and all(
        files.load(file) == files.load(duplicate) for file, duplicate in book.duplicated
    )


def _has_ended_a_deal(saved: SavedGame) -> bool:
    return saved.status == Status.FINISHED or len(saved.tags) > 1


def archive_all(
    files: Files, book: BookFiles, merged: Merged, days: Iterable[int], notes: Fields
) -> None:
    """Write what the files lack, and then trim the recent one. `notes` go in the files' fields.

    The start menu reads only the recent file, so that one also lists the `days` that are done.
    """

    def change(file: Format[Contents], step: Change[Contents]) -> None:
        before = files.load(file)
        if (after := step(before)) != before:
            # The step is taken again only if another window has written the file meanwhile.
            files.update(file, lambda now: after if now is before else step(now))

    def annotated(contents: Contents) -> Contents:
        old_totals = joined_old_totals((*contents.old_totals, *merged.old_totals))
        return contents._replace(old_totals=old_totals, fields=Fields(contents.fields | notes))

    for result_file, rows in _rows_to_archive(files, book, merged.results):
        files.update(result_file, partial(_appended, rows=rows))
    change(book.result_files[0], annotated)
    change(book.archive, lambda archive: annotated(_archived(archive, merged)))
    for file, duplicate in book.duplicated:
        change(duplicate, partial(_replaced_by, files.load(file)))

    staying, leaving = _for_recent(merged.saved_games), set(merged.obsolete)
    if all(files.is_saved(file) for pair in book.duplicated for file in pair):
        change(book.last, lambda last: last.without(merged.copies))
        ids = {saved.id for saved in staying}
        leaving |= {saved for saved in merged.copies if saved.id not in ids}
    digest = notes.updated(days=packed_days(days), census=_census(files, book))

    def trimmed(recent: Contents) -> Contents:
        saved_games = joined_by_id((*recent.without(leaving).saved_games, *staying)).values()
        in_order = in_order_of_play(saved_games, recent.saved_games, milliseconds(files.now()))
        return recent._replace(saved_games=tuple(in_order), fields=Fields(recent.fields | digest))

    change(book.recent, trimmed)


def _replaced_by(original: Contents, duplicate: Contents) -> Contents:
    """The duplicate was joined into the original just before, so nothing is lost."""
    return original


def _rows_to_archive(
    files: Files, book: BookFiles, results: ResultSet
) -> Iterator[tuple[Format[Contents], bytes]]:
    """The results that no file of results has, shared among those that have room."""
    numbers = {row.number for row in results.values()}
    archived = {
        row
        for result_file in book.result_files
        for row in unpack_results(rows_numbered(files.load(result_file).rows, numbers))
    }
    waiting = sorted(row for row in results.values() if row not in archived)
    for result_file in book.result_files:
        room = _ROWS_A_FILE - len(files.load(result_file).rows) // ROW.size
        # The last takes all that is left, so that a book which is too large is refused in words.
        count = len(waiting) if result_file is book.result_files[-1] else max(0, room)
        if waiting[:count]:
            yield result_file, pack_results(waiting[:count])
        del waiting[:count]


def _appended(result_file: Contents, rows: bytes) -> Contents:
    return result_file._replace(rows=result_file.rows + rows)
