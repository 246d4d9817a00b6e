"""Values that several tests share, and the formats built without the program's writer."""

import zlib
from datetime import date
from pathlib import Path

from retro.games import GAMES
from retro.storage.book.card_games import CardRecord, Hand, Variant
from retro.storage.book.golf_book import GOLF_TABLES
from retro.storage.book.results import CHOSEN
from retro.storage.files import Files
from retro.storage.folder import FolderStore
from retro.storage.high_scores import HighScore

# A file's sample is in the folder of the release that first wrote that file.
SAMPLES = {path.name: path for path in sorted(Path(__file__).parent.glob("samples/v*/*"))}
BINARY = [name for name in SAMPLES if not name.endswith(".LOG")]
HIGH_SCORE_FILES = {table.holes: table.file for table in GOLF_TABLES}
GOLF1, with_scores = HIGH_SCORE_FILES[1], GOLF_TABLES[0].with_scores


def files_in(folder):
    """The files as a newly started copy of the program has them."""
    return Files(FolderStore(folder))


def sample(name):
    return SAMPLES[name].read_bytes()


def row(name, score, day=date(1989, 6, 1), short_id=0):
    return HighScore(name, "S", score, 1, day, short_id)


def record(files, name, score):
    return files.update(GOLF1, lambda table: with_scores(table, [row(name, score)]))


def names(table):
    return [entry.name for entry in table]


def finished_hole(id, score=35, best=6, practice=False):
    """A game of one hole, given up before its first move."""
    tags = CHOSEN if practice else 0
    hole = Hand(1, score=score, ended=True, best=best, tags=tags, time=id)
    return CardRecord(id, id, Variant(), (hole,), low_wins=True)


def book_in(store, name="golf"):
    """As a newly started copy of the program has it."""
    return GAMES[name].book(Files(store))


def count_hole(files, id):
    GAMES["golf"].book(files).save(finished_hole(id))


def holes_counted(files):
    return GAMES["golf"].book(files).statistics().counted.played


def envelope(magic, body, version=1):
    data = magic + version.to_bytes(2, "little") + len(body).to_bytes(4, "little") + body
    return data + zlib.crc32(data).to_bytes(4, "little")


def numbers(*values):
    return b"".join(value.to_bytes(4, "little", signed=True) for value in values)


def fields(values):
    """A body of named fields. An int stands for its four bytes."""
    body = b""
    for name, value in values.items():
        data = numbers(value) if isinstance(value, int) else value
        body += bytes([len(name)]) + name.encode() + len(data).to_bytes(4, "little") + data
    return body
