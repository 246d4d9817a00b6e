from functools import cache, reduce

import pytest

from retro.engine import solitude
from retro.engine.solitude.finish import way_home


@cache
def can_finish(position):
    moves = (move for move in position.legal_moves() if isinstance(move, solitude.SendHome))
    return position.won or any(can_finish(position.play(move)) for move in moves)


@pytest.mark.parametrize("number", range(1, 9))
def test_a_way_home_is_found_just_when_trying_every_order_finds_one(number):
    position, found = solitude.deal(number), set()
    for move in solitude.solve(position).moves:
        position = position.play(move)
        way = way_home(position)
        assert (way is not None) == can_finish(position)
        assert way is None or reduce(solitude.Position.play, way, position).won
        found.add(way is None)
    assert found == {True, False}
