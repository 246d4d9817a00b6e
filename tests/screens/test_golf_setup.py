import re

import pytest

from retro.engine import golf
from tests.player import Player

# Key, label, default, and the value after one press.
ENTRIES = [
    ("1", "Display Shuffling", "On", "Off"),
    ("2", "Sound", "On", "Off"),
    ("3", "Save High Games", "Off", "On"),
    ("4", "Scoring Method", "STANDARD", "ADVANCED"),
    ("5", "Show Card Movement", "On", "Off"),
    ("6", "Sliding Screens", "On", "Off"),
    ("7", "Snow Removal", "Off", "On"),
    ("8", "Allow Queen's on King's", "Off", "On"),
    ("0", "Type of Game Play", "1 Hole", "2 Holes"),
    ("B", "Display Colors", "CGA", "Green"),
    ("C", "Level", "Any", "Easy"),
    ("D", "Winnable Lamp", "Off", "On"),
    ("E", "Four-Color Suits", "Off", "On"),
]


def value_of(player, key, label):
    return re.search(rf"{key}  {label} ·+ (.+?) +║", player.text)[1]


@pytest.mark.parametrize(("key", "label", "default", "changed"), ENTRIES)
def test_an_entry_has_its_default_and_keeps_its_change(key, label, default, changed):
    player = Player("golf", effects=True).press("F3")
    assert value_of(player, key, label) == default
    player.press(key)
    again = Player("golf", store=player.store, effects=True).press("F3")
    assert value_of(again, key, label) == changed


@pytest.mark.parametrize("key", ["F10", "ENTER", "ESC"])
def test_leaving_the_menu(key):
    assert "Main Options" in Player("golf").press(f"F3 {key}").text


def test_nine_holes_wrap_to_one():
    player = Player("golf").press("F3" + " 0" * 8)
    assert "9 Holes" in player.text
    assert "1 Hole " in player.press("0").text


def test_the_rules_are_fixed_for_a_game():
    player = Player("golf").press("F3 0 F10 F1 F3 4")
    assert "From the next game" in player.text
    assert player.press("8 0 F10 F10 F1").lines[0].split()[-6:-3] == ["2", "of", "2"]
    assert player.lines[0].endswith("STANDARD ")
    assert re.search("1 of 3 .* ADVANCED   Q on K", player.press("F10 F1").lines[0])


def test_a_queen_goes_on_a_king_only_by_option_8():
    def queen_column(number):
        start = golf.deal(number)
        ranks = [column[-1].rank for column in start.columns]
        return ranks.index(12) + 1 if start.base.rank == 13 and 12 in ranks else 0

    number = next(filter(queen_column, range(1, 500)))
    key = str(queen_column(number))
    assert "Nothing goes on a King" in Player("golf", number).press(key).text
    assert Player("golf", number, queens_on_kings=True).press(key).number("Score") == 34


def test_the_speed_bar_runs_from_1_to_50_and_shows_its_speed():
    def frames_to_cross():
        player.send("ENTER")
        return next(frame for frame in range(999) if not player.wait(1).app.animation)

    player = Player("golf").press("F3 9")
    assert "Fast   20" in player.text
    at_20 = frames_to_cross()
    assert "Fast   50" in player.press("RIGHT " * 40).text
    assert frames_to_cross() == pytest.approx(at_20 * 20 / 50, abs=2)
    assert value_of(player.press("LEFT " * 60 + "F10"), "9", "Card Movement Speed") == "1"


def test_sound_off_is_silence():
    assert Player("golf").press("F3 2 F10 F1 D 1 2 3").heard() == []
