"""What Solitude tells a newcomer: the rule of the four homes, the cost of help, and why not."""

import re

import pytest

from retro.engine import solitude
from retro.engine.solitude import Mode
from retro.textmode.geometry import Rect
from tests.player import Player, solitude_keys
from tests.screens.solitude_scenes import LOSING_KEYS

START = solitude.deal(1)
WINNING_KEYS = solitude_keys(START, solitude.solve(START).moves)
both_widths = pytest.mark.parametrize("columns", [80, 40])


def said(player):
    return player.app.canvas.announcement


def is_aided(store):
    return "Aided" in Player("solitude", 1, store=store).text


def test_home_is_four_tall_areas_and_says_how_many_are_free():
    player = Player("solitude", 1, True)
    assert [line[59:79] for line in player.lines if "┌" in line] == ["┌───┐" * 4]
    headings = [re.search("Home: (.+?) free", player.press("A A").text)[1] for _ in range(4)]
    assert headings == ["3", "2", "1", "none"]
    assert "Home: 1 free" in player.press("U").text


@both_widths
def test_the_rule_is_said_until_a_first_month_is_removed(columns):
    player = Player("solitude", 1, columns=columns).press("A A D D D D")
    assert said(player) == "2 home areas are free. Only a month's fourth tile frees one."
    player.press("U U U " + " ".join(WINNING_KEYS.split()[:-4]))
    assert "fourth" not in said(player)


def test_the_help_says_the_rule():
    assert "Only four months can be home at once" in Player("solitude", 1).press("?").text


def test_a_top_tile_that_cannot_move_says_why():
    player = Player("solitude", 1, True).press("A A A A A A A A D")
    assert said(player) == "MAY fits on no stack, and no home area is free."


@pytest.mark.parametrize("ask", ["H", "ALT-G O"])
def test_a_lost_game_offers_the_last_position_that_could_be_won(ask):
    player = Player("solitude", 1, True).press(f"{LOSING_KEYS} {ask}")
    assert "Backspace goes back 5 moves" in said(player)
    assert player.press("BACKSPACE").number("Moves") == 1
    after_one = solitude.deal(1, Mode.HARD).play(solitude.parse_move("A10-Home"))
    assert solitude.solve(after_one).winnable
    assert not solitude.solve(after_one.play(solitude.parse_move("A9-Home"))).winnable
    assert "Hint:" in player.press("H").text
    assert player.press("R R R R R").number("Moves") == 6


def test_the_offer_is_a_button():
    player = Player("solitude", 1, True, touch_screen=True).press(f"{LOSING_KEYS} H")
    player.click("Hint", tap=True).click("Tap here to go back 5 moves", tap=True)
    assert player.number("Moves") == 1


def test_nothing_goes_back_unless_it_is_on_offer():
    player = Player("solitude", 1, True).press(f"{LOSING_KEYS} BACKSPACE H H")
    assert player.number("Moves") == 6
    assert player.press("U BACKSPACE").number("Moves") == 5


def test_no_key_waits_for_the_way_back():
    player = Player("solitude", 1, True).press(LOSING_KEYS).send("H H")
    while "Looking back" not in player.wait(1).text:
        assert "Backspace" not in player.text
    assert player.send("U").wait(1).number("Moves") == 5
    assert not player.app.working_oracles(background=True)


def test_an_unwinnable_game_has_no_way_back():
    player = Player("solitude", 23611, True)
    while move := next(player.app.top.session.position.legal_moves(), None):
        player.press(solitude_keys(player.app.top.session.position, [move]))
        if player.number("Moves") == 8:
            break
    assert said(player.press("H")) == "This game can't be won."


@both_widths
@pytest.mark.parametrize("ask", ["H", "ALT-G H", "ALT-G O", "ALT-O W"])
def test_help_warns_before_it_marks_a_game(ask, columns):
    player = Player("solitude", 1, careful=False, columns=columns).press(ask)
    assert "as aided for good" in said(player)
    assert not is_aided(player.store)
    assert "as aided for good" in said(player.press(f"ESC {ask}"))
    assert not is_aided(player.store)
    assert is_aided(player.press(ask[-1]).store)


def test_a_double_click_does_not_pass_the_warning():
    player = Player("solitude", 1, careful=False).press("ALT-G")
    click = "CLICK:{},{}".format(*player.find("Show Solution"))
    assert not is_aided(player.send(f"{click} {click}").press("").store)
    assert is_aided(player.wait(60).press(click).store)


def test_an_aided_game_needs_no_more_warnings():
    assert "Hint:" in Player("solitude", 1, careful=False).press("H H A A H").text


def test_g_too_early_says_why_and_keeps_the_pick():
    player = Player("solitude", 1).press("A G")
    assert "only once every tile can go straight home" in said(player)
    assert player.press("A").number("Tiles") == 47


@pytest.mark.parametrize("keys", ["H", "G", "U", "ALT-G H", "ALT-G O"])
def test_after_a_win_help_says_why_there_is_none(keys):
    player = Player("solitude", 1).press(f"{WINNING_KEYS} {keys}")
    assert said(player).startswith("This game is already won")
    assert "unaided" in player.text


@pytest.mark.parametrize("display", ["cga", "amber"])
@pytest.mark.parametrize("rows", [25, 24])
def test_in_forty_columns_no_two_names_touch(display, rows):
    player = Player("solitude", 1, display=display, bounds=Rect(0, 0, 40, rows))
    for keys, tiles in (("", 48), ("B E E", 48), (f"ESC U {WINNING_KEYS}", 12)):
        words = re.findall("[A-Z]{3,}", "\n".join(player.press(keys).lines[1:-5]))
        assert len([word for word in words if word in solitude.MONTHS]) == tiles


def test_the_studio_is_the_last_option_and_leads_back_to_the_game():
    player = Player("solitude", 1).press("A A ALT-O UP ENTER")
    assert "Presets" in player.text
    assert player.press("ESC").number("Tiles") == 47


def test_i_and_o_keep_their_switches():
    player = Player("solitude", 1)
    assert said(player.press("ALT-O I")) == "Display Colors is set to Green."
    assert said(player.press("ALT-O O")) == "Monitor Glass is set to Flat."


def test_a_script_is_not_warned():
    player = Player("solitude", 1, careful=False)
    player.app.guards.on = False
    assert "Hint:" in player.press("H").text
    assert "Presets" in player.press("ALT-O UP ENTER").text
