"""Poker's sensible player, which collects suits in the rows and ranks in the columns."""

from functools import partial

from retro.engine.attempts import Attempt, Chance
from retro.engine.poker.rules import COLUMNS, ROWS, SIDE, Move, Position


def play(position: Position, chance: Chance) -> Attempt:
    moves = []
    while not position.stuck:
        moves.append(max(position.legal_moves(), key=partial(_rating, position, chance)))
        position = position.play(moves[-1])
    return Attempt(position.won, moves)


def _rating(position: Position, chance: Chance, place: Move) -> float:
    card = position.to_come[0]
    suits = [other.suit for other in position.cards_in(ROWS[place // SIDE])]
    ranks = [other.rank for other in position.cards_in(COLUMNS[place % SIDE])]
    flush = len(suits) * (3 if suits[:1] == [card.suit] else -3) if len(set(suits)) == 1 else 0
    return flush + (5 * ranks.count(card.rank) or -len(set(ranks))) + chance()
