"""retro deal"""

from argparse import Namespace

from retro.cli.output import say
from retro.engine import solitude
from retro.engine.solitude.rules import STACK_NAMES
from retro.games import GAMES


def _solitude(args: Namespace) -> str:
    mode = solitude.Mode.HARD if args.hard else solitude.Mode.NORMAL
    stacks = zip(STACK_NAMES, solitude.deal(args.number, mode).stacks, strict=True)
    return "".join(
        f"{name}: {' '.join(solitude.MONTHS[m] for m in stack)}\n" for name, stack in stacks
    )


def run(args: Namespace) -> int:
    engine = GAMES[args.game].engine
    if args.game == "solitude":
        say(_solitude(args), end="")
    else:
        as_text = engine.format_board if args.game == "golf" else engine.format_layout
        say(as_text(engine.deal(args.number)), end="")
    return 0
