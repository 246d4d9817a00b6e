"""A played hole as the caddie sees it: what each decision cost, and how much was luck."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from retro.engine.golf.fair import ask_caddie, choices_at
from retro.engine.golf.rules import Move, Position
from retro.engine.slices import Sliced
from retro.engine.verdicts import Decision, Verdict


class Summary(NamedTuple):
    """score = expected + given_away + luck, so good luck is negative."""

    score: int
    expected: float
    given_away: float
    luck: float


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


def summarise(
    start: Position, score: int, verdicts: Sequence[Verdict[Position, Move]]
) -> Sliced[Summary]:
    """Only mistakes count as given away: the smaller costs are as much the caddie's error."""
    judged = verdicts and verdicts[0].decision.position == start
    opening = verdicts[0].choices if judged else (yield from ask_caddie(start))
    given_away = 0.0
    # Not `sum`, whose rounding depends on the version of Python.
    for verdict in verdicts:
        if verdict.mistake:
            given_away += verdict.cost
    expected = opening[0].expected
    return Summary(score, expected, given_away, score - expected - given_away)


def review(
    start: Position, moves: Sequence[Move]
) -> Sliced[tuple[list[Verdict[Position, Move]], Summary]]:
    """The whole review at once. A screen can call its three steps, and show each as it comes."""
    verdicts, end = [], start
    for decision in decisions(start, moves):
        verdicts.append((yield from judge(decision)))
    for move in moves:
        end = end.play(move)
    return verdicts, (yield from summarise(start, end.score, verdicts))
