"""Doubled keys, and changes of mind that must neither lose a game nor dodge one."""

import pytest

from tests.player import FailingStore, Player
from tests.storage.examples import book_in


def live(**options):
    return Player("golf", careful=False, **options)


def results(player):
    book = book_in(player.store)
    return [book.summary(book.read(page)).result for page in book.pages()]


def test_a_new_game_ends_only_the_one_that_the_menu_names():
    player = live().press("F1 D F2 R D F2")
    assert "giving up the one in progress" in player.text
    assert results(player.press("N"))[1:] == ["Gave up: 35 for 1 hole", "Waiting, 35 cards left"]
    assert "giving up the one left waiting" in player.press("F2").text
    assert results(player.press("N"))[1].startswith("Made 35")


def test_a_spoiled_hole_that_was_left_for_another_comes_back_before_a_new_deal():
    player = live().press("F1 F2 D 5 ENTER D F2 N D D D")
    spoiled = player.number("Deal")
    assert player.press("F6 DOWN ENTER").number("Deal") != spoiled
    assert "Resume Game" in player.press("F10").text
    assert (player.press("F1").number("Deal"), player.number("Deck")) == (spoiled, 13)


def test_a_window_that_was_empty_goes_on_with_the_counted_game_of_another():
    first = live()
    second = live(store=first.store, seed=2)
    assert first.press("F1 D").number("Deal") == second.press("F1").number("Deal")
    second.press("F2 N")
    assert "Another window has given this game up" in first.wait(40).text


def test_a_hole_whose_signature_is_waiting_for_the_disk_cannot_be_reopened():
    store = FailingStore()
    player = live(store=store, save_high_games=True).press("F1 D F10")
    store.writes_left = 0
    assert "Not signed yet" in player.press("A ENTER").text
    assert not player.press("U").app.top.session.playing
    store.writes_left = None
    assert "A takes place 1" in player.wait(40).text


@pytest.mark.parametrize("screen", ["F3", "F4", "F7", "F8"])
def test_enter_doubled_on_the_way_back_to_a_result_does_not_deal(screen):
    player = live().press(f"F1 D F10 {screen}").send("ENTER").wait(6).press("ENTER")
    assert "You made 35" in player.text
    assert "Play Options" in player.wait(45).press("ENTER").text


def test_a_painting_outlives_a_doubled_esc():
    player = live().press("F3 A B SPACE RIGHT SPACE ENTER P").send("ESC").wait(6).press("ESC")
    assert "Studio" in player.text
    assert player.app.settings.painted_back


def test_a_double_click_does_not_pass_the_practice_warning():
    player = live().press("F1")
    hint = "CLICK:{},{}".format(*player.find("Hint"))
    assert "Click Hint again" in player.send(hint).wait(6).press(hint).text
    assert "Practice" not in player.lines[0]
    assert "Practice" in player.wait(60).press(hint).lines[0]


@pytest.mark.parametrize(("keys", "practice"), [("D", True), ("F3 D F10 D", False)])
def test_the_lamp_spares_a_counted_round_until_its_next_move(keys, practice):
    player = live().press("F2 R D F2 D 5 ENTER F3 D F10 F2 R")
    assert "a move makes this game Practice" in player.text
    assert "innable" not in player.text
    assert ("Practice" in player.press(keys).lines[0]) == practice
    assert ("innable" in player.text) == practice
