"""Fingers: near misses, dragged tiles, and messages that are buttons."""

import pytest

from retro.engine import solitude
from retro.screens.framework.canvas import Target
from retro.screens.framework.pointing import aimed_at
from retro.screens.games.solitude.layout import layout_for
from retro.textmode.cells import EIGHTY_COLUMNS, FORTY_COLUMNS
from retro.textmode.events import Click, Drag, Point
from retro.textmode.geometry import Rect
from tests.player import Player
from tests.screens.scenes import solitude_line
from tests.screens.test_solitude import highlighted, playing, stacks

LAYOUT = layout_for(EIGHTY_COLUMNS)


@pytest.mark.parametrize(
    ("x", "y", "reach", "hit"),
    [
        (12.5, 5.5, 2, "left"),
        (15.9, 5.5, 2, "left"),
        (16.6, 5.5, 2, "right"),
        (8.1, 5.5, 2, "left"),
        (7.9, 5.5, 2, "background"),
        (12.5, 7.6, 2, "left"),
        (12.5, 7.7, 2, "background"),
        (9.5, 5.5, 0, "background"),
    ],
)
def test_a_tap_on_nothing_goes_to_the_nearest_target_in_reach_and_a_click_does_not(
    x, y, reach, hit
):
    targets = [
        Target(FORTY_COLUMNS, "background", right_button=False),
        Target(Rect(10, 5, 5, 2), "left", right_button=False),
        Target(Rect(18, 5, 5, 2), "right", right_button=False),
    ]
    click = Click(int(x), int(y), point=Point(x, y, reach, reach / 3))
    assert aimed_at(targets, click, FORTY_COLUMNS).action == hit


@pytest.mark.parametrize(("across", "run"), [(0.4, "JAN FEB"), (0.6, "FEB")])
def test_the_cell_between_two_tiles_is_split_as_it_is_painted(across, run):
    player = playing("JAN FEB")
    column, row = player.find("═FEB")
    assert highlighted(player.tap(column + across, row + 0.5)) == run


def test_a_tap_on_a_stacks_empty_part_picks_its_run():
    player = playing("JUN JAN FEB")
    assert highlighted(player.tap(50.5, player.find("JUN")[1] + 0.5)) == "JAN FEB"


def drag(player, month, *places):
    start = Click(*player.find(month))
    for place in places:
        player.machine.send(Drag(start, Click(*place)))
    player.wait(1)
    seen = player.text
    player.machine.send(Drag(start, Click(*places[-1]), done=True))
    return player.press(""), seen


def test_a_run_is_dragged_to_a_stack_and_is_seen_on_its_way():
    player, seen = drag(playing("JUN FEB MAR", "JAN"), "FEB", (20, 7), (30, 9))
    assert "FEB" in seen.splitlines()[9][30:33]
    assert stacks(player)[:2] == ["JUN", "JAN FEB MAR"]


def test_a_tile_is_dragged_home_and_a_drop_that_is_not_legal_changes_nothing():
    player, _ = drag(playing("JUN FEB", "OCT"), "FEB", (30, 9))
    assert stacks(player)[:2] == ["JUN FEB", "OCT"]
    player, _ = drag(player, "FEB", LAYOUT.homes.centered(1, 1)[:2])
    assert stacks(player)[:2] == ["JUN", "OCT"]


@pytest.mark.parametrize("bounds", [EIGHTY_COLUMNS, FORTY_COLUMNS])
def test_no_more_moves_is_itself_the_button_that_ends_the_hole(bounds):
    player = Player("golf", 1, bounds=bounds).press("D " * 16 + "4 1 5")
    assert "Press F10" in player.text
    player.tap(0.5, 0.5).click("Tap here", tap=True)
    assert not player.app.top.session.playing


def test_one_key_or_tap_finishes_solitude_with_ordinary_moves():
    player = Player("solitude", 1, log=True).press(solitude_line(20))
    assert "finish" not in player.text
    assert player.press("G").app.top.session.history.made == 20
    player = Player("solitude", 1, log=True).press(solitude_line(-6))
    made = player.app.top.session.history.made + player.number("Tiles")
    player.click("Press G to finish")
    solver = len(solitude.solve(solitude.deal(1)).moves)
    assert f"in {made} moves, unaided. The solver took {solver}." in player.text
    lines = player.store["NOR00001.LOG"].decode().split("\r\n")
    assert (len(lines), lines[-3][-5:], lines[-2]) == (made + 3, "-Home", "WIN")


@pytest.mark.parametrize(
    ("way", "button"), [(["Quit"], "End It"), (["Menu", "Choose"], "New game")]
)
def test_sideways_a_dialogs_buttons_are_three_rows_high_and_name_no_key(way, button):
    player = Player("golf", 1, touch_screen=True, careful=False)
    for word in way:
        player.wait(30).click(word, tap=True)
    assert player.target_at(*player.find(button)).height >= 3
    assert "Esc" not in player.text
