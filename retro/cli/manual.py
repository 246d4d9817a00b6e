"""retro manual"""

from argparse import Namespace

from retro.cli.output import say
from retro.screens.dos.documents import DOCUMENTS, MANUALS, PAGE_WIDTH


def run(args: Namespace) -> int:
    say("\n\n\n".join("\n".join(DOCUMENTS[name].lines(PAGE_WIDTH)) for name in MANUALS))
    return 0
