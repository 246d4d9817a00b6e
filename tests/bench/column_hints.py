"""How soon FreeCell's and Klondike's hints are settled: python -m tests.bench.column_hints

The positions are from the grading player's games, one from each of 100 deals.
"""

from importlib import import_module
from random import Random
from time import thread_time

from retro.engine.history import History
from retro.hosts.machine import THINKING_SECONDS_WHEN_STILL
from retro.textmode.memory import FRAMES_PER_SECOND

DEALS = 100
# The solver has only this much of each second.
WORK_IN_A_SECOND = THINKING_SECONDS_WHEN_STILL * FRAMES_PER_SECOND


def is_settled_in_a_second(solver, position):
    deadline = thread_time() + WORK_IN_A_SECOND
    return all(thread_time() < deadline for _ in solver.search(position, solver.TABLE_LIMIT))


def main():
    for name in ("freecell", "klondike"):
        engine, solver, player = (
            import_module(f"retro.engine.{name}{part}") for part in ("", ".solver", ".player")
        )
        chance, quick = Random(1), 0
        for start in map(engine.deal, range(1, DEALS + 1)):
            positions = History(start, player.play(start, chance.random).moves).positions
            quick += is_settled_in_a_second(solver, chance.choice(positions))
        print(f"{name:10}{quick} of {DEALS} within a second", flush=True)


if __name__ == "__main__":
    main()
