"""retro history. It only reads: a damaged book is reported, and left where it is."""

import json
from argparse import Namespace
from typing import Any

from retro.challenges import ChallengeError, code_of
from retro.cli.output import complain, say
from retro.games import GAMES, Game
from retro.storage.book.saved_games import day_of
from retro.storage.files import Files
from retro.storage.folder import FolderStore
from retro.transfer.mending import mend


def _code(game: Game, record: Any) -> dict[str, str | None]:
    """It is null for a game whose moves an earlier release didn't keep."""
    try:
        return {"code": code_of(game, record)} if record.finished else {}
    except ChallengeError:
        return {"code": None}


def run(args: Namespace) -> int:
    files, lines = Files(FolderStore(args.folder), read_only=True), []
    mend(files)
    for game in GAMES.values():
        book = game.book(files)
        for saved in book.saved_games():
            if (record := book.read(saved)) is None:
                files.notices.append(f"A game's record in {game.title}'s book is damaged.")
                continue
            day = day_of(saved.played).isoformat()
            facts = {"game": game.name, "date": day, "finished": record.finished}
            words = "{}  {:<9}  {:<16}  {:<24}  {}".format(day, game.title, *book.summary(record))
            text = (
                json.dumps(facts | book.facts(record) | _code(game, record))
                if args.json
                else words.rstrip()
            )
            lines.append((saved.played, text))
    lines.sort(key=lambda line: -line[0])
    if lines or not args.json:
        say("\n".join(text for _, text in lines) or "No games yet.")
    for notice in files.notices:
        complain(notice)
    return 1 if files.notices else 0
