"""A key and the start, with a full book beside a small one: python -m tests.bench.book"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from retro.engine import golf
from retro.hosts.machine import Machine
from retro.hosts.script import parse_script
from retro.screens.common.manual import help_for
from retro.screens.framework.app import App
from retro.screens.framework.outside import Outside
from retro.storage.files import Files
from retro.storage.folder import FolderStore
from retro.storage.golf_book import GolfBook
from retro.storage.golf_games import GolfGame, Hole, Result
from tests.player import NO_EFFECTS, MemoryStore, open_screen, settings_named

SIZES, STARTS, KEYS = (10, 10_000), 15, 600
LINE = golf.solve(golf.deal(2)).moves


def fill(folder, holes):
    """Games of one hole, which make the most records. One in a hundred is left unfinished."""
    store = MemoryStore()
    book = GolfBook(Files(store))
    for id in range(1, holes + 1):
        book.save(GolfGame(id, id, 1, (Hole(2, golf.Rules(), LINE, result=Result(0, 0)),)))
        if id % 100 == 0:
            waiting = Hole(id, golf.Rules(), (golf.DEAL,) * 16)
            book.save(GolfGame(holes + id, id, 1, (waiting,), chosen=True, practice=True))
    for name, data in store.items():
        FolderStore(folder).write(name, data)


def player_at(folder):
    app = App(Outside(FolderStore(folder), Random(1), flags=settings_named(**NO_EFFECTS)), help_for)
    open_screen(app, "golf", 1)
    machine = Machine(app)
    machine.send(*parse_script("D"))
    machine.settle()
    return machine


def key(machine, event):
    """From the key to the new page, with the save."""
    started = time.perf_counter()
    machine.send(event)
    assert machine.app.page
    seconds = time.perf_counter() - started
    machine.settle()
    return seconds


def start(folder):
    started = time.perf_counter()
    command = [sys.executable, "-m", "retro", "golf", "--deal", "1", "--dump", "--data-dir", folder]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started


def main():
    with tempfile.TemporaryDirectory() as top:
        folders = [Path(top, str(holes)) for holes in SIZES]
        for folder, holes in zip(folders, SIZES, strict=True):
            fill(folder, holes)
        machines = [player_at(folder) for folder in folders]
        events = parse_script("U R " * (KEYS // 2))
        runs = {
            "a key that saves": [[key(machine, event) for machine in machines] for event in events],
            "the start": [[start(folder) for folder in folders] for _ in range(STARTS)],
        }
    for name, rounds in runs.items():
        small, large = (median(times) * 1000 for times in zip(*rounds, strict=True))
        print(f"{name:18}{small:8.2f} ms {large:8.2f} ms  {large / small:.2f}x (target 1.2)")


if __name__ == "__main__":
    main()
