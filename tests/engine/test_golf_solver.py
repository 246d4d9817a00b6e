from functools import cache
from pathlib import Path
from random import Random

import pytest

from retro.engine.golf import DEAL, Scoring, deal, solve
from retro.engine.golf.solver import search
from retro.engine.history import History
from retro.engine.slices import finish
from retro.screens.games.golf.game import Golf
from tests.engine.examples import ALL_RULES

_ROWS = (Path(__file__).parent / "golf_best.tsv").read_text().splitlines()[2:]
KNOWN = {number: best for number, *best in (map(int, row.split()) for row in _ROWS)}
each_rule_set = pytest.mark.parametrize(
    "rules", ALL_RULES, ids=["standard", "advanced", "standard-queens", "advanced-queens"]
)


def brute_force(position):
    """(Can it be cleared, lowest score), by visiting every reachable position."""
    ranks = [[card.rank for card in column] for column in position.columns]
    deck, rules = [card.rank for card in position.deck], position.rules

    @cache
    def visit(heights, base, deck_left):
        left = score = sum(heights)
        if rules.scoring is Scoring.ADVANCED:
            score += (16 - deck_left) // 2 - (0 if left else deck_left)
        ends = [(not left, score)]
        if left and deck_left:
            ends.append(visit(heights, deck[-deck_left], deck_left - 1))
        for i, height in enumerate(heights if base < 13 or rules.queens_on_kings else ()):
            if height and abs(ranks[i][height - 1] - base) == 1:
                lower = (*heights[:i], height - 1, *heights[i + 1 :])
                ends.append(visit(lower, ranks[i][height - 1], deck_left))
        return any(clear for clear, _ in ends), min(score for _, score in ends)

    return visit(tuple(map(len, ranks)), position.base.rank, len(deck))


@each_rule_set
def test_best_scores_equal_an_independent_solvers(rules):
    column = ALL_RULES.index(rules)
    assert len(KNOWN) > 100
    for number, best in KNOWN.items():
        start = deal(number, rules)
        solution = solve(start)
        assert solution.best == best[column], number
        assert solution.winnable == (best[column // 2 * 2] == 0), number
        assert History(start, solution.moves).position.score == best[column], number


@each_rule_set
def test_mid_game_answers_equal_a_brute_force_search(rules):
    chance, verdicts = Random(1989), set()
    for number in range(2001, 2051):
        # Part of a good line and then a few careless moves, so that both verdicts come up.
        position, cards_left = deal(number, rules), chance.randrange(3, 22)
        for move in solve(position).moves:
            if position.cards_left > cards_left:
                position = position.play(move)
        for _ in range(chance.randrange(3)):
            if moves := position.legal_moves():
                position = position.play(chance.choice(moves))
        solution = solve(position)
        assert (solution.winnable, solution.best) == brute_force(position), number
        assert History(position, solution.moves).position.score == solution.best, number
        verdicts.add(solution.winnable)
    assert verdicts == {True, False}


@each_rule_set
def test_following_one_hint_at_a_time_reaches_the_best_score(rules):
    for number in (1, 2, 4):
        position = deal(number, rules)
        best = KNOWN[number][ALL_RULES.index(rules)]
        while (advice := finish(Golf.solver.hint(position))).moves:
            assert advice.best == best
            position = position.play(advice.moves[0])
        assert position.score == best


@each_rule_set
def test_a_line_never_ends_with_a_useless_deal(rules):
    assert all(solve(deal(number, rules)).moves[-1] != DEAL for number in range(1, 21))


def test_a_finished_hole_needs_no_moves():
    cleared = History(deal(2), solve(deal(2)).moves).position
    assert solve(cleared) == (True, 0, (), True)
    stuck = deal(1)
    while moves := stuck.legal_moves():
        stuck = stuck.play(moves[-1])
    assert solve(stuck) == (False, stuck.cards_left, (), True)


def test_searches_advanced_in_turn_keep_their_own_answers():
    running = {number: search(deal(number)) for number in (1, 2, 7)}
    best, rounds = {}, 0
    while running:
        rounds += 1
        for number, work in list(running.items()):
            try:
                next(work)
            except StopIteration as stop:
                best[number] = stop.value.best
                del running[number]
    assert best == {1: 6, 2: 0, 7: 13}
    assert rounds > 16
