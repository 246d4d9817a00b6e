from typing import NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from retro.engine import IllegalMoveError
from retro.engine.history import History


class Walk(NamedTuple):
    """The least of games: a move is added to a number, and a move of 0 is illegal."""

    at: int = 0

    def play(self, move):
        if not move:
            raise IllegalMoveError("Standing still")
        return Walk(self.at + move)


def test_undo_and_redo_stop_at_the_ends():
    history = History(Walk(), [1, 10])
    assert [(history.undo(), history.position.at) for _ in range(3)] == [
        (True, 1),
        (True, 0),
        (False, 0),
    ]
    assert [(history.redo(), history.position.at) for _ in range(3)] == [
        (True, 1),
        (True, 11),
        (False, 11),
    ]


def test_a_new_move_drops_the_undone_ones():
    history = History(Walk(), [1, 10, 100], undone=2)
    history.play(5)
    assert (history.line, history.position.at, history.redo()) == ([1, 5], 6, False)


def test_an_illegal_move_changes_nothing_and_keeps_the_redo():
    history = History(Walk(), [1, 10], undone=1)
    with pytest.raises(IllegalMoveError):
        history.play(0)
    assert (history.moves, history.line, history.position.at) == ([1], [1, 10], 1)


@given(st.lists(st.sampled_from(["undo", "redo", 1, -2, 7])))
def test_history_is_two_stacks_and_can_be_rebuilt_from_its_line(actions):
    history, made, undone = History(Walk()), [], []
    for action in actions:
        if action == "undo":
            history.undo()
            made, undone = made[:-1], made[-1:] + undone
        elif action == "redo":
            history.redo()
            made, undone = made + undone[:1], undone[1:]
        else:
            history.play(action)
            made, undone = [*made, action], []
        for game in (history, History(Walk(), history.line, history.undone)):
            assert (game.moves, game.line, game.position.at) == (made, made + undone, sum(made))


@pytest.mark.parametrize(
    ("line", "undone", "direct"),
    [
        ([], 0, []),
        ([1, 2, 3], 0, [1, 2, 3]),
        ([1, -1], 0, []),
        ([1, 2, 3, -5, 7], 0, [1, 7]),
        ([1, 2, -2, 4, 8, -8, 16], 0, [1, 4, 16]),
        ([1, 2, -2], 1, [1, 2]),
    ],
)
def test_without_loops_drops_detours(line, undone, direct):
    assert History(Walk(), line, undone).without_loops().line == direct


@given(st.lists(st.sampled_from([-2, -1, 1, 2]), min_size=5))
def test_without_loops_ends_in_the_same_place_and_visits_none_twice(line):
    direct = History(Walk(), line).without_loops()
    assert direct.position.at == sum(line)
    assert len(set(direct.positions)) == len(direct.positions)
