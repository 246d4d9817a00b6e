"""Golf's table of 1989, and the calm of the modern one."""

import re

import pytest

from retro.engine import golf
from retro.screens.framework.theme import COLOR_NAMES
from retro.textmode.speaker import BEEP
from tests.player import Player, best_golf_keys, golf_keys


def old(*which, **options):
    return Player("golf", *which, table="1989", **options)


def colors_at(player, text):
    attribute = player.attribute(*player.find(text))
    return COLOR_NAMES[attribute & 15], COLOR_NAMES[attribute >> 4]


def pointer_column(player):
    return (player.find("↑↑")[0] - 2) // 7 + 1


def test_the_cards_and_the_colours_are_those_of_1989():
    player = old(1)
    assert [player.find(name) for name in ("J♦", "2♦", "5♥")] == [(4, 3), (11, 3), (4, 5)]
    assert player.lines[10].count("┌▄▄▄▄┐") == player.lines[13].count("└────┘") == 7
    assert colors_at(player, "J♣") == ("black", "light gray")
    assert colors_at(player, "┌▄▄▄▄┐ ") == ("red", "black")
    assert colors_at(player, "░") == ("white", "red")
    assert colors_at(player, "↑↑") == ("light red", "black")
    assert colors_at(player, "F10") == ("yellow", "black")
    assert colors_at(player, "▄█▀▀") == ("green", "black")
    assert player.find("╔")[0] < player.find("░")[0]
    assert (player.number("Deal"), player.number("Deck"), player.number("Score")) == (1, 16, 35)
    assert not re.search("Undo|Hint|Scorecard", player.text)


def test_changed_card_colours_are_kept_and_forty_columns_have_the_modern_table():
    assert colors_at(old(1, card_colors=(15, 4, 12, 8, 15, 11)), "J♣")[1] == "light cyan"
    assert old(1, columns=40).text == Player("golf", 1, columns=40).text


def test_the_pointer_starts_on_column_4_wraps_and_stops_at_an_empty_column():
    player = old(2)
    assert [pointer_column(player.press("RIGHT" * bool(n))) for n in range(6)] == [4, 5, 6, 7, 1, 2]
    for move in golf.solve(golf.deal(2)).moves:
        if not all(player.press(golf.format_move(move)).app.top.session.position.columns):
            break
    assert pointer_column(player.press("RIGHT LEFT")) == move
    assert f"Column {move} is empty." in player.press("UP").lines[24]


def test_a_key_that_does_nothing_lists_those_that_do_and_the_later_keys_still_work():
    player = old(1).press("X")
    assert player.lines[24].strip() == "The keys are ← →, ↑, D ↓ and F10."
    assert colors_at(player, "The keys") == ("light red", "black")
    assert player.press("D U").number("Deck") == 16
    assert "Caddie" in player.press("?").text


def test_the_next_hole_is_announced_for_two_seconds_and_deals_itself():
    player = old(holes=9).press("F1").send("F10").wait(110)
    assert player.lines[24].strip() == "Hole #2 of 9"
    assert re.search(r"Current +2 .*Total +9 .*Running 70", player.wait(20).text, re.DOTALL)
    assert "Play Options" in player.text


def test_a_cleared_advanced_hole_counts_its_bonus_down_with_a_beep_a_card():
    rules = golf.Rules(golf.Scoring.ADVANCED, queens_on_kings=True)
    *moves, last = golf.solve(golf.deal(2, rules)).moves
    bonus = 16 - moves.count(golf.DEAL)
    player = old(2, advanced_scoring=True, queens_on_kings=True).press(golf_keys(moves))
    player.heard()
    scores = {player.send(golf_keys([last]) * (not n)).wait(1).number("Score") for n in range(300)}
    assert scores == set(range(bonus + 1))
    assert player.heard().count(BEEP) == bonus > 1
    assert "All clear! You made 0" in player.text


def test_the_hall_of_fame_asks_for_a_name_only_while_saving_is_on():
    assert not re.search("[Ss]ign|name", old().press("F1 F10").text)
    player = old(save_high_games=True).press("F1 F10 A l ENTER F8")
    assert colors_at(player, "Hall of Fame") == colors_at(player, "Al-S") == ("yellow", "red")
    assert re.search(r"Name +Par +Holes +Date", player.text)


def test_it_is_offered_on_the_title_screen_and_at_the_end_of_setup():
    player = Player("menu").send("G").wait(30)
    assert "T Play on the 1989 table" in player.text
    assert "Games Played" in player.send("T").press("F1 D").text
    assert "Scorecard" in player.press("F3 UP SPACE F10").text
    assert player.number("Deck") == 15


def test_the_modern_panel_lists_eight_keys_and_one_click_shows_the_rest():
    player = Player("golf", 1)
    listed = [
        " ".join(line[58:78].split()) for line in player.lines[3:12] if "──" not in line[58:78]
    ]
    assert listed == [
        *("← → Move Pointer", "↑ Move Card", "D ↓ Deal Card", "F10 Quit Hole"),
        *("1-7 Play Column", "U Undo", "H Hint", "? All Keys"),
    ]
    assert "Holes played" in player.click("All Keys").click("Statistics").text


@pytest.mark.parametrize("holes", [1, 3, 9])
def test_the_scorecard_has_the_holes_being_played_and_a_whole_border(holes):
    player = Player("golf", holes=holes).press("F1")
    heading = player.lines[player.find("║Hole")[1]].split("Total")[0].split("No record")[0]
    assert re.findall(r"\d", heading[30:]) == list("123456789")[:holes]
    assert re.fullmatch("╚═+╝", player.lines[23][29:79])


def test_only_standard_scoring_has_a_hole_in_one():
    assert "A hole in one! You made 0" in Player("golf", 2).press(best_golf_keys(2)).text
    player = Player("golf", 2, advanced_scoring=True).press(best_golf_keys(2))
    assert "All clear! You made 8" in player.text
