"""Golf's solver beside a plain depth-first search: python -m tests.bench.golf_solver [DEALS]"""

import sys
import time

from retro.engine import golf


def plain_verdict(position):
    """Whether the layout can be cleared, by depth-first search with a visited set."""
    columns = [[card.rank for card in column] for column in position.columns]
    deck = [card.rank for card in position.deck]
    visited = set()

    def clears(heights, dealt, base):
        if not any(heights):
            return True
        if (heights, dealt, base) in visited:
            return False
        visited.add((heights, dealt, base))
        if base != 13:
            for i, height in enumerate(heights):
                if height and abs(columns[i][height - 1] - base) == 1:
                    lower = (*heights[:i], height - 1, *heights[i + 1 :])
                    if clears(lower, dealt, columns[i][height - 1]):
                        return True
        return dealt < len(deck) and clears(heights, dealt + 1, deck[dealt])

    return clears(tuple(map(len, columns)), 0, position.base.rank)


def main(deals=200):
    ours = plain = 0.0
    for number in range(1, deals + 1):
        position = golf.deal(number)
        start = time.process_time()
        solution = golf.solve(position)
        middle = time.process_time()
        assert plain_verdict(position) == solution.winnable, number
        ours += middle - start
        plain += time.process_time() - middle
    print(f"Golf deals 1-{deals}")
    print(f"  plain search, verdict only    {plain / deals * 1000:8.1f} ms a deal")
    print(f"  solver: verdict, best, line   {ours / deals * 1000:8.1f} ms a deal")
    print(f"  ratio {plain / ours:.0f} (target: at least 300)")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
