"""Accordion's solver at the table's limit: python -m tests.bench.accordion_solver [DEALS [LATE]]

A position is counted each time that a search makes it and finds it new, whether or not it is
then kept. Every beam and the exhaustive search count afresh, and the failed ones count too.
"""

import sys
import time
from collections import Counter
from random import Random
from statistics import mean, median

from retro.engine.accordion import DEAL, Rules, deal
from retro.engine.accordion.packed import Progress
from retro.engine.accordion.solver import TABLE_LIMIT, look_for_win, search
from retro.engine.history import History
from retro.engine.slices import finish


def timed_search(position):
    """The solution, whose line is replayed through the rules, and its CPU seconds."""
    start = time.process_time()
    solution = finish(search(position, TABLE_LIMIT))
    seconds = time.process_time() - start
    assert History(position, solution.moves).position.score == solution.best
    return solution, seconds


def openings(deals):
    wins, positions, times = 0, [], []
    for number in range(1, deals + 1):
        solution, seconds = timed_search(deal(number))
        wins += solution.best == 520
        times.append(seconds * 1000)
        progress = Progress(deal(number), TABLE_LIMIT)
        finish(look_for_win(progress))
        positions.append(progress.positions)
    print(f"Accordion deals 1-{deals}: {wins} won (target: 998 in 1,000)")
    for name, values in (("positions", positions), ("ms", times)):
        print(f"  {name:10} mean {mean(values):6,.0f}", end="")
        print(f"  median {median(values):6,.0f}  most {max(values):7,.0f}")
    print("  (target: a mean of 3,000 positions or fewer)")


def late_position(piles, chance):
    """Random play until the piles and the deck come to this many, with a move still left.

    Half of the games deal everything first, and half deal only when nothing else can be done.
    """
    deals_first = chance.random() < 0.5
    while True:
        position = deal(chance.randrange(10_000, 1_000_000))
        while deals_first and position.deck:
            position = position.play(DEAL)
        while moves := position.legal_moves():
            if len(position.piles) + len(position.deck) == piles:
                return position
            joins = [move for move in moves if move != DEAL]
            position = position.play(chance.choice(joins or moves))


def late_positions(count, lengths=(16, 18, 20, 22, 24, 28)):
    print(f"{count} positions from random play for each number of piles, counting the deck")
    print("  piles  won  lost  unknown  exact: standard  advanced  seconds if not won: mean  most")
    for piles in lengths:
        chance, verdicts, exact, times = Random(piles), Counter(), Counter(), []
        for _ in range(count):
            position = late_position(piles, chance)
            for advanced in (False, True):
                solution, seconds = timed_search(position._replace(rules=Rules(advanced)))
                if solution.winnable:
                    break
                exact[advanced] += solution.proven
                times.append(seconds)
            verdicts[solution.winnable] += 1
        print(
            f"  {piles:5}{verdicts[True]:5}{verdicts[False]:6}{verdicts[None]:9}"
            f"{exact[False]:17}{exact[True]:10}{mean(times or [0]):26.2f}"
            f"{max(times, default=0):6.1f}",
            flush=True,
        )


def main(deals=1000, late=100):
    openings(deals)
    late_positions(late)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
