"""retro history. It only reads: a damaged book is reported, and left where it is."""

import json
from argparse import Namespace

from retro.cli.output import complain, say
from retro.games import GAMES
from retro.storage.files import Files
from retro.storage.folder import FolderStore
from retro.storage.pages import day_of


def run(args: Namespace) -> int:
    files, lines = Files(FolderStore(args.folder), read_only=True), []
    for game in GAMES.values():
        book, played = game.book(files), float("inf")
        for page in book.pages():
            played = min(played, page.played)  # A clock that was set back changes no order.
            if (record := book.read(page)) is None:
                files.notices.append(f"A game's record in {book.FRONT.name} is damaged.")
                continue
            day = day_of(page.played).isoformat()
            facts = {"game": game.name, "date": day, "finished": record.finished, **record.facts()}
            words = "{}  {:<8}  {:<15}  {:<24}  {}".format(day, game.title, *record.summary())
            lines.append((played, json.dumps(facts) if args.json else words.rstrip()))
    lines.sort(key=lambda line: -line[0])
    if lines or not args.json:
        say("\n".join(text for _, text in lines) or "No games yet.")
    for notice in files.notices:
        complain(notice)
    return 1 if files.notices else 0
