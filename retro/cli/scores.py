"""retro scores. It only reads: a damaged table is reported, and left where it is."""

import json
from argparse import Namespace

from retro.cli.arguments import UsageError
from retro.cli.output import complain, say
from retro.games import FIRST_GAME, GAMES
from retro.prose import counted
from retro.storage.files import Files
from retro.storage.folder import FolderStore
from retro.storage.high_scores import METHOD_NAMES, HighScore, ScoreTable
from retro.transfer.mending import join_copies


def _as_json(table: ScoreTable, row: HighScore) -> str:
    holes = {"holes": row.holes} if table.holes else {}
    facts = {"name": row.name, "score": row.score, "scoring": METHOD_NAMES[row.method], **holes}
    return json.dumps(facts | {"date": row.day.isoformat()})


def run(args: Namespace) -> int:
    files, game = Files(FolderStore(args.folder), read_only=True), GAMES.get(args.game, FIRST_GAME)
    tables = [table for table in game.score_tables if args.holes in (None, table.holes)]
    if not tables:
        raise UsageError(f"argument --holes: {game.title} has no holes")
    join_copies(files)
    for table in tables:
        told, rows = len(files.notices), files.load(table.file)
        if len(files.notices) > told:
            continue
        title = counted(table.holes, "Hole") if table.holes else game.title
        if args.json:
            say("".join(f"{_as_json(table, row)}\n" for row in rows), end="")
        elif rows:
            say("\n".join((title, *table.lines(rows), "")))
        else:
            say(f"{title}: no scores yet")
    for notice in files.notices:
        complain(notice)
    return 1 if files.notices else 0
