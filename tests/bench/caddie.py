"""The caddie beside the exact answers: python -m tests.bench.caddie [all|tuning|held-out]"""

import gc
import sys
import time
from collections import Counter
from statistics import fmean, quantiles, stdev
from typing import NamedTuple

from retro.cli.dispatch import ALLOCATIONS
from retro.engine import golf
from retro.engine.golf.fair import ask_caddie
from tests.engine.fair_table import ROWS, RULES, Row

DECISIONS_A_SOLVE = 4


class Answer(NamedTuple):
    row: Row
    choices: tuple
    seconds: float
    slices: list


def ask(row):
    position, slices = row.position, []
    started = last = time.process_time()
    work = ask_caddie(position)
    try:
        while True:
            next(work)
            now = time.process_time()
            slices.append(now - last)
            last = now
    except StopIteration as stop:
        return Answer(row, stop.value, time.process_time() - started, slices)


def fresh_solve_seconds(number):
    position, started = golf.deal(number), time.process_time()
    golf.solve(position)
    return time.process_time() - started


def print_regret(label, answers):
    holes = Counter()
    for row, choices, _, _ in answers:
        holes[row.rules, row.deal] += row.cost(choices[0].move)
    if regrets := list(holes.values()):
        error = stdev(regrets) / len(regrets) ** 0.5
        print(f"  {label:24} {fmean(regrets):6.3f} +- {error:.3f} on {len(regrets)} deals")


def print_errors(label, errors):
    size = fmean(map(abs, errors))
    print(f"  {label:24} bias {fmean(errors):+.2f}, mean size {size:.2f}, of {len(errors)}")


def print_accuracy(answers):
    print("Expected score less the exact one")
    for label, part in (("own choice", slice(1)), ("other choices", slice(1, None))):
        print_errors(
            label,
            [
                c.expected - a.row.exact[c.move]
                for a in answers
                for c in a.choices[part]
                if c.move is not None
            ],
        )
    blamed, costs = [], []
    for row, (best, *others), _, _ in answers:
        for choice in (choice for choice in others if choice.move is not None):
            costs.append(row.exact[choice.move] - row.exact[best.move])
            if choice.expected - best.expected > choice.doubt:
                blamed.append(costs[-1])
    print(f"  {len(blamed)} of those others would be called mistakes, with")
    print(f"  {sum(blamed) / sum(costs):.0%} of their true cost;", end=" ")
    print(f"{fmean(cost <= 0 for cost in blamed):.1%} of them are not truly worse")


def main(part="all"):
    wanted = {"all": (False, True), "tuning": (False,), "held-out": (True,)}[part]
    answers, solves = [], []
    gc.set_threshold(ALLOCATIONS)  # As the program has it.
    # The baseline is spread through the run, so that both meet the same load.
    for count, row in enumerate(row for row in ROWS if row.held_out in wanted):
        if not count % DECISIONS_A_SOLVE:
            solves.append(fresh_solve_seconds(len(solves) + 1))
        answers.append(ask(row))
    perfect = [answer for answer in answers if answer.row.play == "perfect"]
    print("Regret, in strokes a hole (target on held-out deals: 0.12, or 0.2 with Advanced)")
    for rules in RULES:
        own = [answer for answer in perfect if answer.row.rules == rules]
        print_regret(rules, own)
        print_regret("  tuning", [answer for answer in own if not answer.row.held_out])
        print_regret("  held out", [answer for answer in own if answer.row.held_out])
    print_regret("sloppy play", [a for a in answers if a.row.play == "sloppy"])
    print_accuracy([answer for answer in answers if answer.row.held_out == wanted[-1]])
    solve = fmean(solves)
    print(f"Cost, in solves of a fresh deal of {solve * 1000:.1f} ms (target: at most 8)")
    for rules in RULES:
        seconds = fmean(answer.seconds for answer in perfect if answer.row.rules == rules)
        print(f"  {rules:24} {seconds / solve:6.2f}")
    times = [answer.seconds * 1000 for answer in answers]
    print(f"  {'every row':24} {fmean(times) / 1000 / solve:6.2f}")
    slices = [seconds * 1000 for answer in answers for seconds in answer.slices]
    for label, values in (("A decision", times), ("A slice", slices)):
        cuts = quantiles(values, n=100)
        print(f"{label}, in ms: mean {fmean(values):.1f}, median {cuts[49]:.1f},", end=" ")
        print(f"90% {cuts[89]:.1f}, 99% {cuts[98]:.1f}, longest {max(values):.1f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
