"""A second copy of the program, for tests that need a process: `writer JOB FOLDER [NUMBER]`."""

import sys
from itertools import count
from pathlib import Path

from retro.storage import files as files_module
from retro.storage.settings import SETTINGS_FILE
from tests.storage.examples import GOLF1, count_hole, files_in, holes_counted, names, record

# Large, so that a kill is likely to land in the middle of writing it.
LOG_BYTES = 900_000


def until_killed(files):
    """Prints the number of each hole once it is saved everywhere."""
    for hole in count(holes_counted(files) + 1):
        count_hole(files, hole)
        record(files, f"Hole {hole}", 1)
        files.write_text("LOGTEMP.LOG", str(hole % 10) * LOG_BYTES, flush=False)
        print(hole, flush=True)


def among_others(files, number):
    files_module._HURRIED_SECONDS = 60  # A busy machine must not decide the test.
    files.store.prepare()
    print("ready", flush=True)
    sys.stdin.read()
    for turn in range(25):
        count_hole(files, int(number) * 100 + turn)
        if turn % 5 == 0:
            record(files, f"{number}.{turn}", turn)
            files.update(SETTINGS_FILE, lambda old, t=turn: old.updated(**{f"{number}.{t}": t}))
    print(files.notices)


def on_a_full_disk(files):
    import resource

    files.store.prepare()
    _, most = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (30, most))
    record(files, "Bob", 4)
    count_hole(files, 1)
    files.write_text("LOGTEMP.LOG", "x" * 100)
    print(names(files.load(GOLF1)), files.notices, flush=True)
    sys.stdin.read()
    resource.setrlimit(resource.RLIMIT_FSIZE, (most, most))
    record(files, "Cy", 5)


if __name__ == "__main__":
    job, place, *arguments = sys.argv[1:]
    globals()[job](files_in(Path(place)), *arguments)
