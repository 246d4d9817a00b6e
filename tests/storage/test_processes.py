"""The events that need real processes: a kill, a race and a disk that fills."""

import errno
import os
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from random import Random

import pytest

from retro.storage.folder import FolderStore
from retro.storage.settings import SETTINGS_FILE
from tests.storage.examples import GOLF1, book_in, files_in, holes_counted, names, record
from tests.storage.writer import LOG_BYTES


@pytest.fixture
def start(tmp_path, monkeypatch):
    monkeypatch.setattr("retro.storage.folder._IN_USE_SECONDS", 60)  # As the writers do.
    with ExitStack() as running:

        def start(job, *arguments):
            writer = subprocess.Popen(
                [sys.executable, "-B", "-m", "tests.storage.writer", job, tmp_path, *arguments],
                cwd=Path(__file__).parents[2],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
            )
            running.enter_context(writer)
            running.callback(writer.kill)
            return writer

        yield start


def test_a_kill_at_any_moment_leaves_whole_files_and_every_saved_score(tmp_path, start):
    chance, acknowledged = Random(1989), set()

    def check_log():
        log = FolderStore(tmp_path).read("LOGTEMP.LOG")
        assert (len(log), log.count(log[:1])) == (LOG_BYTES, LOG_BYTES)

    for _ in range(10):
        writer = start("until_killed")
        first = int(writer.stdout.readline())
        # What a reader sees at some instant is what a kill at that instant would leave.
        for _ in range(chance.randrange(30)):
            check_log()
        time.sleep(chance.uniform(0, 0.01))
        writer.kill()
        acknowledged |= {first, *map(int, writer.stdout.read().split())}
        last, files = max(acknowledged), files_in(tmp_path)
        check_log()
        assert holes_counted(files) in (last, last + 1)
        assert len(book_in(files.store).saved_games()) == holes_counted(files)
        # All the scores are equal, so a table holds the first fifteen.
        kept = {int(name.split()[1]) for name in names(files.load(GOLF1))}
        assert kept >= {hole for hole in acknowledged if hole <= 15}
        assert files.notices == []


def test_three_copies_writing_at_once_lose_nothing(tmp_path, start):
    writers = [start("among_others", number) for number in "123"]
    assert [writer.stdout.readline() for writer in writers] == ["ready\n"] * 3
    for writer in writers:
        writer.stdin.close()
    assert [writer.stdout.read() for writer in writers] == ["[]\n"] * 3
    files = files_in(tmp_path)
    everyone = {f"{number}.{turn}" for number in "123" for turn in range(0, 25, 5)}
    assert set(names(files.load(GOLF1))) == set(files.load(SETTINGS_FILE)) == everyone
    assert holes_counted(files) == len(book_in(files.store).saved_games()) == 75


def test_a_disk_that_fills_in_mid_write_gives_one_notice_and_loses_nothing(tmp_path, start):
    record(files_in(tmp_path), "Ann", 3)
    before = (tmp_path / "GOLF1.HIS").read_bytes()
    writer = start("on_a_full_disk")
    notice = f"Can't save GOLF1.HIS: {os.strerror(errno.EFBIG)}. Play goes on."
    assert writer.stdout.readline() == f"{['Ann', 'Bob']} {[notice]}\n"
    assert (tmp_path / "GOLF1.HIS").read_bytes() == before
    assert set(os.listdir(tmp_path)) - {"RETRO.LCK", "BOOK.LCK"} == {"GOLF1.HIS"}

    writer.stdin.close()  # The disk has room again.
    assert writer.wait() == 0
    assert names(files_in(tmp_path).load(GOLF1)) == ["Ann", "Bob", "Cy"]
    assert holes_counted(files_in(tmp_path)) == 1
