"""A game of each kind that lacks only its last move."""

from functools import cache

from retro.engine import solitude
from tests.hands import best_line
from tests.player import Player, solitude_keys

# Deals that can be won. In Poker it is one that the caddie wins.
DEALS = {"golf": 2, "pyramid": 2, "osmosis": 3, "accordion": 1, "poker": 18, "solitude": 1}
DEALS |= {"freecell": 1, "klondike": 1}


@cache
def _best_line(name):
    session = Player(name, DEALS[name]).app.top.session
    return best_line(session.card_game, session.position)


def keys_to_the_brink(app, name):
    """Returns the keys that leave one move to make, and the key that makes it."""
    if name == "solitude":
        start = solitude.deal(DEALS[name])
        *keys, last = solitude_keys(start, solitude.solve(start).moves).split()
        return " ".join(keys), last
    app.top.session.play(*_best_line(name)[: -2 if name == "poker" else -1])
    return "H", "UP"


def nearly_won(name, make_player=Player, **options):
    """Returns the Player, and the key that then wins."""
    player = make_player(name, DEALS[name], **options)
    earlier, last = keys_to_the_brink(player.app, name)
    return player.press(earlier), last


def won(name, make_player=Player, **options):
    player, key = nearly_won(name, make_player, **options)
    return player.press(key)
