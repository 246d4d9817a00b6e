"""A full book beside a new player's: python -m tests.bench.book"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from retro.hosts.machine import Machine
from retro.hosts.script import parse_script
from retro.screens.common.manual import help_for
from retro.screens.framework.app import App
from retro.screens.framework.outside import Outside
from retro.storage.book.card_games import Appraisal
from retro.storage.folder import FolderStore
from tests.player import NO_EFFECTS, open_screen, settings_named
from tests.storage.books import begun, cleared, filled, solitude_game, take_in, zip_of

RESULTS, STARTS, KEYS, REPEATS = 20_000, 31, 600, 7
FRAME = 1 / 60


def golf_games(first):
    """Games of one hole, which make the most records. One in two hundred is left unfinished."""
    for id in range(first, first + RESULTS):
        game = cleared(id)
        yield game.with_note(0, game.hand._replace(appraisal=Appraisal(id % 9, id % 40)))
        if id % 200 == 0:
            yield begun(10**6 + id)._replace(played=id)


def copied(store, folder):
    for name, data in store.items():
        FolderStore(folder).write(name, data)
    return folder


def player_at(folder):
    app = App(Outside(FolderStore(folder), Random(1), flags=settings_named(**NO_EFFECTS)), help_for)
    open_screen(app, "golf", 1)
    machine = Machine(app)
    machine.send(*parse_script("D"))
    machine.settle()
    return machine


def seconds_for(work, *arguments):
    started = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - started


def key(machine, event):
    """From the key to the new page, with the save."""
    seconds = seconds_for(lambda: (machine.send(event), machine.app.canvas))
    machine.settle()
    return seconds


def start(folder, *words):
    command = [sys.executable, "-m", "retro", *words, "--keys", "X", "--data-dir", folder]
    return seconds_for(lambda: subprocess.run(command, check=True))


def main():
    store = filled(golf_games(1))
    filled(map(solitude_game, range(1, RESULTS + 1)), "solitude", store)
    other = zip_of(filled(golf_games(RESULTS + 1)))
    with tempfile.TemporaryDirectory() as top:
        folders = [Path(top, "new"), copied(store, Path(top, "full"))]
        machines = [player_at(folder) for folder in folders]
        events = parse_script("U R " * (KEYS // 2))
        runs = {"a key that saves": [[key(each, event) for each in machines] for event in events]}
        for words in (("golf", "--deal", "1"), ("solitude",), ()):
            rounds = [[start(folder, *words) for folder in folders] for _ in range(STARTS)]
            runs[" ".join(("retro", *words))] = rounds
        for name, rounds in runs.items():
            new, full = (median(times) * 1000 for times in zip(*rounds, strict=True))
            print(f"{name:22}{new:8.2f} ms {full:8.2f} ms  {full / new:.2f}x (target 1.1)")
        f7 = median(key(player_at(folders[1]), *parse_script("F7")) for _ in range(REPEATS))
        print(f"F7, the first time    {f7 / FRAME:8.1f} frames (target 3)")
        stores = [FolderStore(copied(store, Path(top, str(n)))) for n in range(REPEATS)]
        join = median(seconds_for(take_in, each, other) for each in stores)
        print(f"joining two full books{join:8.2f} s (target 1)")


if __name__ == "__main__":
    main()
