"""The solvers of FreeCell and Klondike, against other people's and against trying everything."""

from functools import partial
from pathlib import Path
from random import Random

import pytest

from retro.engine import freecell, klondike
from retro.engine.cards import PACK
from retro.engine.columns import automatic_moves
from retro.engine.freecell import solver as freecell_solver
from retro.engine.history import History
from retro.engine.klondike import solver as klondike_solver
from retro.engine.slices import finish
from tests.engine.plain_columns import can_be_won, freecell_moves, klondike_moves, plain


def verdicts(name, column=1):
    rows = (line.split() for line in Path(__file__).with_name(name).read_text().splitlines()[2:])
    return {int(row[0]): {"1": True, "0": False, "?": None}[row[column]] for row in rows}


def replayed(start, solution):
    end = History(start, solution.moves).position
    assert (end.score, end.won) == (solution.best, bool(solution.winnable))
    return solution.winnable


def test_freecell_wins_a_sample_in_short_lines():
    lengths = []
    for number in (*range(1, 32001, 800), 617, 1941, 10692):
        solution = freecell.solve(freecell.deal(number))
        assert replayed(freecell.deal(number), solution)
        lengths.append(len(solution.moves))
    assert sorted(lengths)[len(lengths) // 2] <= 100


@pytest.mark.parametrize("number", [11982, 146692, 781948])
def test_the_famous_lost_deals_are_proven_lost(number):
    solution = freecell.solve(freecell.deal(number))
    assert (replayed(freecell.deal(number), solution), solution.proven) == (False, True)


def test_bakers_game_agrees_with_freecell_solver():
    for number, winnable in list(verdicts("bakers_game.tsv").items())[:40]:
        start = freecell.deal(number, freecell.Rules(bakers_game=True))
        assert replayed(start, freecell.solve(start)) is winnable, number


@pytest.mark.parametrize("draw, column", [(3, 1), (1, 2)])
def test_klondike_never_contradicts_solvitaire(draw, column):
    settled = []
    for number, known in list(verdicts("klondike.tsv", column).items())[:40]:
        start = klondike.deal(number, klondike.Rules(draw))
        ours = replayed(start, finish(klondike_solver.search(start, 8000)))
        assert None in (ours, known) or ours is known, number
        settled.append(ours)
    assert settled.count(True) > 20
    assert False in settled


def small_klondike(chance, draw):
    """With only the highest cards left, and Kings that fill some of the columns."""
    cards = [card for card in PACK if card.rank > 9]
    chance.shuffle(cards)
    piles = [tuple(cards[:6]), tuple(cards[6:11]), tuple(cards[11:12]), *[()] * 4]
    hidden, columns = tuple(p[:-1] for p in piles), tuple(p[-1:] for p in piles)
    return klondike.Position(hidden, columns, tuple(cards[12:]), (), (9,) * 4, klondike.Rules(draw))


@pytest.mark.parametrize("draw", [1, 3])
def test_klondikes_short_cuts_change_no_verdict(draw):
    chance, found = Random(draw), set()
    for _ in range(25):
        start = small_klondike(chance, draw)
        found.add(ours := replayed(start, klondike.solve(start)))
        assert ours is can_be_won(plain(start), partial(klondike_moves, draw=draw)), start
    assert found == {True, False}


def test_freecells_short_cuts_change_no_verdict():
    chance, lost = Random(1), 0
    for number in range(1, 150):
        position = freecell.deal(number)
        while None in position.cells:
            position = position.play(chance.choice(position.legal_moves()))
        if finish(freecell_solver.verdict(position, 40)) is False:
            assert not can_be_won(plain(position), partial(freecell_moves, in_suit=False))
            lost += 1
    assert lost > 5


@pytest.mark.parametrize("engine", [freecell, klondike])
def test_a_line_has_the_tables_own_moves_where_the_table_makes_them(engine):
    for number in range(1, 7):
        start = engine.deal(number)
        line = engine.solve(start).moves
        for made, position in enumerate(History(start, line).positions[1:], 1):
            automatic = automatic_moves(position)
            assert list(line[made : made + len(automatic)]) == automatic


@pytest.mark.parametrize(
    "engine, solver", [(freecell, freecell_solver), (klondike, klondike_solver)]
)
def test_a_search_that_gives_up_says_so_and_still_has_a_move(engine, solver):
    solution = finish(solver.search(engine.deal(1), 25))
    assert (replayed(engine.deal(1), solution), solution.proven) == (None, False)
    assert solution.moves
