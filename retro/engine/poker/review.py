"""A played deal as the caddie sees it: what each placement cost."""

from collections.abc import Iterable

from retro.engine.poker.fair import EXACT_PLACES, ask_caddie
from retro.engine.poker.rules import Move, Position
from retro.engine.slices import Sliced
from retro.engine.verdicts import Decision, Verdict

# A difference that would show as 0.0 is never worth a remark.
_EXACT_DOUBT = 0.05
# Of places 1 to 3 points behind the best, about 96% also did worse when both were played out.
_ESTIMATE_DOUBT = 1.0


def decisions(start: Position, moves: Iterable[Move]) -> list[Decision[Position, Move]]:
    """Every placement but the first and last, where no place is better. Raises IllegalMoveError."""
    found, position = [], start
    for moves_made, move in enumerate(moves):
        if any(position.square) and len(position.legal_moves()) > 1:
            found.append(Decision(moves_made, position, move))
        position = position.play(move)
    return found


def judge(decision: Decision[Position, Move]) -> Sliced[Verdict[Position, Move]]:
    choices = yield from ask_caddie(decision.position)
    own = next(choice for choice in choices if choice.move == decision.played)
    cost = choices[0].expected - own.expected
    doubt = _ESTIMATE_DOUBT if len(choices) > EXACT_PLACES else _EXACT_DOUBT
    return Verdict(decision, choices, cost, cost > doubt)
