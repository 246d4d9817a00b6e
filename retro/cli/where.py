"""retro where"""

from argparse import Namespace

from retro.cli.output import say


def run(args: Namespace) -> int:
    say(str(args.folder))
    return 0
