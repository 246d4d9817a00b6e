import re

import pytest

from retro.engine import golf
from tests.player import TODAY, Player, best_golf_keys
from tests.storage.examples import HIGH_SCORE_FILES


def table(player, holes=1):
    return HIGH_SCORE_FILES[holes].decode(player.store[f"GOLF{holes}.HIS"])


@pytest.mark.parametrize("scoring", golf.Scoring)
def test_a_nine_hole_game_lands_in_its_table_with_the_right_total(scoring):
    advanced = scoring is golf.Scoring.ADVANCED
    player, total = Player("golf").press("F3 3" + " 0" * 8 + " 4" * advanced + " F10"), 0
    for hole in range(1, 10):
        assert f"Hole {hole} of 9" in player.press("F1").text
        keys = best_golf_keys(player.number("Deal"), golf.Rules(scoring)).split()
        dealt = keys.count("D")
        left = 35 - (len(keys) - dealt)
        total += left + advanced * (dealt // 2 - (0 if left else 16 - dealt))
        player.press(" ".join(keys + ["F10"] * bool(left)))
    player.type("Zoë").press("ENTER F8")
    (row,) = table(player, 9)
    assert row[:5] == ("Zoë", "SA"[advanced], total, 9, TODAY.date())
    assert re.search(rf"1\. Zoë-{'SA'[advanced]} +{total} +9 +1989-07-04", player.text)


def test_with_the_option_off_one_key_turns_it_on_and_records():
    player = Player("golf").press("F1 F10")
    assert "GOLF1.HIS" not in player.store
    assert "Save High Games is Off" in player.press("F8").text
    player.press("ENTER S").type("Ann").press("ENTER")
    assert [row.name for row in table(player)] == ["Ann"]
    assert "Record 35  Ann-S" in player.text
    assert "is Off" not in player.press("F8").text


def test_the_last_name_is_offered_again_and_esc_declines():
    player = Player("golf", save_high_games=True).press("F1 F10").type("Ann").press("ENTER")
    player.press("F1 F10 ENTER F1 F10 ESC F1 F10 BACKSPACE a ENTER F1 F10 B o ENTER")
    assert [row.name for row in table(player)] == ["Ann", "Ann", "Ana", "Bo"]


def test_a_name_is_twenty_characters_of_the_code_page():
    player = Player("golf", save_high_games=True).press("F1 F10").type("Ñé?ő漢 " + "x" * 30)
    assert player.cells.cursor is not None
    assert table(player.press("ENTER"))[0].name == "Ñé?oHan " + "x" * 12


def test_a_name_can_be_given_by_touch_alone():
    player = Player("golf", save_high_games=True, careful=False).click("F1").click("F10")
    player.wait(45).click("End It")
    player.click(" Q  ").click(" Z  ").click("Erase").click(" 7  ").click("Accept")
    assert table(player)[0].name == "Q7"


def test_a_high_game_still_asks_for_its_name_after_a_restart():
    store = Player("golf").press("F3 3 F10 F1 F10 A").store
    again = Player("golf", store=store).press("B ENTER")
    assert [row.name for row in table(again)] == ["B"]


def test_a_full_table_takes_only_a_better_score():
    player = Player("golf", save_high_games=True).press("F1 F10 ENTER " * 15)
    assert "Your name" not in player.press("F1 F10").text
    player.press("F1").press(best_golf_keys(player.number("Deal")))
    assert "Your name" in player.press("F10" if "Play Options" in player.text else "").text


def test_the_tables_are_switched_by_digit_and_a_shows_the_best_of_each():
    player = Player("golf", save_high_games=True).press("F1 F10 A ENTER F3 0 F10")
    player.press("F1 F10 F1 F10 B ENTER F8")
    for key, names in (("", "B"), ("1", "A"), ("3", ""), ("A", "AB")):
        assert "".join(re.findall(r"\. (\w)-S", player.press(key).text)) == names
    assert "Main Options" in player.press("ENTER").text


def figures(player, label):
    return re.search(rf"{label}  +(\S.*?)  +(\S.*?) +║", player.text).groups()


def test_the_statistics_count_every_hole_and_practice_apart():
    player = Player("golf", level="hard")
    for _ in range(2):
        player.press("F1").press(best_golf_keys(player.number("Deal")))
    player.press("F1 F10 F2 D 2 ENTER D F10 F7 TAB")
    assert figures(player, "Holes played, cleared or not") == ("3", "1")
    assert figures(player, "Holes cleared") == ("2 (67%)", "0")
    assert figures(player, "Average score") == ("11.7", "35.0")
    assert figures(player, "Cleared in a row: now / most") == ("0 / 2", "0 / 0")
    assert figures(player, "Total gap to the best possible \\*") == ("35", "35")
    bars = [line.count("█") for line in player.lines if "█" in line]
    assert bars == [1, 1, 2, 2]
    assert "Practice holes by STANDARD" in player.press("TAB").text


@pytest.mark.parametrize("rules", [{}, {"advanced_scoring": True, "queens_on_kings": True}])
@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_following_the_hints_makes_the_best_score(number, rules):
    player = Player("golf", number, **rules)
    while "Play Options" in player.text:
        hint = player.press("H").lines[24]
        player.press("D" if "deal a card" in hint else "UP" if "Hint: play" in hint else "F10")
    score, best = re.search(r"Score (-?\d+)  Best (-?\d+)", player.text).groups()
    assert score == best


def test_the_hint_says_to_stop_only_when_nothing_else_keeps_the_best():
    rules = golf.Rules(golf.Scoring.ADVANCED)
    number = next(n for n in range(1, 99) if golf.solve(golf.deal(n, rules)).moves.count(0) == 11)
    # The twelfth deal would cost a stroke.
    player = Player("golf", number, advanced_scoring=True).press(best_golf_keys(number, rules))
    assert "Hint: stop here" in player.press("H").text


def test_a_hint_does_not_outlive_its_position_or_its_rules():
    player = Player("golf", 1).press("H")
    assert "Hint:" not in player.press("D").text
    best = golf.solve(golf.deal(1, golf.Rules(golf.Scoring.ADVANCED))).best
    assert "Hint:" not in player.press("U H F3 4 F10 F2 A").text
    assert f"A peek says you can make {best}." in player.press("H").text


def test_the_lamp_goes_out_with_the_losing_move_and_on_again_with_undo():
    player, position = Player("golf", 2, card_lamp=True), golf.deal(2)
    while golf.solve(position).winnable:
        assert "☼ Winnable" in player.text
        position = position.play(golf.DEAL)
        player.press("D")
    assert "Not winnable" in player.text
    assert "☼ Winnable" in player.press("U").text


def test_winnable_deals_only_is_not_practice():
    player = Player("golf", level="hard")
    for _ in range(6):
        assert "Best 0" in player.press("F1 F10").text
        assert "Practice" not in player.text


def test_there_is_nothing_to_review_at_first():
    assert "no hole to review" in Player("golf").press("F4").text
