"""The guards against slips, which a script passes straight through, and true messages."""

import re

import pytest

from retro.engine import golf
from retro.engine.solitude import Position, Transfer
from retro.screens.games.solitude.assistance import describe
from tests.player import Player, golf_keys


def by_hand(*start, **options):
    return Player(*start, careful=False, **options)


def at_a_dead_end(player):
    position, moves = golf.deal(player.press("F1").number("Deal")), []
    while position.legal_moves():
        moves.append(position.legal_moves()[-1])
        position = position.play(moves[-1])
    return player.press(golf_keys(moves))


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("setup", ["0 0", "3"])
def test_u_after_f10_reopens_the_hole_at_no_cost(setup, restart):
    player = by_hand("golf").press(f"F3 {setup} F10 F1 D F10 ESC")
    player = by_hand("golf", store=player.store) if restart else player
    assert "Play Options" in player.press("U").text
    assert (player.number("Deck"), "Practice" in player.lines[0]) == (15, False)
    assert re.search("cleared or not +0 +0 ", player.press("F7 TAB").text)


@pytest.mark.parametrize("keys", ["S A ENTER", "F2 D 5 ENTER F6 DOWN ENTER ESC ESC"])
def test_a_signature_or_a_deal_closes_the_hole_for_good(keys):
    player = Player("golf").press(f"F1 D F10 {keys} U")
    assert re.search("cleared or not +1 ", player.press("F7 TAB").text)


def test_a_click_on_quit_hole_asks_first_while_a_card_can_be_played():
    player = by_hand("golf", 1).click("Quit Hole")
    assert "You can still play on." in player.text
    assert "Play Options" in player.click("N No").text
    assert "Main Options" in player.click("Quit Hole").click("End It").text
    assert "Main Options" in at_a_dead_end(by_hand("golf")).click("Quit Hole").text


@pytest.mark.parametrize("key", ["U", "H"])
def test_the_first_undo_or_hint_of_a_counted_game_only_warns(key):
    player = by_hand("golf").press(f"F1 D {key}")
    assert f"makes this game Practice. Press {key} again" in player.text
    assert "Practice" not in player.press(f"RIGHT {key}").lines[0]
    assert player.number("Deck") == 15
    assert "Practice" in player.press(key).lines[0]
    assert "again" not in player.press(f"D {key}").text


def test_a_doubled_enter_skips_no_result_and_signs_no_name():
    assert "Main Options" in at_a_dead_end(by_hand("golf")).press("ENTER ENTER").text
    player = at_a_dead_end(by_hand("golf", save_high_games=True, player_name="Last"))
    assert "Your name?" in player.press("ENTER ENTER").text
    assert "Last takes place 1" in player.wait(45).press("ENTER ENTER").text
    assert "Play Options" in player.wait(45).press("ENTER").text


def test_setups_cursor_moves_and_its_remark_is_of_the_present_value():
    player = Player("golf").press("F3 C")
    assert "The deals that are won most often" in player.text
    assert "won now and then" in player.press("SPACE").text
    assert "Monochrome, with white" in player.press("UP LEFT").text
    assert "A game is 9 holes" in player.press("UP UP LEFT").text
    assert "► 0" in player.text
    assert "Flat" in player.press("F").text


@pytest.mark.parametrize(
    ("start", "keys", "dead_key"),
    [
        ("golf", "F1 F2", "Deal Card"),
        ("golf", "F1 F10 S", "Setup"),
        ("solitude", "ALT-G S", "Undo"),
    ],
)
def test_under_a_dialog_the_tables_keys_are_not_listed(start, keys, dead_key):
    player = Player(start).press(keys)
    assert dead_key not in player.text
    assert dead_key in player.press("ESC").text


def test_under_a_finger_the_stacks_letters_show_only_while_they_are_named():
    player = Player("solitude", 1, touch_screen=True)
    assert "A" not in [line[7] for line in player.lines]
    assert "A" in [line[7] for line in player.click("Hint", tap=True).lines]


def test_a_message_that_names_a_stack_shows_the_letters():
    assert Player("solitude", 1).click("Hint").lines[4][7] == "A"


def test_select_can_change_the_mode():
    player = Player("solitude", 17, True).press("ALT-G S 2 3 6 1 1")
    assert "Select a Normal Game" in player.text
    assert "Hard 23611" in player.press("TAB ENTER ENTER").lines[0]
    assert "can't be won" in player.press("A A H").lines[23]
    assert "Select a Hard Game" in player.press("M S").text


def test_a_double_click_on_a_highlighted_top_tile_sends_it_home():
    player = Player("solitude", 1).press("CLICK:47,4").wait(60)
    assert player.press("CLICK:47,4 CLICK:47,4").number("Tiles") == 47


def test_a_hint_names_the_tile_that_a_run_goes_on():
    position = Position(((10,), (), (11, 0, 1, 2), (), ()))
    assert [describe(position, Transfer(2, *move)) for move in ((0, 0), (3, 1))] == [
        "put stack C's DEC and the 3 tiles after it on NOV in stack A",
        "put stack C's MAR in the empty stack B",
    ]
