"""retro caddie: whole deals, played without a look at the deck."""

import time
from argparse import Namespace
from collections import Counter
from functools import partial
from importlib import import_module
from typing import NamedTuple

from retro.cli.arguments import variant_in
from retro.cli.batch import print_each
from retro.cli.output import remark
from retro.engine.history import History
from retro.engine.slices import finish
from retro.games import GAMES
from retro.storage.book.card_games import Variant


class Answer(NamedTuple):
    score: int
    won: bool
    text: str
    fields: dict[str, object]


def _play_deal(name: str, variant: Variant, number: int) -> Answer:
    game = GAMES[name]
    start = game.deal(number, variant)
    line = finish(import_module(f"retro.engine.{name}.fair").play_deal(start)).moves
    end, moves = History(start, line).position, list(map(game.engine.format_move, line))
    text = f"Deal {number}: score {end.score}: {' '.join(moves) or 'stop'}"
    return Answer(end.score, end.won, text, {"deal": number, "score": end.score, "moves": moves})


def run(args: Namespace) -> int:
    started, totals = time.monotonic(), Counter[str]()

    def take(_: int, answer: Answer) -> None:
        totals.update(deals=1, scores=answer.score, won=answer.won)

    def so_far() -> str:
        if not totals["deals"]:
            return "no score yet"
        mean = totals["scores"] / totals["deals"]
        return f"mean score {mean:.2f}, {totals['won']:,} won"

    # A deal takes about a second, so a larger batch would only hold its line back.
    play = partial(_play_deal, args.game, variant_in(args))
    print_each(play, args.numbers, args, take, so_far, largest_batch=1)
    seconds = time.monotonic() - started
    remark(f"Played {totals['deals']:,} in {seconds:.1f} s: {so_far()}.")
    return 0
