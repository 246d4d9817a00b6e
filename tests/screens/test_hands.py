"""Working a card table: worn keys, Tab, picks that play at once, and dragging."""

import re
from random import Random

import pytest

from retro.cli.terminal import ABILITIES as TERMINAL
from retro.engine import osmosis
from retro.engine.solitude import Transfer
from retro.screens.cardgame.game import DECK
from retro.screens.games.solitude.layout import layout_for
from retro.textmode.cells import EIGHTY_COLUMNS, FORTY_COLUMNS
from retro.textmode.events import Click, Drag, Key, Point, Wheel
from tests.hands import best_line, play_line
from tests.player import Player

CARD_GAMES = ("golf", "pyramid", "osmosis", "accordion", "poker")
each_game = pytest.mark.parametrize("name", CARD_GAMES)
each_width = pytest.mark.parametrize("bounds", [EIGHTY_COLUMNS, FORTY_COLUMNS], ids=["80", "40"])


def made(player):
    session = player.app.screens[-1].session
    return [session.card_game.entry.engine.format_move(move) for move in session.history.moves]


def table(player):
    session = player.app.top.session
    return session.card_game, session.position


def place_of(player, spot):
    game, position = table(player)
    spots = {DECK: game.areas(player.app.bounds).deck, **game.spots(position, player.app.bounds)}
    return spots[spot].area


def at(area, finger=True):
    x, y = area.x + area.width / 2, area.y + area.height / 2
    return Click(int(x), int(y), point=Point(x, y, 2, 0.66) if finger else Point(x, y))


def on_card(player, name, finger=True):
    position = table(player)[1]
    (card,) = (each for each in player.app.top._cloth.lying(position) if each.card.name == name)
    return at(card.area, finger)


def send(player, *events, frames=25):
    for event in events:
        player.machine.send(event)
        player.wait(frames)
    return player


def drag(player, start, end):
    return send(player, Drag(start, end), Drag(start, end, done=True), frames=2)


@each_game
@pytest.mark.parametrize("deal", [2, 3])
def test_the_keys_on_the_table_play_the_best_line_in_few_presses(name, deal):
    player = Player(name, deal)
    presses, moves = play_line(player, best_line(*table(player)))
    assert presses / moves <= {"pyramid": 1.3, "accordion": 2.2, "poker": 2}.get(name, 1)


def test_cards_wear_their_keys_except_under_a_finger():
    assert re.findall(r"\d", Player("pyramid", 2).lines[23][:57]) == list("1234567")
    assert re.findall(r"\d", Player("golf", 2).lines[1][:57]) == list("1234567")
    assert not re.findall(r"\d", Player("golf", 2, touch_screen=True).lines[1][:57])
    assert [line[7] for line in Player("solitude", 1).lines[4:21:4]] == list("ABCDE")


@pytest.mark.parametrize("key", ["UP", "ENTER", "SPACE"])
def test_enter_and_space_do_what_up_does(key):
    assert made(Player("golf", 1).press(f"D TAB {key}")) == ["D", "4"]


def test_the_1989_table_has_none_of_the_new_ways():
    player = Player("golf", 1, table="1989").press("D TAB SPACE ENTER")
    assert made(player) == ["D"]
    assert "The keys are" in player.text
    assert not player.machine.can_drag(at(place_of(player, 4), finger=False))


@each_game
def test_tab_visits_just_the_cards_that_can_move_and_costs_nothing(name):
    player, chance = Player(name).press("F1"), Random(5)
    for _ in range(12):
        game, position = table(player)
        moves = [game.spots_of(position, move) for move in position.legal_moves()]
        wanted = {spot for spots in moves for spot in spots[: 2 if name == "pyramid" else 1]} - {
            DECK
        }
        for key in ("TAB", "SHIFT-TAB"):
            assert {player.press(key).app.top._play._picker.pointer for _ in wanted} == wanted
        player.app.top.session.play(chance.choice(position.legal_moves()))
    assert not player.app.top.session.practice


def test_a_pair_that_went_at_the_first_tap_is_not_followed_by_another_at_the_second():
    player = Player("pyramid", 27, careful=False)
    nine, four = on_card(player, "9♦"), on_card(player, "4♠")
    assert len(made(send(player, nine, four))) == 1
    assert "Score 20" in player.text


def test_in_accordion_a_tap_on_where_the_pile_went_does_nothing_for_a_second():
    player = Player("accordion", 1448420269, careful=False).press("A")
    mover, target = on_card(player, "10♦"), on_card(player, "4♦")
    assert made(send(player, mover, target))[-2:] == ["D", "TD-4D"]
    assert made(send(player.wait(60), target))[-2] == "TD-4D"


def test_a_wrong_partner_is_told_what_the_two_make():
    player = next(
        each
        for deal in range(1, 30)
        if "Now pick" in (each := Player("pyramid", deal).press("1")).text
    )
    first, *others = table(player)[1].free_cards()
    number, second = next(
        (n, c) for n, c in enumerate(others, 2) if c.rank not in (13, 13 - first.rank)
    )
    words = f"{first.rank} and {second.rank} make {first.rank + second.rank}, not 13."
    assert words in player.press(str(number)).text
    assert made(player) == []


@each_width
@pytest.mark.parametrize("finger", [True, False])
@each_game
def test_every_move_can_be_dragged(name, finger, bounds):
    player = Player(name, 3, bounds=bounds, careful=False)
    session = player.app.top.session
    for move in best_line(*table(player))[:20]:
        game, position = table(player)
        start, *others = (place_of(player, spot) for spot in game.spots_of(position, move))
        areas = game.areas(bounds)
        if name == "poker":
            start, others = areas.deck.area, [start]
        if move == "R":  # An empty deck has no card to drag.
            player.press("D")
        else:
            elsewhere = areas.landing or areas.panels.field.centered(1, 1).moved(0, -5)
            drag(player, at(start, finger), at([*others, elsewhere][0], finger))
        assert session.position == position.play(move)


def test_a_card_follows_the_pointer_and_a_wrong_drop_says_why_and_plays_nothing_else():
    player = Player("accordion", 1448420269, careful=False).press("A")
    before, start, end = made(player), on_card(player, "10♦"), at(place_of(player, 0))
    place = player.find("10♦")
    assert send(player, Drag(start, end)).find("10♦") == (3, 3) != place
    assert "not 1 or 3" in send(player, Drag(start, end, done=True)).text
    assert (made(player), player.find("10♦")) == (before, place)


def test_a_column_dropped_on_another_goes_back():
    player = Player("golf", 1, careful=False).press("D")
    assert "Drop it on the base." in drag(player, *(at(place_of(player, n)) for n in (4, 5))).text
    assert made(player) == ["D"]


def test_a_drag_that_is_cancelled_or_overtaken_by_a_key_plays_nothing():
    player = Player("golf", 1, careful=False).press("D")
    start, base = at(place_of(player, 4), False), at(table(player)[0].areas(EIGHTY_COLUMNS).landing)
    send(player, Drag(start, base), Drag(start, start, done=True))
    send(player, Drag(start, base), Key("D"), Drag(start, base, done=True))
    assert made(player) == ["D", "D"]


def test_a_mouse_that_slides_a_little_has_clicked():
    player = Player("golf", 1, careful=False).press("D")
    start = at(place_of(player, 4), finger=False)
    assert player.machine.can_drag(start)
    assert made(drag(player, start, Click(start.column + 1, start.row))) == ["D", "4"]


def test_the_gap_between_two_cards_is_shared():
    player = Player("poker", 1, careful=False)
    gap = place_of(player, 0).right
    send(player, *(Click(gap, 3, point=Point(gap + part, 3.5)) for part in (0.25, 0.75)))
    assert made(player) == ["A1", "A2"]


@each_width
@pytest.mark.parametrize("name", ["golf", "pyramid", "osmosis", "accordion"])
def test_a_double_tap_deals_once_and_a_near_miss_not_at_all(name, bounds):
    player = Player(name, 1, bounds=bounds, careful=False, touch_screen=True)
    deck = place_of(player, DECK)
    x, y = deck.x - 0.4, deck.y + 0.5
    assert made(send(player, Click(int(x), int(y), point=Point(x, y, 2, 0.66)))) == []
    send(player, at(deck), at(deck), frames=6).wait(30)
    button = next(t.area for t in player.app.canvas.targets if "'Deal'" in repr(t.shows))
    assert made(send(player, at(button), at(button), frames=6)) == ["D", "D"]


def test_a_double_tap_under_a_column_plays_one_card():
    def plays_twice(deal):
        position = table(Player("golf", deal))[1]
        return [m for m in position.legal_moves() if m and m in position.play(m).legal_moves()]

    deal, (column, *_) = next((deal, both) for deal in range(1, 60) if (both := plays_twice(deal)))
    player = Player("golf", deal, careful=False, touch_screen=True)
    top = at(place_of(player, column)._replace(y=2, height=1))
    assert made(send(player, top, top, frames=6)) == [str(column)]


def test_pokers_places_are_typed_by_name_even_in_a_terminal():
    player = Player("poker", 1, abilities=TERMINAL, careful=False).press("e 3 3 c 1 a ESC 2")
    assert made(player) == ["E3", "C1"]
    assert "End the game" in player.press("X").text


@pytest.mark.parametrize("deal", range(1, 9))
def test_f_deals_until_a_card_can_be_played_or_the_deck_has_gone_round(deal):
    player = Player("osmosis", deal)
    for _ in range(2):
        position, earlier = table(player)[1], len(made(player))
        dealt = made(player.press("F"))[earlier:]
        for move in map(osmosis.parse_move, dealt[:-1]):
            position = position.play(move)
            assert not position.waste or position.refusal(position.waste[-1])
        end = table(player)[1]
        assert dealt.count("R") <= 1
        assert end.stuck or "R" in dealt or end.refusal(end.waste[-1]) is None


def test_the_wheel_scrolls_lists_and_pages_and_never_deals():
    assert made(send(Player("golf", 1), Wheel(down=True), Wheel(down=False))) == []
    for start, keys in (("menu", ""), ("menu", "M RIGHT"), ("golf", "F3"), ("golf", "F2")):
        turned, pressed = (Player(start, bounds=FORTY_COLUMNS).press(keys) for _ in range(2))
        before = turned.text
        assert send(turned, Wheel(down=True)).press("").text == pressed.press("DOWN").text
        assert keys == "" or turned.text != before


def test_a_key_in_the_middle_of_a_drag_puts_the_card_back():
    player = Player("golf", 1)
    table, start = player.lines[:-1], Click(3, 12)
    player.machine.send(Drag(start, Click(40, 20)))
    assert player.press("").lines[:-1] != table
    player.press("F3").machine.send(Drag(start, Click(41, 20), True))
    assert player.press("F10").lines[:-1] == table


@pytest.mark.parametrize("name", ["freecell", "klondike", "solitude"])
def test_a_resize_in_the_middle_of_a_drag_puts_it_back(name):
    for column in range(0, 40, 3):
        player = Player(name, 1619, bounds=FORTY_COLUMNS, careful=False)
        start, before = Click(column, 17 if name == "solitude" else 8), player.app.top.session.game
        send(player, Drag(start, Click(27, 16)))
        player.app.resize(EIGHTY_COLUMNS)
        send(player, Key("LEFT"), Drag(start, Click(30, 12), done=True))
        assert player.app.top.session.game == before


def test_a_key_in_the_middle_of_a_drag_lets_go_of_solitudes_tiles():
    player = Player("solitude", 1619, careful=False)
    session = player.app.top.session
    move = next(move for move in session.position.legal_moves() if isinstance(move, Transfer))
    start = Click(*layout_for(EIGHTY_COLUMNS).tile(move.stack, move.slot).moved(1, 1)[:2])
    send(player, Drag(start, Click(start.column + 3, start.row)), Key("ABCDE"[move.to]))
    assert not session.game.line
