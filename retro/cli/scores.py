"""retro scores. It only reads: a damaged table is reported, and left where it is."""

import json
from argparse import Namespace

from retro.cli.output import complain, say
from retro.errors import RetroError
from retro.prose import counted
from retro.storage.folder import FolderStore
from retro.storage.high_scores import HIGH_SCORE_FILES, HighScore, format_table
from retro.storage.store import StoreError


def _as_json(row: HighScore) -> str:
    return json.dumps(
        {
            "name": row.name,
            "score": row.score,
            "scoring": row.scoring.value,
            "holes": row.holes,
            "date": row.day.isoformat(),
        }
    )


def run(args: Namespace) -> int:
    store, status = FolderStore(args.folder), 0
    for holes in [args.holes] if args.holes else HIGH_SCORE_FILES:
        file = HIGH_SCORE_FILES[holes]
        try:
            data = store.read(file.name)
            table = () if data is None else file.decode(data)
        except RetroError as error:
            complain(f"{store.folder / file.name}{':' * isinstance(error, StoreError)} {error}")
            status = 1
            continue
        if args.json:
            say("".join(f"{_as_json(row)}\n" for row in table), end="")
        elif table:
            say("\n".join((counted(holes, "Hole"), *format_table(table), "")))
        else:
            say(f"{counted(holes, 'Hole')}: no scores yet")
    return status
