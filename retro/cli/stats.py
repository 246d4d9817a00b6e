"""retro stats. It only reads: a damaged book is reported, and left where it is."""

import json
from argparse import Namespace
from datetime import date

from retro.cli.output import complain, say
from retro.engine.daily import streak_of_days
from retro.games import GAMES
from retro.storage.files import Files
from retro.storage.folder import FolderStore
from retro.transfer.mending import mend

_HEADINGS = ("Played", "Won", "Streak", "Longest", "Practice", "Days")


def run(args: Namespace) -> int:
    files, rows = Files(FolderStore(args.folder), read_only=True), {}
    mend(files)
    for game in [GAMES[args.game]] if args.game else GAMES.values():
        book = game.book(files)
        figures = book.overview()._asdict()
        others = figures.pop("others")
        if figures["played"] or figures["practice"]:
            days = streak_of_days(date.today(), book.days_done())
            rows[game.name] = {**figures, "days": days, **others}
    if args.json:
        say("".join(json.dumps({"game": name, **row}) + "\n" for name, row in rows.items()), end="")
    elif rows:
        say(f"{'':10}" + "".join(f"{heading:>10}" for heading in _HEADINGS))
        for name, row in rows.items():
            shown = list(row.values())[: len(_HEADINGS)]
            say(f"{GAMES[name].title:10}" + "".join(f"{figure:>10,}" for figure in shown))
    else:
        say("No games yet.")
    for notice in files.notices:
        complain(notice)
    return 1 if files.notices else 0
