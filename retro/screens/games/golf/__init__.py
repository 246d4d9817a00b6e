"""What is Golf's own: its columns, its holes, its scorecard and its caddie's lessons."""

from functools import partial

from retro.screens.cardgame.table import open_table
from retro.screens.games.golf.decor import GolfDecor
from retro.screens.games.golf.game import Golf

first_screen = partial(open_table, Golf(), decor=GolfDecor)
