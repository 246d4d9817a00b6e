"""Golf's sensible player, which takes the longest run that it can see."""

from retro.engine.attempts import Attempt, Chance, any_of
from retro.engine.cards import KING
from retro.engine.golf.rules import DEAL, LAYOUT_SIZE, Move, Position

_NO_CARD = -2


def play(start: Position, chance: Chance) -> Attempt:
    columns = [[_NO_CARD, *(card.rank for card in column)] for column in start.columns]
    moves, left = list[Move](), LAYOUT_SIZE
    for base in (start.base, *start.deck):
        run = any_of(_longest_runs(columns, base.rank), chance)
        for column in run:
            columns[column - 1].pop()
        moves += run
        left -= len(run)
        if not left:
            return Attempt(True, moves)
        moves.append(DEAL)
    return Attempt(False, moves[:-1])


def _longest_runs(columns: list[list[int]], base: int) -> list[tuple[Move, ...]]:
    longest: list[tuple[Move, ...]] = [()]
    if base == KING:
        return longest
    for number, column in enumerate(columns, 1):
        if column[-1] - base in (1, -1):
            rank = column.pop()
            runs = [(number, *run) for run in _longest_runs(columns, rank)]
            column.append(rank)
            if len(runs[0]) > len(longest[0]):
                longest = runs
            elif len(runs[0]) == len(longest[0]):
                longest += runs
    return longest
