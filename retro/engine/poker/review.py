"""A played deal as the caddie sees it: what each placement cost, and how much was luck."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from retro.engine.history import History
from retro.engine.poker.fair import EXACT_PLACES, ask_caddie
from retro.engine.poker.rules import Move, Position
from retro.engine.slices import Sliced
from retro.engine.verdicts import Decision, Verdict

# A difference that would show as 0.0 is never worth a remark.
_EXACT_DOUBT = 0.05
# Of places 1 to 3 points behind the best, about 96% also did worse when both were played out.
_ESTIMATE_DOUBT = 1.0


class Summary(NamedTuple):
    """score = expected - given_away - unplayed + luck, so good luck is positive.

    `unplayed` is what the rest of the cards would have added, in a game that was ended early.
    """

    score: int
    expected: float
    given_away: float
    unplayed: float
    luck: float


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


def _expected_score(position: Position) -> Sliced[float]:
    choices = yield from ask_caddie(position)
    return choices[0].expected if choices else float(position.score)


def summarise(
    start: Position, end: Position, verdicts: Sequence[Verdict[Position, Move]]
) -> Sliced[Summary]:
    """Only mistakes count as given away: the smaller costs are as much the caddie's error."""
    expected = yield from _expected_score(start)
    reachable = yield from _expected_score(end)
    given_away = 0.0
    # Not `sum`, whose rounding depends on the version of Python.
    for verdict in verdicts:
        if verdict.mistake:
            given_away += verdict.cost
    luck = reachable - expected + given_away
    return Summary(end.score, expected, given_away, reachable - end.score, luck)


def review(
    start: Position, moves: Sequence[Move]
) -> Sliced[tuple[list[Verdict[Position, Move]], Summary]]:
    """The whole review at once. A screen can call its three steps, and show each as it comes."""
    verdicts = []
    for decision in decisions(start, moves):
        verdicts.append((yield from judge(decision)))
    return verdicts, (yield from summarise(start, History(start, moves).position, verdicts))
