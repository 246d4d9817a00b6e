"""How often a second player wins at each level: python -m tests.bench.levels [GAME ...]

It had no part in grading them. The Hard deals are chosen by the table's own dealer.
"""

import sys
from random import Random

from retro.games import GAMES
from retro.levels import listed_deals
from retro.screens.cardgame.dealer import Dealer
from tests.player import Player
from tests.second_players import wins


def deals_at(name, level, count):
    if level in ("easy", "medium"):
        return Random(1).sample(listed_deals(name, level), count)
    player = Player(name)
    dealer = Dealer(player.app, player.app.top.session.card_game)
    return [dealer.deal(level, GAMES[name].factory_variant, ()) for _ in range(count)]


def share_won(name, level, count):
    engine, chance = GAMES[name].engine, Random(2).random
    return (
        sum(wins(name, engine, engine.deal(n), chance) for n in deals_at(name, level, count))
        / count
    )


def main(*names):
    for name in names or (name for name, game in GAMES.items() if game.levels):
        count = 200 if name in ("freecell", "klondike") else 1000  # Their Hard deals are slow.
        shares = (
            f"{level} {share_won(name, level, count):.0%}"
            for level in ("easy", "medium", "hard", "any")
        )
        print(f"{name:10}{', '.join(shares)}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
