"""The caddie: advice from what a player can see, and whole holes played by it."""

from collections.abc import Sequence
from typing import NamedTuple

from retro.engine.golf.estimate import Estimate, dealing_scores
from retro.engine.golf.layouts import Layout, Layouts, cards_lost, step_of
from retro.engine.golf.rules import DEAL, Move, Position, Scoring
from retro.engine.golf.sight import Sight, sight_of
from retro.engine.slices import Sliced, finish
from retro.engine.verdicts import Choice, Played

# A difference that would show as 0.0 is never worth a remark.
_EXACT_DOUBT = 0.05
# Beyond its own error, a gap between two estimates has the bias of the trials.
_BIAS_DOUBT = 0.15
# An estimate beside an exact score has no shuffles in common with it to cancel their luck.
_UNPAIRED_DOUBT = 0.7


class _Plan(NamedTuple):
    """The best that a choice leads to. The lowest sorts first, and a tie goes to a sure clear."""

    expected: float
    unfinished: bool
    error: float | None


def choices_at(position: Position) -> list[Move | None]:
    """The legal moves, and None for stopping if that could be right."""
    moves = position.legal_moves()
    may_stop = position.rules.scoring is Scoring.ADVANCED or not moves
    return [*moves, None] if may_stop else [*moves]


def _best_plan(sight: Sight, ends: list[Layout], dealing: dict[Layout, Estimate]) -> _Plan:
    cards_left, deck_left = sight.cards_left, sight.deck_left
    plans = []
    for end in ends:
        left = cards_left - cards_lost(end)
        if end in dealing:
            plans.append(_Plan(dealing[end].expected, True, dealing[end].error))
        plans.append(_Plan(float(sight.rules.score(left, deck_left)), left > 0, None))
    return min(plans, key=lambda plan: plan[:2])


def _doubt(plan: _Plan, best: _Plan) -> float:
    if not best.unfinished or (plan.error is None and best.error is None):
        return _EXACT_DOUBT
    if plan.error is None or best.error is None:
        return _UNPAIRED_DOUBT
    return plan.error + _BIAS_DOUBT


def weigh(sight: Sight, choices: Sequence[Move | None]) -> Sliced[tuple[Choice[Move], ...]]:
    """These legal choices, best first. Equal ones keep their order."""
    layouts, cards_left = Layouts(sight), sight.cards_left
    yield
    # No card is turned during a run, so a play is as good as the best end that it can lead to.
    ends: dict[Move, list[Layout]] = {}
    for move in choices:
        if move == DEAL:
            ends[move] = [0]
        elif move is not None:
            ends[move] = yield from layouts.run_ends(step_of(move - 1), sight.columns[move - 1][0])
    dealing: dict[Layout, Estimate] = {}
    if DEAL in ends:
        # A move that can clear the layout needs no estimate, as nothing could do better.
        unclear = [set(own) for own in ends.values() if cards_lost(own[-1]) < cards_left]
        dealing = yield from dealing_scores(sight, layouts, unclear)
    plans: dict[Move | None, _Plan] = {}
    for move in choices:
        if move is None:
            plans[move] = _best_plan(sight, [0], {})
        elif move == DEAL:
            plans[move] = _Plan(dealing[0].expected, True, dealing[0].error)
        else:
            plans[move] = _best_plan(sight, ends[move], dealing)
        yield
    ranked = sorted(choices, key=lambda move: plans[move][:2])
    best = plans[ranked[0]]
    return tuple(Choice(move, plans[move].expected, _doubt(plans[move], best)) for move in ranked)


def ask_caddie(position: Position, with_stopping: bool = False) -> Sliced[tuple[Choice[Move], ...]]:
    """The caddie's own choice comes first. `with_stopping` lists it even where it can't help."""
    choices = choices_at(position)
    if with_stopping and None not in choices:
        choices.append(None)
    return weigh(sight_of(position), choices)


def play_deal(position: Position) -> Sliced[Played[Move]]:
    """Follow the caddie's choice from here until it stops."""
    moves: list[Move] = []
    while True:
        choices = choices_at(position)
        move = choices[0] if len(choices) == 1 else (yield from ask_caddie(position))[0].move
        if move is None:
            return Played(position.score, tuple(moves))
        moves.append(move)
        position = position.play(move)
        yield


def caddie(position: Position) -> dict[Move | None, float]:
    """Each choice's expected final score, judged without the deck's order; the best comes first.

    The keys are the legal moves, and None for stopping: under Advanced scoring, or with no move.
    """
    return {choice.move: choice.expected for choice in finish(ask_caddie(position))}
