from pathlib import Path
from random import Random

import pytest

from retro.engine.history import History
from retro.engine.osmosis import DEAL, REDEAL, deal, solve, solver
from retro.engine.osmosis.solver import TABLE_LIMIT, search, verdict
from retro.engine.slices import finish, within

_ROWS = (Path(__file__).parent / "osmosis_best.tsv").read_text().splitlines()[2:]
KNOWN = {number: known for number, *known in (map(int, row.split()) for row in _ROWS)}


def brute_force(start):
    """(Can it be won, highest score), by making every legal move in every position."""
    start = start._replace(redealt=True)
    seen, waiting = {start}, [start]
    while waiting:
        position = waiting.pop()
        for move in position.legal_moves():
            if (after := position.play(move)) not in seen:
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


def test_best_scores_equal_an_independent_solvers():
    assert len(KNOWN) > 100
    for number, (winnable, best) in KNOWN.items():
        solution = checked(deal(number), TABLE_LIMIT)
        assert (solution.winnable, solution.best, solution.proven) == (winnable, best, True), number
        assert finish(verdict(deal(number), TABLE_LIMIT)) == winnable, number


def test_mid_game_answers_equal_a_brute_force_search():
    chance, verdicts = Random(75), set()
    for number in range(1, 41):
        # Most of a good line and then a few careless moves, so that both verdicts come up.
        line = History(deal(number), solve(deal(number)).moves)
        enough = line.position.cards_placed - chance.randrange(4, 11)
        position = next(now for now in line.positions if now.cards_placed >= enough)
        for _ in range(chance.randrange(6)):
            if moves := position.legal_moves():
                position = position.play(chance.choice(moves))
        solution = checked(position)
        assert (solution.winnable, solution.best) == brute_force(position), number
        assert finish(verdict(position)) == solution.winnable, number
        verdicts.add(solution.winnable)
    assert verdicts == {True, False}


@pytest.mark.parametrize("number", [1, 3, 5, 7])
def test_following_one_hint_at_a_time_reaches_the_best_score(number):
    position, seen = deal(number), set()
    while moves := solve(position).moves:
        assert position not in seen
        seen.add(position)
        position = position.play(moves[0])
    assert position.score == KNOWN[number][1]


def test_a_won_game_needs_no_moves():
    end = History(deal(3), solve(deal(3)).moves).position
    assert solve(end) == (True, 3900, (), True)
    assert finish(verdict(end)) is True


def test_a_search_that_reaches_its_limit_claims_only_what_it_knows():
    claims = set()
    for number in range(1, 31):
        solution, (winnable, best) = checked(deal(number), limit=3), KNOWN[number]
        assert solution.winnable in (None, winnable), number
        assert solution.best == best if solution.proven else solution.best <= best, number
        assert finish(verdict(deal(number), limit=3)) in (None, winnable), number
        claims.add((solution.winnable, solution.proven))
    assert claims >= {(None, False), (False, False)}


def test_emptying_a_full_table_does_not_change_the_answer(monkeypatch):
    monkeypatch.setattr(solver, "_LARGEST_TABLE", 50)
    for number in (1, 3, 4, 5, 6, 7):
        assert checked(deal(number)).best == KNOWN[number][1]


def test_the_easier_games_never_change_the_answer(monkeypatch):
    chance, positions = Random(75), []
    for number in range(1, 21):
        position = deal(number)
        for _ in range(40):
            position = position.play(chance.choice(position.legal_moves()))
        positions.append(position)
    monkeypatch.setattr(solver, "_EASIER_BY", 2)
    with_many = [checked(position) for position in positions]
    monkeypatch.setattr(solver, "_EASIER_BY", 52)
    assert [checked(position) for position in positions] == with_many


@pytest.mark.parametrize("number, best", [(11673, 3900), (17924, 2250)])
def test_no_work_is_repeated_and_no_order_of_the_rows_holds_up_the_others(number, best):
    solution = finish(within(8000, search(deal(number), TABLE_LIMIT)))
    assert (solution.best, solution.proven) == (best, True)
