"""A reload must come back to the game in progress, even if the address names another."""

import pytest

from tests.player import Player


@pytest.mark.parametrize(
    "link, keys, shown",
    [
        ("#golf/617", "D", "Deal 617 "),
        ("#golf/617", "F2 D 5 ENTER", "Deal 5 "),
        ("#golf/617", "F10 F1 D", "Deck 15"),
        ("#solitude/hard/17", "", "Hard 17 "),
        ("#solitude/hard/17", "ALT-G S 5 ENTER", "Normal 5 "),
        ("#solitude", "A A", "Tiles 47"),
        ("#golf/0", "", "names no game"),
        ("", "S", "DOS Prompt"),
    ],
)
def test_what_a_reload_opens(link, keys, shown):
    store = Player("link", link, browser=True).press(keys).store
    assert shown in Player("link", link, True, browser=True, store=store, seed=2).text
