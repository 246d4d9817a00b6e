"""Pyramid's solver beside a plain depth-first search: python -m tests.bench.pyramid_solver [N]"""

import statistics
import sys
import time

from retro.engine import pyramid
from retro.engine.pyramid.rules import COVERED_BY, PLACES
from retro.engine.pyramid.solver import verdict
from retro.engine.slices import finish

COVERS = [sum(1 << below for below in places) for places in COVERED_BY]
WINNABLE_RUNS = 200


def plain_best(position):
    """The best score of a deal, by depth-first search with a visited set.

    It takes Kings at once and stops at a win, so the verdict alone would cost it just as much.
    """
    ranks = [card.rank for card in (*position.places, *position.talon)]
    visited, fewest = set(), 52

    def visit(left, stock):
        nonlocal fewest
        while stock < 52 and not left >> stock & 1:
            stock += 1
        if not fewest or (left, stock) in visited:
            return
        visited.add((left, stock))
        fewest = min(fewest, left.bit_count())
        free = [i for i, covers in enumerate(COVERS) if left >> i & 1 and not left & covers]
        if stock < 52:
            free.append(stock)
        if (top := (left & (1 << stock) - 1).bit_length() - 1) >= PLACES:
            free.append(top)
        for card in free:
            if ranks[card] == 13:
                visit(left ^ 1 << card, stock)
                return
        for count, card in enumerate(free):
            for other in free[:count]:
                if ranks[card] + ranks[other] == 13:
                    visit(left ^ 1 << card ^ 1 << other, stock)
        if left >> stock + 1:
            visit(left, stock + 1)

    visit((1 << 52) - 1, PLACES)
    return 10 * (52 - fewest)


def timed(work, *arguments):
    start = time.process_time()
    return work(*arguments), time.process_time() - start


def winnable(position):
    return finish(verdict(position))


def next_winnable(number):
    while not winnable(pyramid.deal(number)):
        number += 1
    return number


def main(deals=200):
    plain = best = verdicts = redeals = 0.0
    for number in range(1, deals + 1):
        position = pyramid.deal(number)
        score, plain_time = timed(plain_best, position)
        solution, best_time = timed(pyramid.solve, position)
        wins, verdict_time = timed(winnable, position)
        assert (solution.best, wins) == (score, score == 520), number
        plain, best, verdicts = plain + plain_time, best + best_time, verdicts + verdict_time
        redeals += timed(pyramid.solve, pyramid.deal(number, pyramid.Rules(redeals=True)))[1]
    print(f"Pyramid deals 1-{deals}")
    print(f"  plain search                  {plain / deals * 1000:8.1f} ms a deal")
    print(f"  solver: verdict, best, line   {best / deals * 1000:8.1f} ms a deal")
    print(f"  solver: verdict only          {verdicts / deals * 1000:8.1f} ms a deal")
    print(f"  solver with redeals           {redeals / deals * 1000:8.1f} ms a deal")
    print(f"  ratio for the best score {plain / best:.0f} (target: at least 5)")
    print(f"  ratio for the verdict {plain / verdicts:.0f} (target: at least 20)")

    number, waits = 0, []
    for _ in range(WINNABLE_RUNS):
        number, wait = timed(next_winnable, number + 1)
        waits.append(wait * 1000)
    print(f"Finding the next winnable deal, {WINNABLE_RUNS} times in deals 1-{number}")
    print(f"  median {statistics.median(waits):.0f} ms, longest {max(waits):.0f} ms")
    print(f"  nine in ten within {statistics.quantiles(waits, n=10)[-1]:.0f} ms (target: 300)")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
