from retro.engine import golf
from retro.engine.golf.solver import search
from retro.engine.slices import finish
from tests.remembering import remembering


def test_only_a_finished_search_is_remembered_and_it_takes_as_many_slices():
    runs, start = [], golf.deal(1)
    remembered = remembering(lambda position: runs.append(position) or search(position))
    next(remembered(start))
    assert len(list(remembered(start))) == len(list(remembered(start))) > 1
    assert finish(remembered(start)) == golf.solve(start)
    assert finish(remembered(golf.deal(2))) == golf.solve(golf.deal(2))
    assert runs == [start, start, golf.deal(2)]
