"""The program with more games in its list: python -m tests.made_up ARGS, or `link #LINK KEYS`.

Climb has its two files and its entry. Three more entries fill the start menu.
"""

import sys
from pathlib import Path

import retro.engine
import retro.screens.games
from retro.games import GAMES, Game
from retro.storage.high_scores import points_table

retro.engine.__path__.append(str(Path(__file__).with_name("engine")))
retro.screens.games.__path__.append(str(Path(__file__).with_name("screens")))
for title in ("Climb", "Bravo", "Echo", "Juliet"):
    table = points_table(f"{title.upper()}.HIS")
    GAMES[title.lower()] = Game(title, "I" if title == "Climb" else title[0], "Made up", (table,))

if sys.argv[1:2] == ["link"]:
    from tests.player import Player

    print(Player("link", sys.argv[2]).press(sys.argv[3]).text)
else:
    from retro.cli.main import main

    sys.exit(main())
