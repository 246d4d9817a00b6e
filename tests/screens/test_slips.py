"""A slip of the hand, or bad luck with the disk, loses nothing."""

import pytest

from retro.engine import golf, solitude
from tests.player import FailingStore, MemoryStore, Player, golf_keys, solitude_keys
from tests.storage.examples import envelope


@pytest.mark.parametrize("going_on", ["F10 S", "F6 S"])
def test_a_high_game_waits_for_its_name_behind_a_chosen_deal(going_on):
    store = Player("golf").press("F3 3 F10 F1 F10").store
    assert "Z-S" in Player("golf", 2, store=store).press(f"{going_on} Z ENTER").text


def test_a_hint_at_a_dead_end_does_not_make_the_game_practice():
    player = Player("golf").press("F1")
    position, moves = golf.deal(player.number("Deal")), []
    while position.legal_moves():
        moves.append(position.legal_moves()[-1])
        position = position.play(moves[-1])
    assert "Practice" not in player.press(golf_keys(moves) + " H").text


def test_a_hint_does_not_outlive_its_hole():
    assert "Hint:" not in Player("golf", 2).press("H F2 A").text


def test_f2_warns_of_practice_and_leads_back_to_a_chosen_deal():
    player = Player("golf").press("F1 F2")
    assert "both become Practice" in player.text
    player.press("D 7 7 ENTER D D F2 B")
    again = Player("golf", store=player.store).press("F2 B")
    assert (again.number("Deal"), again.number("Deck")) == (77, 14)


def test_a_finished_game_does_not_hide_a_chosen_deal_left_in_play():
    store = Player("golf").press("F1 F10 F2 D 7 7 ENTER D").store
    assert Player("golf", store=store).number("Deal") == 77


def test_a_chosen_deal_left_in_play_does_not_hide_a_game_finished_since():
    store = Player("golf", 77).press("D F2 N U H F10").store
    assert "Main Options" in Player("golf", store=store).text


def test_the_result_shows_beside_the_offer_to_record_it():
    assert "was possible. S adds your name" in Player("golf").press("F1 F10").text


def test_a_double_click_on_quit_hole_does_not_quit_the_program():
    player = Player("golf", 1)
    assert not player.send("CLICK:{},{} ".format(*player.find("Quit Hole")) * 2).app.finished


def test_a_double_click_on_a_menu_item_does_not_reach_the_table():
    player = Player("solitude", 1).press("A A ALT-G").send("CLICK:3,4 CLICK:3,4")
    assert player.press("R").number("Tiles") == 47
    assert player.text.count("▐Flip▌") == 5


@pytest.mark.parametrize("slip", ["ALT-G R", "ALT-G R ALT-G R", "ALT-G S 9 ENTER", "ALT-G C P"])
def test_undo_brings_back_a_game_that_a_new_one_replaced(slip):
    player = Player("solitude", 1).press(f"A A {slip}")
    assert "U brings back" in player.text
    assert "Normal 1   Tiles 47" in Player("solitude", store=player.press("U").store).text


def test_selecting_the_game_in_play_is_a_restart():
    player = Player("solitude", 1).press("A A H ALT-G S 1 ENTER")
    assert "Aided" in player.text
    assert player.press("R").number("Tiles") == 47


def test_a_game_that_has_only_been_studied_is_resumed():
    assert "Hard 17" in Player("solitude", store=Player("solitude", 17, True).store).text


def test_hard_is_said_to_wait_for_a_game_in_progress():
    store = Player("solitude", 1).press("A A").store
    assert "The next one will be Hard" in Player("solitude", None, True, store=store).text


def test_the_flip_key_then_a_click_flips_and_space_follows_the_cursor():
    player = Player("solitude", 1).click("F Flip").press("CLICK:20,8")
    assert "Flip" not in player.lines[8]
    assert player.press("A DOWN SPACE").lines[21].count("NOV") == 1


def test_a_won_log_is_written_once_the_disk_has_room():
    start = solitude.deal(1)
    player = Player("solitude", 1, store=FailingStore(), log=True)
    player.store.writes_left = 0
    player.press(solitude_keys(start, solitude.solve(start).moves))
    player.store.writes_left = None
    player.press("ALT-O M")
    assert solitude.parse_log(player.store["NOR00001.LOG"]).won


def test_a_log_keeps_the_name_that_a_mail_program_gave_it():
    store = MemoryStore({"FROM A FRIEND (2).LOG": b"Hard 3"})
    assert "Hard 3 " in Player("solitude", store=store).press("ALT-G L ENTER").text
    typing = 'type "c:\\games\\from a friend (2).log"'
    assert "Hard 3 " in Player("prompt", store=store).command(typing).text


def test_copy_leaves_a_file_from_a_newer_version_alone():
    store = Player("golf", save_high_games=True).press("F1 F10 ENTER").store
    store["OLD.HIS"] = store["GOLF1.HIS"]
    store["GOLF1.HIS"] = newer = envelope(b"RSOLHIS\x1a", b"", version=2)
    player = Player("prompt", store=store).command("copy old.his golf1.his").press("y")
    assert "left alone" in player.text
    assert store["GOLF1.HIS"] == newer


def test_alt_can_be_held_through_a_menu_and_its_item():
    assert "Normal 1 " not in Player("solitude", 1).press("ALT-G ALT-R").lines[0]
