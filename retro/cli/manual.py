"""retro manual"""

from argparse import Namespace

from retro.cli.output import say
from retro.screens.dos.documents import manual_lines


def run(args: Namespace) -> int:
    say("\n".join([*manual_lines(golf=False), "", "", *manual_lines(golf=True)]))
    return 0
