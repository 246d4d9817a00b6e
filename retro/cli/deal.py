"""retro deal"""

from argparse import Namespace

from retro.cli.output import say
from retro.engine import golf, solitude
from retro.engine.solitude.rules import STACK_NAMES


def run(args: Namespace) -> int:
    if args.game == "golf":
        say(golf.format_board(golf.deal(args.number)), end="")
        return 0
    mode = solitude.Mode.HARD if args.hard else solitude.Mode.NORMAL
    for name, months in zip(STACK_NAMES, solitude.deal(args.number, mode).stacks, strict=True):
        say(f"{name}: {' '.join(solitude.MONTHS[month] for month in months)}")
    return 0
