"""FreeCell's solver beside Freecell Solver: python -m tests.bench.freecell_solver [DEALS]

The baseline is `fc-solve`, from Debian's freecell-solver-bin, with our limit on positions. Each
of its times includes its start, which is shown too: a usual deal's search is lost in that noise.
"""

import subprocess
import sys
from statistics import mean, median
from time import perf_counter

from retro.engine import freecell
from retro.engine.cards import Card
from retro.engine.freecell.solver import LIMIT
from tests.engine.test_column_solvers import replayed, verdicts


def timed(work, *arguments):
    started = perf_counter()
    return work(*arguments), perf_counter() - started


def fc_solve(position):
    board = freecell.format_layout(position)
    command = ["fc-solve", "--max-iters", str(LIMIT), "-"]  # With no limit, it can take all memory.
    subprocess.run(command, input=board, text=True, capture_output=True, check=False)


def main(deals=300):
    won = freecell.Position(((Card(13, "S"),), *[()] * 7), homes=(13, 13, 13, 12))
    start_up = median(timed(fc_solve, won)[1] for _ in range(50))
    ours, theirs, lengths = [], [], []
    for number in range(1, deals + 1):
        start = freecell.deal(number)
        solution, seconds = timed(freecell.solve, start)
        ours.append(seconds)
        theirs.append(timed(fc_solve, start)[1])
        lengths += [len(solution.moves)] if replayed(start, solution) else []
    print(f"Won {len(lengths)} of {deals}, in a median of {median(lengths)} moves")
    print(f"fc-solve takes {1000 * start_up:.2f} ms on a board that is already won")
    for name, average in (("Median", median), ("Mean", mean)):
        mine, other = average(ours), average(theirs)
        print(f"{name} {1000 * mine:.1f} ms, fc-solve {1000 * other:.2f} ms: {mine / other:.1f}x")
    known = verdicts("bakers_game.tsv")
    starts = {number: freecell.deal(number, freecell.Rules(True)) for number in known}
    agreed = sum(replayed(start, freecell.solve(start)) is known[n] for n, start in starts.items())
    print(f"Baker's Game: agrees on {agreed} of {len(known)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
