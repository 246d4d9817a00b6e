"""No tap or click that is made by accident costs a card or a game."""

import re

import pytest

from retro.games import GAMES
from retro.screens.framework.guards import DOUBLED_KEY_FRAMES
from retro.screens.games.solitude.layout import layout_for
from retro.textmode.cells import EIGHTY_COLUMNS, FORTY_COLUMNS
from retro.textmode.events import Click, Point
from tests.player import Player, solitude_keys
from tests.screens.scenes import LOG, TWO_SCORES, many_logs
from tests.screens.test_geometry import PHONE
from tests.screens.test_painter import FINGER, drag
from tests.screens.test_solitude import playing, stacks

CARD_GAMES = [name for name, game in GAMES.items() if game.score_tables]
each_way = pytest.mark.parametrize(
    "bounds", [FORTY_COLUMNS, EIGHTY_COLUMNS], ids=["upright", "sideways"]
)


def on_a_phone(*start, bounds=FORTY_COLUMNS, **options):
    return Player(
        *start, bounds=bounds, abilities=PHONE, touch_screen=True, careful=False, **options
    )


def middle(area):
    return area.x + area.width / 2, area.y + area.height / 2


def tap_twice(player, x, y, wander=0):
    """Returns the game as the first tap left it."""
    player.wait(DOUBLED_KEY_FRAMES)
    games = []
    for across in (x, x + wander):
        player.machine.send(Click(int(across), int(y), point=Point(across, y, *FINGER)))
        games.append(player.wait(6).app.top.session.game)
    return games[0]


@each_way
@pytest.mark.parametrize("name", CARD_GAMES)
def test_a_double_tap_that_deals_a_game_makes_no_move_in_it(name, bounds):
    player = on_a_phone(name, bounds=bounds)
    player.app.tapping = True
    player.app.repaint()
    tap_twice(player, *player.wait(1).find("Deal  "))
    assert player.app.top.session.history.made == 0


@each_way
@pytest.mark.parametrize("name", CARD_GAMES)
def test_a_double_tap_on_a_card_makes_one_move_at_most(name, bounds):
    player, moves = on_a_phone(name, 2, bounds=bounds), 0
    session = player.app.top.session
    while moves < 6:
        position = session.position
        for spot in session.card_game.spots(position, bounds).values():
            assert tap_twice(player, *middle(spot.area), wander=3 * (moves % 2)) == session.game
            if session.position != position:
                moves += 1
                break
        else:
            player.press("H UP")


@each_way
def test_a_double_tap_on_no_more_moves_leaves_the_result_on_show(bounds):
    player = on_a_phone("golf", 1, bounds=bounds).press("D " * 16 + "4 1 5")
    tap_twice(player, *player.find("No more moves"))
    assert "was possible" in " ".join(player.text.split())


@each_way
@pytest.mark.parametrize("row", ["New game", "This deal"])
def test_choose_asks_before_a_tap_costs_a_counted_game(row, bounds):
    player = on_a_phone("golf", bounds=bounds).press("F1 D F2")
    game = player.app.screens[0].session.game
    player.tap(0.5, 0.5).wait(30).click(row, tap=True).wait(30).click(" No ", tap=True)
    assert player.app.top.session.game == game


@pytest.mark.parametrize("reach", [(), FINGER], ids=["mouse", "finger"])
def test_a_drag_moves_the_tile_that_it_began_on_whatever_is_highlighted(reach):
    player = playing("JUN FEB", "JAN", "OCT", "SEP").click("FEB")
    start, end = (player.find(month) for month in ("OCT", "SEP"))
    assert stacks(drag(player, start, end, reach=reach))[:4] == ["JUN FEB", "JAN", "", "SEP OCT"]


def test_a_click_and_then_a_drag_is_no_double_click():
    player = playing("JUN FEB", "JAN").click("FEB")
    assert stacks(drag(player, player.find("FEB"), player.find("JAN")))[:2] == ["JUN", "JAN FEB"]


def test_a_drag_clears_the_last_refusal():
    player = playing("JUN FEB", "JAN").press("U")
    assert "no move to undo" in player.text
    assert "no move" not in drag(player, player.find("FEB"), player.find("JAN"), reach=FINGER).text


@each_way
def test_a_tap_just_left_of_a_top_tile_picks_it(bounds):
    player = on_a_phone("solitude", 1, True, bounds=bounds)
    x, y = layout_for(bounds, tapping=True).tile(2, 9)[:2]
    assert "Now tap another" in player.tap(x - 0.7, y + 1.5).text


@each_way
def test_a_gap_parts_the_choices_and_a_near_miss_never_goes_to_a_costly_one(bounds):
    player = on_a_phone("golf", bounds=bounds).press("F1 D F2").tap(0.5, 0.5).wait(30)
    x, y = player.find("New game")
    button, choose = player.target_at(x, y), player.app.top
    for row in (button.y - 0.3, button.bottom + 0.3):
        assert player.wait(30).tap(x, row).app.top is choose


@each_way
def test_a_tap_on_the_prompts_last_line_presses_no_button(bounds):
    player = on_a_phone("prompt", bounds=bounds, store=many_logs())
    for command in ("ver", "del har00001.log"):
        for _ in range(8):
            player.command("ver")
        before = player.command(command).wait(30).tap(0.5, 0.5).text
        last = player.cells.cursor[1]
        for row in (last + 0.5, last + 0.99, last + 1.9):
            assert player.wait(30).tap(3, row).text == before
    assert "HAR00001.LOG" not in player.wait(30).click("Yes", tap=True).store


def test_upright_the_prompt_folds_questions_at_words_and_fits_its_tables():
    player = on_a_phone("prompt", store=Player("golf").press(TWO_SCORES).store)
    assert re.search(r"\n 1 Ann-S +35 89-07-04 *\n 2 Bo", player.command("type golf1.his").text)
    assert "no room for 80" in player.command("mode co80").text
    player.store["A-LOG-WITH-A-VERY-LONG-NAME.LOG"] = LOG
    player.command("del a-log-with-a-very-long-name.log")
    column, row = player.cells.cursor
    assert player.lines[row][:column].endswith("(Y/N)? ")
    assert len(player.lines[row - 1].rstrip()) < 40


@pytest.mark.parametrize("height", [23, 25])
def test_upright_a_hint_leaves_its_words_and_the_homes_whole(height):
    bounds = FORTY_COLUMNS._replace(height=height)
    player, homes = Player("solitude", 1, True, bounds=bounds), layout_for(bounds).homes
    for _ in range(25):
        foot = "".join(player.press("H").lines[homes.y : homes.bottom])
        assert "Hint: " in foot and not re.search("[▲▼]", foot)
        assert re.search("[▲▼]", player.text) and "☼" in player.text
        position = player.app.top.session.position
        player.press(solitude_keys(position, player.app.top._assistance._verdict.moves[:1]))


def test_upright_flip_and_total_are_whole_words():
    assert on_a_phone("solitude", 1).text.count("Flip") == 5
    assert " 9 Total" in on_a_phone("golf", holes=9).press("F1 F10 Y").text


@each_way
def test_a_swipe_scrolls_the_help(bounds):
    player = on_a_phone("solitude", 1, bounds=bounds).press("? RIGHT").tap(0.5, 0.5)
    line = player.lines[8]
    assert drag(player, (9, 12), (9, 11), (9, 9), reach=FINGER).lines[5] == line
    assert drag(player, (9, 9), (9, 12), reach=FINGER).lines[8] == line
