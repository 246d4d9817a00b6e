import pytest

from tests.random_player import RandomPlayer


@pytest.mark.parametrize("seed", [1, 2])
def test_nothing_goes_wrong_in_random_play(seed):
    visits = RandomPlayer(seed).run(6000).visits
    assert visits["pictures checked"] > 100
    assert visits["changes of copy"]
    assert len(visits) > 10
