"""Other fair players, which had no part in grading the deals. They move only through the rules.

Each is a function that rates a move that is not a deal. It deals when none is rated above zero.
"""

from retro.engine.cards import KING
from retro.engine.columns import CELL, HOME, automatic_moves, find, is_next_home


def golf(position, move):
    """It looks two cards further, and likes a tall column."""

    def onward(now, depth):
        moves = [move for move in now.legal_moves() if move] if depth else []
        return max((1 + onward(now.play(move), depth - 1) for move in moves), default=0)

    return 1 + 3 * onward(position.play(move), 3) + len(position.columns[move - 1]) / 5


def pyramid(position, move):
    """It frees as many cards as it can, and misses nothing."""
    return 9 + len(position.play(move).free_cards()) - len(position.free_cards())


def osmosis(position, move):
    """The waste comes first, and it misses nothing."""
    return 2 if move in position.waste else 1


def klondike(position, move):
    """Home as soon as it can, and otherwise from the left."""
    source, run = find(position.columns, move.card)
    if move.to == HOME or move.card in position.waste:
        return 9 if move.to == HOME else 1
    is_whole = source >= 0 and run == position.columns[source]
    return 8 - source if is_whole and (position.hidden[source] or move.card.rank < KING) else -9


def freecell(position, move):
    """It tries each move in its head, and counts what is then out of order."""
    after = position.play(move)
    for automatic in automatic_moves(after):
        after = after.play(automatic)
    mess = 0
    for column in after.columns:
        for at, card in enumerate(column):
            mess += at > 0 and not after.rules.fits(card, column[at - 1])
            mess += (len(column) - at - 1) / 4 * is_next_home(after.homes, card)
            mess += any(under.rank < card.rank for under in column[:at]) / 3
    parked = (0, 1, 3, 6, 10)[4 - after.cells.count(None)]
    return 400 + 4 * (
        sum(after.homes) + after.columns.count(()) - mess - parked * 0.8 - (move.to == CELL) / 9
    )


def positions(name, engine, position, chance):
    """Each position of its game, from the first to the last."""
    seen, idle = set(), 0
    while idle < 60 and not position.won:
        yield position
        seen.add(_layout(position))
        rated = [
            (
                0
                if engine.format_move(move) in "DR"
                else globals()[name](position, move) + chance() / 2,
                move,
            )
            for move in position.legal_moves()
        ]
        rated.sort(key=lambda each: -each[0])
        ahead = (position.play(move) for rating, move in rated if rating >= 0)
        after = next((each for each in ahead if _layout(each) not in seen), None)
        if after is None:
            break
        position, idle = after, idle + 1 if after.score == position.score else 0
    yield position


def wins(name, engine, position, chance):
    return [*positions(name, engine, position, chance)][-1].won


def _layout(position):
    if hasattr(position, "cells"):
        return frozenset(position.columns), frozenset(position.cells)
    return position._replace(moves_made=0) if hasattr(position, "moves_made") else position
