"""Klondike's solver beside Solvitaire's verdicts: python -m tests.bench.klondike_solver"""

import resource
from collections import Counter
from statistics import median

from retro.engine import klondike
from tests.bench.freecell_solver import timed
from tests.engine.test_column_solvers import replayed, verdicts


def main():
    for draw, column in ((1, 2), (3, 1)):
        known, found, times, against = verdicts("klondike.tsv", column), Counter(), [], 0
        for number, theirs in known.items():
            start = klondike.deal(number, klondike.Rules(draw))
            solution, seconds = timed(klondike.solve, start)
            found[ours := replayed(start, solution)] += 1
            against += None not in (ours, theirs) and ours is not theirs
            times.append(seconds)
        print(
            f"Draw {draw}: {found[True]} won, {found[False]} lost, {found[None]} unsettled "
            f"(Solvitaire: {list(known.values()).count(None)}), {against} contradicted. "
            f"Median {1000 * median(times):.0f} ms, {sum(t < 2 for t in times)} within 2 s",
            flush=True,
        )
    print(f"At most {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main()
