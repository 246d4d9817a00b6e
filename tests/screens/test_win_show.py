"""The show that follows a win."""

import pytest

from retro.engine import golf
from retro.games import GAMES
from retro.screens.widgets.dialogs import Dialog
from retro.screens.widgets.win_show import FINALE_FRAMES
from retro.textmode.cells import EIGHTY_COLUMNS, FORTY_COLUMNS
from tests.player import Player, best_golf_keys
from tests.screens.wins import nearly_won, won


def showing(name, frames, **options):
    player, key = nearly_won(name, **options)
    return player.send(key).wait(frames)


@pytest.mark.parametrize("bounds", [EIGHTY_COLUMNS, FORTY_COLUMNS])
@pytest.mark.parametrize("name", GAMES)
def test_a_finale_moves_then_trails_fill_the_screen_and_the_table_comes_back(name, bounds):
    player = showing(name, 30, bounds=bounds, display="cga" if bounds.narrow else "amber")
    assert len({player.wait(20).text for _ in range(5)}) > 2
    table = player.wait(FINALE_FRAMES - 125).app.canvas.cells.copy()
    changed = table.differences(player.wait(300).app.canvas.cells)
    assert {at // bounds.width for at in changed} == set(range(25))
    assert len(changed) > len(table.codes) / 3
    assert "win" in player.press("").text.lower() or "hole in one" in player.text
    assert not player.app.show_is_on


@pytest.mark.parametrize("frames", [50, FINALE_FRAMES + 50])
@pytest.mark.parametrize("key", ["ENTER", "F10", "X", "CLICK:60,3"])
def test_any_key_or_click_ends_it_and_does_nothing_else(key, frames):
    player = showing("pyramid", frames).send(key).wait(2)
    assert not player.app.animation
    assert player.text == won("pyramid").text


def test_the_winning_key_pressed_twice_does_not_end_it():
    *keys, last = best_golf_keys(2).split()
    player = Player("golf", 2, careful=False).press(" ".join(keys))
    assert player.send(last).wait(5).send(last).wait(5).app.show_is_on


def test_the_question_for_a_name_waits_until_it_is_over():
    player = Player("golf", save_high_games=True)
    while not golf.solve(golf.deal(deal := player.press("F1").number("Deal"))).winnable:
        player.press("F10 ESC")
    *keys, last = best_golf_keys(deal).split()
    player.press(" ".join(keys)).send(last).wait(200)
    assert not isinstance(player.app.top, Dialog)
    assert "Your name?" in player.press("").text


def test_with_reduced_motion_there_is_only_the_still_picture():
    player, key = nearly_won("osmosis")
    player.app.outside = player.app.outside._replace(reduced_motion=True)
    assert not player.send(key).wait(2).app.animation
    assert player.text == won("osmosis").text


def test_a_review_that_reaches_the_win_has_no_show():
    player = won("pyramid").press("F4 END LEFT").send("RIGHT").wait(2)
    assert "The End" in player.text
    assert not player.app.show_is_on


def test_golfs_result_card_has_a_cup_only_when_it_is_earned():
    lost = Player("link", "#golf/today").press("F10 F1 F10 F1 F10").complete()
    assert "Streak" in lost.text
    assert "█▀█████▀█" not in lost.text
