"""What a quick start leaves out. Importing this at a quiet moment spares a key the wait.

It has what the games share. A game's own screens wait until that game is opened.
"""

from retro.screens.cardgame import choose, history, opening, review, setup, statistics
from retro.screens.dos import prompt

LOADED = (choose, history, review, setup, statistics, opening, prompt)
