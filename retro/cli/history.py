"""retro history"""

from argparse import Namespace


def run(args: Namespace) -> int:
    raise NotImplementedError
