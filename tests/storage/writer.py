"""A second copy of the program, for tests that need a process: `writer JOB FOLDER [NUMBER]`."""

import errno
import io
import os
import sys
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from unittest.mock import patch

from retro.storage import files as files_module
from retro.storage import folder
from retro.storage.settings import SETTINGS_FILE
from tests.storage.examples import GOLF1, count_hole, files_in, holes_counted, names, record

# Large, so that a kill is likely to land in the middle of writing it.
LOG_BYTES = 900_000
ROOM_BYTES = 30


def until_killed(files):
    """Prints the number of each hole once it is saved everywhere."""
    for hole in count(holes_counted(files) + 1):
        count_hole(files, hole)
        record(files, f"Hole {hole}", 1)
        files.write_text("LOGTEMP.LOG", str(hole % 10) * LOG_BYTES, flush=False)
        print(hole, flush=True)


def among_others(files, number):
    files.store.prepare()
    print("ready", flush=True)
    sys.stdin.read()
    for turn in range(25):
        count_hole(files, int(number) * 100 + turn)
        if turn % 5 == 0:
            record(files, f"{number}.{turn}", turn)
            files.update(SETTINGS_FILE, lambda old, t=turn: old.updated(**{f"{number}.{t}": t}))
    print(files.notices)


class CutShort(io.FileIO):
    def write(self, data):
        super().write(data[:ROOM_BYTES])
        raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))


@contextmanager
def little_room():
    if os.name == "nt":  # It can't limit the size of a process's files, so its answer is put in.
        with patch.object(Path, "open", lambda path, mode: CutShort(path, mode)):
            yield
        return
    import resource

    _, most = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (ROOM_BYTES, most))
    yield
    resource.setrlimit(resource.RLIMIT_FSIZE, (most, most))


def on_a_full_disk(files):
    files.store.prepare()
    with little_room():
        record(files, "Bob", 4)
        count_hole(files, 1)
        files.write_text("LOGTEMP.LOG", "x" * 100)
        print(names(files.load(GOLF1)), files.notices, flush=True)
        sys.stdin.read()
    record(files, "Cy", 5)


if __name__ == "__main__":
    # A busy machine must not decide a test.
    files_module._HURRIED_SECONDS = folder._IN_USE_SECONDS = 60
    job, place, *arguments = sys.argv[1:]
    globals()[job](files_in(Path(place)), *arguments)
