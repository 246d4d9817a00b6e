"""Every game's title, tables, hint, win and review on one sheet, for judging them by eye.

python -m tests.overview FOLDER [GAME ...] writes a sheet for each adapter and width.
"""

import sys
from pathlib import Path

from retro.games import GAMES
from retro.textmode.cells import EIGHTY_COLUMNS, FORTY_COLUMNS
from tests.contact_sheet import tiled
from tests.pictures import picture
from tests.player import Player
from tests.screens.wins import nearly_won

DISPLAYS = ("cga", "amber")
SHOW_FRAMES = 220


def moments(name, **common):
    """A Player at each moment in turn."""
    yield Player("menu", **common).send(GAMES[name].key).wait(2)
    yield Player(name, **common)
    player = Player(name, 2, card_lamp=True, solitude_lamp=True, **common)
    yield player.press(f"H {'H' if name == 'solitude' else 'UP'} " * 12)
    yield player.press("H")
    winner, last_keys = nearly_won(name, **common)
    yield winner.send(last_keys).wait(SHOW_FRAMES)
    yield winner.press("")
    yield player.press("ESC ALT-G A" if name == "solitude" else "F10 F4 N")


def sheet(names, display, bounds):
    rows = [[picture(at) for at in moments(name, display=display, bounds=bounds)] for name in names]
    return tiled([image for row in rows for image in row], len(rows[0]))


def main(folder, *names):
    Path(folder).mkdir(parents=True, exist_ok=True)
    for display in DISPLAYS:
        for bounds in (EIGHTY_COLUMNS, FORTY_COLUMNS):
            path = Path(folder) / f"{display}-{bounds.width}.png"
            sheet(names or GAMES, display, bounds).save(path)
            print(path)


if __name__ == "__main__":
    main(*sys.argv[1:])
