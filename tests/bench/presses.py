"""Presses a move, along the solver's or the caddie's line: python -m tests.bench.presses [DEALS]

Every key is really pressed, and the moves that they make must be the line's.
"""

import sys

from retro.engine import solitude
from tests.hands import best_line, play_line
from tests.player import Player, solitude_keys

TARGETS = {"golf": 1, "pyramid": 1.3, "osmosis": 1, "accordion": 2.2, "poker": 2, "solitude": 2}
TARGETS |= {"freecell": 2, "klondike": 2}


def presses_and_moves(name, deal):
    player = Player(name, deal)
    player.app.outside = player.app.outside._replace(reduced_motion=True)  # A show takes time.
    session = player.app.top.session
    if name != "solitude":
        line = best_line(session.card_game, session.position)
        if name == "accordion":  # Dealing never spoils a move, so one key deals them all first.
            line = sorted(line, key=lambda move: move != "D")
        return play_line(player, line)
    line = solitude.solve(session.position).moves
    keys = solitude_keys(session.position, line)
    assert player.press(keys).app.top.session.position.won or not line
    return len(keys.split()), len(line)


def main(deals=100):
    for name, target in TARGETS.items():
        counts = [presses_and_moves(name, deal) for deal in range(1, deals + 1)]
        presses, moves = map(sum, zip(*counts, strict=True))
        print(f"{name:10}{presses / moves:5.2f} over {moves} moves (target {target})", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
