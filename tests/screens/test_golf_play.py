import pytest

from retro.engine import golf
from retro.textmode.events import Key
from retro.textmode.speaker import BEEP
from tests.player import Player, best_golf_keys

# Deal 1 has 4♥ A♣ 4♦ 7♠ 3♠ 10♦ 4♠ uncovered, 10♥ on the base, and 8♥ 2♣ J♥ to come.


def pointer(player):
    return player.find("↑↑")[0] // 8 + 1


def test_the_title_gives_way_after_three_seconds_or_at_any_key():
    waiting = Player("menu").send("ENTER").wait(175)
    assert "Raymond M. Buti" in waiting.text
    assert "Main Options" in waiting.wait(10).text
    assert "Main Options" in Player("menu").send("ENTER x").wait(1).text


@pytest.mark.parametrize("key", ["F1", "ENTER"])
def test_the_main_options_deal_a_hole(key):
    player = Player("golf").press(key)
    assert (player.number("Score"), player.number("Deck")) == (35, 16)
    assert "Practice" not in player.text


def test_the_pointer_starts_on_column_1_and_wraps():
    player = Player("golf", 1)
    assert [pointer(player.press(key)) for key in ("", "LEFT", "RIGHT", "RIGHT")] == [1, 7, 1, 2]


def test_the_pointer_skips_empty_columns():
    player, position = Player("golf", 2), golf.deal(2)
    for move, key in zip(golf.solve(position).moves[:-1], best_golf_keys(2).split(), strict=False):
        position = position.play(move)
        player.press(key)
        filled = {column for column, cards in enumerate(position.columns, 1) if cards}
        assert {pointer(player.press("RIGHT")) for _ in filled} == filled


def test_up_plays_the_card_under_the_pointer():
    player = Player("golf", 1).press("DOWN RIGHT RIGHT RIGHT UP")
    assert (player.number("Score"), player.number("Deck")) == (34, 15)
    assert player.lines[17][18:20] == "7♠"


def test_an_illegal_card_beeps_and_says_why():
    player = Player("golf", 1)
    player.heard()
    player.press("UP")
    assert player.heard() == [BEEP]
    assert player.lines[24].strip() == "Only a Nine or a Jack goes on a Ten."
    assert player.number("Score") == 35


def test_f10_ends_the_hole_beside_the_best_score_and_then_quits():
    player = Player("golf", 2).press("F10")
    assert "Score 35  Best 0" in player.text
    assert "Main Options" in player.text
    assert player.press("F10").app.finished


def test_a_cleared_layout_is_celebrated_and_recorded_at_once():
    player = Player("golf", 2).press(best_golf_keys(2))
    assert "A hole in one!" in player.text
    assert "  0 (practice)" in Player("golf", store=player.store).text


def test_no_more_moves_is_said_exactly_when_it_is_true():
    player, position = Player("golf", 1), golf.deal(1)
    while moves := position.legal_moves():
        assert "No more moves" not in player.text
        assert "Play Options" in player.press("ENTER").text
        position = position.play(moves[0])
        player.press(str(moves[0] or "D"))
    assert "No more moves" in player.press("D 1").text
    assert "Main Options" in player.press("ENTER").text


def test_a_held_key_neither_deals_nor_skips_a_result():
    player = Player("golf", 1).press("D")
    for name in ("D", "DOWN", "UP", "F10", "4"):
        player.machine.send(Key(name, repeat=True))
    player.machine.send(Key("RIGHT", repeat=True))
    assert (player.press("").number("Deck"), player.number("Score"), pointer(player)) == (15, 35, 2)
    player.press("F10").machine.send(Key("ENTER", repeat=True))
    assert "Main Options" in player.press("").text


def test_the_key_that_ends_a_game_does_not_repeat_into_the_name():
    player = Player("golf", save_high_games=True).press("F1 F10")
    player.machine.send(Key("", "3", repeat=True))
    assert "Player-S" in player.press("ENTER").text


def test_undo_and_redo_go_all_the_way():
    keys = best_golf_keys(2).split()[:-1]
    player = Player("golf", 2)
    start = player.lines[:15]
    end = player.press(" ".join(keys)).lines[16:]
    assert player.press("U " * len(keys)).lines[:15] == start
    assert "no move to undo" in player.press("u").text
    assert player.press("R " * len(keys)).lines[16:] == end
    assert "no move to redo" in player.press("r").text


def test_the_mouse_plays_cards_the_deck_and_listed_options():
    player = Player("golf", 1).click("▒░▒").click("7♠")
    assert (player.number("Score"), player.number("Deck")) == (34, 15)
    assert player.click("Undo").number("Score") == 35
    assert pointer(player.click("→")) == 5
    assert pointer(player.click("←")) == 4
    assert "Main Options" in player.click("F10").text


@pytest.mark.parametrize("keys", ["D U", "H", "F3 D F10"])
def test_help_makes_a_game_practice(keys):
    player = Player("golf", save_high_games=True).press(f"F1 {keys}")
    assert "Practice" in player.lines[0]
    assert "Your name" not in player.press("F10").text
    assert "GOLF1.HIS" not in player.store


def test_a_game_resumes_with_its_history():
    player = Player("golf", holes=3).press("F1 D F10 F1 D D D U")
    again = Player("golf", store=player.store, seed=2)
    assert again.lines[:24] == player.lines[:24]
    assert again.press("R").number("Deck") == 13
    assert again.press("U U U").number("Deck") == 16


def test_closing_in_the_middle_of_the_deal_keeps_the_whole_hole():
    player = Player("golf", effects=True).send("F1").wait(90)
    assert player.app.animation
    again = Player("golf", store=player.store)
    assert again.lines[:24] == player.press("").lines[:24]


def test_a_chosen_deal_leaves_the_ordinary_game_waiting():
    player = Player("golf").press("F1 D D")
    ordinary = player.number("Deal")
    chosen = Player("golf", 617, store=player.store).press("D")
    assert Player("golf", 617, store=player.store).number("Deck") == 15
    assert Player("golf", store=player.store).number("Deal") == 617
    chosen.press("F10 F2 B")
    assert (chosen.number("Deal"), chosen.number("Deck")) == (ordinary, 14)
    assert "Practice" not in chosen.text
    assert Player("golf", 617, store=player.store).number("Deck") == 16


def test_f2_chooses_a_deal():
    player = Player("golf").press("F2 D").type("2147483648").press("ENTER")
    assert "Deals are numbered 1 to 2147483647" in player.text
    assert player.press("BACKSPACE x 7 ENTER").number("Deal") == 2147483647
    assert player.press("D F2 A").number("Deck") == 16
    assert "Practice" not in player.press("F2 N").text


def test_studying_the_deal_in_play_makes_the_waiting_game_practice():
    player = Player("golf").press("F1 D F2 A F2 B")
    assert player.number("Deck") == 15
    assert "Practice" in player.lines[0]
