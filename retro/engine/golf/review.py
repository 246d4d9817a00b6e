"""A played hole as the caddie sees it: what each decision cost."""

from collections.abc import Iterable

from retro.engine.golf.fair import ask_caddie, choices_at
from retro.engine.golf.rules import Move, Position
from retro.engine.slices import Sliced
from retro.engine.verdicts import Decision, Verdict


def decisions(start: Position, moves: Iterable[Move]) -> list[Decision[Position, Move]]:
    """Those of a hole that ended after these moves. Raises IllegalMoveError."""
    found, position = [], start
    for moves_made, move in enumerate((*moves, None)):
        # Stopping with a move in hand is a choice, even under rules that never reward it.
        if len({*choices_at(position), move}) > 1:
            found.append(Decision(moves_made, position, move))
        if move is not None:
            position = position.play(move)
    return found


def judge(decision: Decision[Position, Move]) -> Sliced[Verdict[Position, Move]]:
    choices = yield from ask_caddie(decision.position, with_stopping=decision.played is None)
    own = next(choice for choice in choices if choice.move == decision.played)
    cost = own.expected - choices[0].expected
    return Verdict(decision, choices, cost, cost > own.doubt)
