"""retro looks"""

from argparse import Namespace

from retro.storage.settings import Values
from retro.storage.store import Store


def flags_for(wanted: str, store: Store) -> Values:
    raise NotImplementedError


def run(args: Namespace) -> int:
    raise NotImplementedError
