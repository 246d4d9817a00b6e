from pathlib import Path
from random import Random

import pytest

from retro.engine.history import History
from retro.engine.pyramid import DEAL, REDEAL, Rules, deal, solve
from retro.engine.pyramid.solver import TABLE_LIMIT, search, verdict
from retro.engine.slices import finish

REDEALS = Rules(redeals=True)


def read_table(name):
    rows = (Path(__file__).parent / name).read_text().splitlines()[2:]
    return {number: known for number, *known in (map(int, row.split()) for row in rows)}


KNOWN = read_table("pyramid_best.tsv")
KNOWN_WITH_REDEALS = read_table("pyramid_redeals.tsv")


def brute_force(start):
    """(Can it be won, highest score), by making every legal move in every position."""
    seen, waiting = {start}, [start]
    while waiting:
        position = waiting.pop()
        for move in position.legal_moves():
            after = position.play(move)
            after = after._replace(pass_number=min(after.pass_number, 5))
            if after not in seen:
                seen.add(after)
                waiting.append(after)
    return any(end.won for end in seen), max(end.score for end in seen)


def checked(start, limit=None):
    """The solution, once its line has been seen to do what it claims."""
    solution = finish(search(start, limit))
    end = History(start, solution.moves).position
    assert (end.score, end.won) == (solution.best, bool(solution.winnable))
    assert not {DEAL, REDEAL} & set(solution.moves[-1:])
    return solution


def mid_game(start, chance, cards_left):
    """Part of a good line and then a few careless moves, so that both verdicts come up."""
    position = start
    for move in solve(start).moves:
        if position.cards_left > cards_left:
            position = position.play(move)
    for _ in range(chance.randrange(5)):
        if moves := position.legal_moves():
            position = position.play(chance.choice(moves))
    return position


def test_best_scores_equal_an_independent_solvers():
    for number in range(1, 31):
        solution = checked(deal(number), TABLE_LIMIT)
        assert [solution.winnable, solution.best] == KNOWN[number], number
        assert solution.proven


@pytest.mark.parametrize(("rules", "known"), [(Rules(), KNOWN), (REDEALS, KNOWN_WITH_REDEALS)])
def test_verdicts_equal_an_independent_solvers(rules, known):
    assert len(known) > 100
    for number, (winnable, *_) in known.items():
        assert finish(verdict(deal(number, rules), TABLE_LIMIT)) == winnable, number


def test_with_redeals_the_line_wins_if_any_does():
    for number in range(1, 9):
        solution = checked(deal(number, REDEALS))
        assert [solution.winnable] == KNOWN_WITH_REDEALS[number], number
        assert solution.proven == (KNOWN[number][1] == 520), number
        assert solution.winnable or solution.best >= KNOWN[number][1], number


def test_mid_game_answers_equal_a_brute_force_search():
    chance, verdicts = Random(13), set()
    for number in (1, 4, 5, 6, 7, *(2, 3, 14, 30, 35) * 4):
        position = mid_game(deal(number), chance, chance.randrange(8, 23))
        solution = checked(position)
        assert (solution.winnable, solution.best) == brute_force(position), number
        assert finish(verdict(position)) == solution.winnable, number
        verdicts.add(solution.winnable)
    assert verdicts == {True, False}


def test_mid_game_answers_with_redeals_agree_with_a_brute_force_search():
    chance, verdicts = Random(13), set()
    for number in range(1, 31):
        position = deal(number, REDEALS)
        while position.cards_left > 12 and not position.stuck:
            position = position.play(chance.choice(position.legal_moves()))
        solution, (winnable, best) = checked(position), brute_force(position)
        assert finish(verdict(position)) == solution.winnable == winnable, number
        assert solution.best == best if solution.proven else solution.best <= best, number
        assert bool(solution.moves) == (best > position.score), number
        verdicts.add(winnable)
    assert verdicts == {True, False}


def test_kings_left_in_the_waste_are_counted():
    # Dealing past everything buries Kings, which a good line never does.
    for number in range(1, 21):
        position = History(deal(number), [DEAL] * 22).position
        solution = checked(position)
        assert (solution.winnable, solution.best) == brute_force(position), number


@pytest.mark.parametrize(("number", "rules"), [(2, Rules()), (4, Rules()), (4, REDEALS)])
def test_following_one_hint_at_a_time_reaches_the_best_score(number, rules):
    position = deal(number, rules)
    first = solution = solve(position)
    seen = set()
    while solution.moves:
        assert position not in seen
        seen.add(position)
        position = position.play(solution.moves[0])
        solution = solve(position)
    assert position.won == first.winnable
    assert position.score == first.best if first.proven else position.score >= first.best


@pytest.mark.parametrize("rules", [Rules(), REDEALS])
def test_a_won_game_needs_no_moves(rules):
    end = History(deal(2, rules), solve(deal(2, rules)).moves).position
    assert solve(end) == (True, 520, (), True)
    assert finish(verdict(end)) is True


@pytest.mark.parametrize("limit", [0, 1, 20])
def test_a_search_that_reaches_its_limit_says_that_it_does_not_know(limit):
    solution = checked(deal(2), limit)
    assert (solution.winnable, solution.proven) == (None, False)
    assert finish(verdict(deal(2), min(limit, 1))) is None


def test_a_search_yields_often():
    assert sum(1 for _ in search(deal(1))) > 50
    assert sum(1 for _ in verdict(deal(2))) > 5
