"""Makes a game's lists of levels: python -m tools.grade_deals GAME > config/levels/GAME.txt

It tries the deals in order, and every play is seeded by its deal, so it always makes the same file.
"""

import sys
from importlib import import_module
from itertools import count, pairwise
from random import Random
from textwrap import fill

from retro.engine.attempts import play_carelessly
from retro.engine.slices import finish

FIRST_DEAL = 100_001
FOR_THE_TABLE = {"easy": 1000, "medium": 1000}
# Five years of each.
FOR_THE_DAYS = {"daily easy": 522, "daily medium": 783, "daily hard": 522}
HAS_DAILY_LISTS = ("pyramid", "osmosis", "klondike")
# Wins in so many plays. Each range lies well inside its level's, to allow for luck.
PLAYS, EASY, MEDIUM = 60, range(37, 61), range(14, 25)
# A Hard day must be quick to prove, since its stars are set from the solver's win.
QUICK_SEARCH = 5000


def level_of(name, number, wanted):
    """It stops as soon as the deal looks unlike any level that is still wanted."""
    engine, player = (import_module(f"retro.engine.{name}{part}") for part in ("", ".player"))
    start = engine.deal(number)
    chance = Random(number).random

    def wins(plays):
        return sum(player.play(start, chance).won for _ in range(plays))

    if not wins(1):
        if "hard" in wanted and not wins(19):
            solver = import_module(f"retro.engine.{name}.solver")
            return "hard" if finish(solver.search(start, QUICK_SEARCH)).winnable else None
        return None
    if wins(6) < (1 if "medium" in wanted else 3):
        return None
    won = wins(PLAYS)
    if won in EASY and "easy" in wanted:
        # Thinking should help, so a deal is passed over whenever careless play wins it.
        # Osmosis has next to no such deals.
        is_idle = name != "osmosis" and finish(play_carelessly(engine, start, chance)).won
        return None if is_idle else "easy"
    return "medium" if won in MEDIUM else None


def lists_of(name, sizes):
    lists = {heading: [] for heading in sizes}
    short = list(sizes)
    for number in count(FIRST_DEAL):
        if level := level_of(name, number, " ".join(short)):
            for heading in [each for each in short if each.endswith(level)][:1]:
                lists[heading].append(number)
            if not (short := [each for each in short if len(lists[each]) < sizes[each]]):
                return lists
    raise AssertionError


def main(name):
    sizes = FOR_THE_TABLE | (FOR_THE_DAYS if name in HAS_DAILY_LISTS else {})
    print("# Made by tools/grade_deals.py. Each number is the step from one deal to the next.")
    for heading, deals in lists_of(name, sizes).items():
        steps = (later - earlier for earlier, later in pairwise([0, *deals]))
        print(f"[{heading}]\n{fill(' '.join(map(str, steps)), 100)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
