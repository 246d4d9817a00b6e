"""Poker's caddie over a range of deals: python -m tests.bench.poker_caddie [FIRST LAST]

Its target is set on deals 1-2000, so tune it on others.
"""

import gzip
import sys
import time
from math import sqrt
from statistics import fmean, quantiles, stdev
from typing import NamedTuple

from retro.assets import read_asset
from retro.engine.poker import Position, deal

SHOWN_TURNS = (1, 5, 10, 15, 20, 23)


class Played(NamedTuple):
    """`expected` and `seconds` have an entry for each turn."""

    end: Position
    expected: list
    seconds: list
    longest_slices: list


def timed(work):
    """The result of sliced work, and the CPU seconds of each slice."""
    slices, last = [], time.process_time()
    try:
        while True:
            next(work)
            now = time.process_time()
            slices.append(now - last)
            last = now
    except StopIteration as stop:
        return stop.value, [*slices, time.process_time() - last]


def ask(position):
    # Imported here so that the first decision's time includes all the loading.
    from retro.engine.poker.fair import ask_caddie

    return (yield from ask_caddie(position))


def play(number):
    position, expected, seconds, longest_slices = deal(number), [], [], []
    while not position.stuck:
        choices, slices = timed(ask(position))
        expected.append(choices[0].expected)
        seconds.append(sum(slices))
        longest_slices.append(max(slices))
        position = position.play(choices[0].move)
    return Played(position, expected, seconds, longest_slices)


def mean_and_error(values):
    return f"{fmean(values):.2f} ± {stdev(values) / sqrt(len(values)):.2f}"


def print_times(label, seconds):
    times = [each * 1000 for each in seconds]
    cuts = quantiles(times, n=100, method="inclusive")
    print(f"  {label:28} mean {fmean(times):.1f}, median {cuts[49]:.1f},", end=" ")
    print(f"99% {cuts[98]:.1f}, longest {max(times):.1f}")


def main(first=1, last=2000):
    games = [play(number) for number in range(first, last + 1)]
    scores = [game.end.score for game in games]
    print(f"Score on deals {first}-{last} (target: at least 126 on 1-2000)")
    print(f"  mean {mean_and_error(scores)}, from {min(scores)} to {max(scores)},", end=" ")
    print(f"{fmean(game.end.won for game in games):.1%} won")
    print("Expected score less the final one")
    for turn in SHOWN_TURNS:
        errors = [game.expected[turn - 1] - game.end.score for game in games]
        print(f"  card {turn:2}  {mean_and_error(errors)}")
    print("CPU time, in ms (target: no decision over 100)")
    print(f"  {'the first, with loading':28} {games[0].seconds[0] * 1000:.1f}")
    print_times("a decision", [each for game in games for each in game.seconds])
    print_times("a decision's longest slice", [s for game in games for s in game.longest_slices])
    print_times("a deal", [sum(game.seconds) for game in games])
    table = read_asset("config/poker_caddie.txt").encode()
    print(f"The table: {len(table)} bytes, {len(gzip.compress(table))} gzipped (target: 60,000)")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
