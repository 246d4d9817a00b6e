"""retro caddie: whole deals, played without a look at the deck."""

import time
from argparse import Namespace
from collections import Counter
from functools import partial
from typing import NamedTuple

from retro.cli.batch import print_each
from retro.cli.output import remark
from retro.engine import golf
from retro.engine.golf.fair import play_hole
from retro.engine.slices import finish


class Answer(NamedTuple):
    score: int
    cleared: bool
    text: str
    fields: dict[str, object]


def _play_deal(rules: golf.Rules, number: int) -> Answer:
    score, line = finish(play_hole(golf.deal(number, rules)))
    moves = [golf.format_move(move) for move in line]
    cleared = sum(move != golf.DEAL for move in line) == golf.deal(number).cards_left
    text = f"Deal {number}: score {score}: {' '.join(moves) or 'stop'}"
    return Answer(score, cleared, text, {"deal": number, "score": score, "moves": moves})


def run(args: Namespace) -> int:
    rules = golf.Rules(golf.Scoring(args.scoring), args.queens_on_kings)
    started, totals = time.monotonic(), Counter[str]()

    def take(_: int, answer: Answer) -> None:
        totals.update(holes=1, strokes=answer.score, cleared=answer.cleared)

    def so_far() -> str:
        if not totals["holes"]:
            return "no score yet"
        mean = totals["strokes"] / totals["holes"]
        return f"mean score {mean:.2f}, {totals['cleared']:,} cleared"

    # A hole takes about a second, so a larger batch would only hold its line back.
    print_each(partial(_play_deal, rules), args.numbers, args, take, so_far, largest_batch=1)
    seconds = time.monotonic() - started
    remark(f"Played {totals['holes']:,} in {seconds:.1f} s: {so_far()}.")
    return 0
