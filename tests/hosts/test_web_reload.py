"""A reload must come back to the game in progress, even if the address names another."""

import pytest

from retro.hosts.web.reload import link_to_resume
from tests.player import Player


@pytest.mark.parametrize(
    "link, keys, resumed",
    [
        ("#golf/617", "D", "golf/617"),
        ("#golf/617", "F2 D 5 ENTER", "golf/5"),
        ("#golf/617", "F10 F1", "golf"),
        ("#solitude/hard/17", "", "solitude/hard/17"),
        ("#solitude/hard/17", "ALT-G S 5 ENTER", "solitude/normal/5"),
        ("#solitude", "", "#solitude"),
        ("#golf/0", "", "#golf/0"),
        ("", "S", ""),
    ],
)
def test_the_link_that_a_reload_opens(link, keys, resumed):
    player = Player("link", link, browser=True).press(keys)
    assert link_to_resume(player.app.files, link) == resumed
