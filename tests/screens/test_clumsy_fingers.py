"""No tap or click that is made by accident costs a card or a game."""

import pytest

from retro.games import GAMES
from retro.screens.framework.guards import DOUBLED_KEY_FRAMES
from retro.screens.games.solitude.layout import layout_for
from retro.textmode.cells import EIGHTY_COLUMNS, FORTY_COLUMNS
from retro.textmode.events import Click, Spot
from tests.player import Player
from tests.screens.test_geometry import PHONE
from tests.screens.test_painter import FINGER, drag
from tests.screens.test_solitude import highlighted, playing, stacks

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
        player.machine.send(Click(int(across), int(y), spot=Spot(across, y, *FINGER)))
        games.append(player.wait(6).app.top.session.game)
    return games[0]


@each_way
@pytest.mark.parametrize("name", CARD_GAMES)
def test_a_double_tap_that_deals_a_game_makes_no_move_in_it(name, bounds):
    player = on_a_phone(name, bounds=bounds)
    player.app.tapping = True
    player.app.repaint()
    tap_twice(player, *player.wait(1).find("Deal a"))
    assert player.app.top.session.history.made == 0


@each_way
@pytest.mark.parametrize("name", CARD_GAMES)
def test_a_double_tap_on_a_card_makes_one_move_at_most(name, bounds):
    player, moves = on_a_phone(name, 2, bounds=bounds), 0
    session = player.app.top.session
    while moves < 6:
        position = session.position
        for spot in session.rules.spots(position, bounds).values():
            assert tap_twice(player, *middle(spot.area), wander=3 * (moves % 2)) == session.game
            if session.position != position:
                moves += 1
                break
        else:
            player.press("H UP")


@each_way
def test_quick_taps_on_the_deck_each_deal(bounds):
    player = on_a_phone("golf", 2, bounds=bounds)
    tap_twice(player, *middle(player.app.top.session.rules.deck(bounds).area))
    assert player.number("Deck") == 14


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
    player.tap(0.5, 0.5).wait(30).click(row, tap=True).wait(30).click("Cancel", tap=True)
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


def test_a_tap_just_left_of_a_top_tile_picks_it():
    player = playing("JUN OCT FEB")
    x, y = layout_for(EIGHTY_COLUMNS).tile(0, 2)[:2]
    assert highlighted(player.tap(x - 0.7, y + 1.5)) == "FEB"
