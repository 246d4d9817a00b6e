"""What a quick start leaves out. Importing this at a quiet moment spares a key the wait."""

from retro.games import GAMES
from retro.screens.dos import prompt
from retro.screens.games.golf import choose, history, review, setup, statistics
from retro.screens.games.solitude import log_picker, progress, select

LOADED = (
    *(game.load() for game in GAMES.values()),
    *(prompt, choose, history, review, setup, statistics, log_picker, progress, select),
)
