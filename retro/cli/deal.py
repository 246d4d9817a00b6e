"""retro deal"""

from argparse import Namespace

from retro.cli.output import say
from retro.games import GAMES


def run(args: Namespace) -> int:
    game = GAMES[args.game]
    modes = [game.engine_modes[args.mode]] if game.engine_modes else []
    say(game.engine.format_layout(game.engine.deal(args.number, *modes)), end="")
    return 0
