"""Osmosis's solver beside a plain depth-first search: python -m tests.bench.osmosis_solver [N]

The plain search needs millions of positions for some deals, so it is stopped early.
That flatters it, and the true ratio is higher than the one shown.
"""

import sys
import time

from retro.engine import osmosis

MOST_POSITIONS = 500_000


def plain_best(position):
    """The best score by depth-first search with a visited set, or None if it was stopped.

    It plays a packet's card to a begun row at once, and stops at a win.
    """
    talon = position.deck
    cards = [*talon, *(card for packet in position.packets for card in packet)]
    index = {card: i for i, card in enumerate(cards)}
    bit_of = {suit: [0] * 14 for suit in "CDHS"}
    for card, i in index.items():
        bit_of[card.suit][card.rank] = 1 << i
    packets = [[index[card] for card in packet[::-1]] for packet in position.packets]
    visited, fewest = set(), len(cards)

    def suits_after(i, left, suits):
        """The rows' suits once this card is played, or None if it doesn't fit."""
        rank, suit = cards[i]
        row = suits.find(suit)
        if row < 0:
            return suits + suit if rank == position.base_rank else None
        return None if row and left & bit_of[suits[row - 1]][rank] else suits

    def visit(left, waste, deck, suits):
        nonlocal fewest
        state = (left, len(waste), suits)
        if not fewest or state in visited or len(visited) >= MOST_POSITIONS:
            return
        visited.add(state)
        fewest = min(fewest, left.bit_count())
        for packet in packets:
            for top in packet:
                if left >> top & 1:
                    if after := suits_after(top, left, suits):
                        visit(left ^ 1 << top, waste, deck, after)
                        if after == suits:
                            return
                    break
        if waste and (after := suits_after(waste[-1], left, suits)):
            visit(left ^ 1 << waste[-1], waste[:-1], deck, after)
        if deck:
            visit(left, waste + deck[:3], deck[3:], suits)
        else:
            visit(left, (), waste, suits)

    visit((1 << len(cards)) - 1, (), tuple(range(len(talon))), position.rows[0][0].suit)
    return 75 * (52 - fewest) if len(visited) < MOST_POSITIONS else None


def main(deals=100):
    ours, plain, stopped = [], [], 0
    for number in range(1, deals + 1):
        position = osmosis.deal(number)
        start = time.process_time()
        solution = osmosis.solve(position)
        middle = time.process_time()
        best = plain_best(position)
        plain.append(time.process_time() - middle)
        ours.append(middle - start)
        assert best in (None, solution.best), number
        stopped += best is None
    print(f"Osmosis deals 1-{deals}")
    print(f"  plain search                  {sum(plain) / deals * 1000:8.1f} ms a deal")
    print(f"    (stopped at {MOST_POSITIONS:,} positions on {stopped} deals)")
    print(f"  solver: verdict, best, line   {sum(ours) / deals * 1000:8.1f} ms a deal")
    print(f"    (slowest {max(ours) * 1000:.0f} ms)")
    print(f"  ratio {sum(plain) / sum(ours):.0f} (target: at least 10)")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
