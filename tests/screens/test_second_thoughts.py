"""Doubled keys, and changes of mind that must neither lose a game nor dodge one."""

import pytest

from tests.player import FailingStore, Player


def live(**options):
    return Player("golf", careful=False, **options)


def test_a_signature_waits_for_the_disk():
    store = FailingStore()
    player = live(store=store, save_high_games=True).press("F1 D F10 Y")
    store.writes_left = 0
    assert "isn't saved yet" in player.press("A ENTER").text
    store.writes_left = None
    assert "A takes place 1" in player.wait(40).text


@pytest.mark.parametrize("screen", ["F3", "F4", "F7", "F8"])
def test_enter_doubled_on_the_way_back_to_a_result_does_not_deal(screen):
    player = live().press(f"F1 D F10 Y {screen}").send("ENTER").wait(6).press("ENTER")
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
