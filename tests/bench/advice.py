"""How long C takes to show advice at the table: python -m tests.bench.advice [POSITIONS]

The frames are counted at 60 a second, each with its real allowance of thinking time.
"""

import sys
import time
from random import Random
from statistics import quantiles

from retro.hosts.machine import Machine
from tests.engine.fair_table import ROWS
from tests.player import Player, golf_keys

FRAME = 1 / 60


def seconds_to_advise(row):
    player = Player("golf", row.deal).press(golf_keys(row.moves))
    player.machine = machine = Machine(player.app)
    machine.settle()
    player.send("C")
    seconds = 0.0
    while "Caddie:" not in player.lines[-1]:
        started = time.perf_counter()
        machine.tick()
        seconds += max(FRAME, time.perf_counter() - started)
    return seconds


def main(count=200):
    rows = [row for row in ROWS if row.rules == "standard" and row.position.legal_moves()]
    cuts = quantiles(map(seconds_to_advise, Random(1).sample(rows, count)), n=100)
    print(f"median {cuts[49]:.2f} s, 90% {cuts[89]:.2f} s (target 0.5), 99% {cuts[98]:.2f} s")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
