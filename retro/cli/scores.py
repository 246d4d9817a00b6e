"""retro scores. It only reads: a damaged table is reported, and left where it is."""

import json
from argparse import Namespace

from retro.cli.arguments import UsageError
from retro.cli.output import complain, say
from retro.errors import RetroError
from retro.games import GAMES
from retro.prose import counted
from retro.storage.folder import FolderStore
from retro.storage.high_scores import METHOD_NAMES, HighScore, ScoreTable
from retro.storage.store import StoreError


def _as_json(table: ScoreTable, row: HighScore) -> str:
    holes = {"holes": row.holes} if table.holes else {}
    facts = {"name": row.name, "score": row.score, "scoring": METHOD_NAMES[row.method], **holes}
    return json.dumps(facts | {"date": row.day.isoformat()})


def run(args: Namespace) -> int:
    store, status, game = FolderStore(args.folder), 0, GAMES[args.game or "golf"]
    tables = [table for table in game.score_tables if args.holes in (None, table.holes)]
    if not tables:
        raise UsageError(f"argument --holes: {game.title} has no holes")
    for table in tables:
        try:
            data = store.read(table.file.name)
            rows = () if data is None else table.file.decode(data)
        except RetroError as error:
            colon = ":" if isinstance(error, StoreError) else ""
            complain(f"{store.folder / table.file.name}{colon} {error}")
            status = 1
            continue
        title = counted(table.holes, "Hole") if table.holes else game.title
        if args.json:
            say("".join(f"{_as_json(table, row)}\n" for row in rows), end="")
        elif rows:
            say("\n".join((title, *table.lines(rows), "")))
        else:
            say(f"{title}: no scores yet")
    return status
