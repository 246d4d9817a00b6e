"""An ended game is final, ending one asks first, and a waiting game is left alone."""

import pytest

from retro.games import GAMES
from retro.screens.framework.outside import Download
from tests.player import FailingStore, Player, first_move
from tests.storage.books import take_in
from tests.storage.examples import book_in

each_game = pytest.mark.parametrize("name", [name for name in GAMES if name != "solitude"])


def begun(name, **options):
    return Player(name, careful=False, **options).press("F1").wait(45).press(first_move(name))


def finished(player, name="golf"):
    book = book_in(player.store, name)
    return [book.read(saved).finished for saved in book.saved_games()]


@each_game
@pytest.mark.parametrize("ending", ["F10", "F2 N"])
def test_ending_asks_and_only_y_says_yes(name, ending):
    player = begun(name).press(ending).send(ending.split()[-1])
    for key in ("ENTER", "SPACE", "UP", "F10", "E", "3"):
        assert "End It" in player.wait(60).press(key).text
    assert finished(player.press("N"), name) == [False]
    assert finished(player.press(f"{ending} Y"), name)[-1]


@each_game
def test_an_ended_game_cannot_be_taken_back(name):
    player = begun(name).press("F10 Y F4 ESC U U")
    assert "Main Options" in player.text
    assert finished(player, name) == [True]
    assert book_in(player.store, name).overview().played == 1


def test_the_table_of_1989_ends_a_hole_at_once():
    assert finished(begun("golf", table="1989").press("F10")) == [True]


def test_a_hint_to_stop_asks_too():
    player = Player("golf", 20261225, advanced_scoring=True, careful=False)
    while "stop here" not in player.press("H").text:
        player.press("UP")
    assert "End It" in player.press("UP").text


@each_game
def test_a_waiting_game_is_neither_dealt_back_nor_ended(name):
    player = begun(name)
    waiting = player.number("Deal")
    player.press("F2 D 5 ENTER F10 Y")
    assert "Main Options" in Player(name, store=player.store).text
    assert player.wait(45).press("F1").number("Deal") != waiting
    player.wait(45).press(f"{first_move(name)} F2 N Y")
    assert finished(player, name) == [False, True, True, False]
    assert player.press("F2 B").number("Deal") == waiting


def test_a_window_says_when_another_has_ended_its_game():
    first = begun("golf")
    Player("golf", store=first.store, seed=2).press("F2 N")
    assert "Another window has ended this game" in first.wait(40).text


def test_quitting_with_a_full_disk_says_so_and_offers_a_zip():
    player = begun("golf", store=FailingStore())
    player.store.writes_left = 0
    player.press("D D Q Q")
    assert not player.app.finished
    assert "GOLFPLAY.SAV are not saved" in " ".join(player.text.replace("║", "").split())
    (download,) = (r for r in player.press("X").app.take_requests() if isinstance(r, Download))
    assert player.press("Y").app.finished
    player.store.writes_left = None
    take_in(player.store, download.data)
    assert Player("golf", store=player.store).number("Deck") == 13


def test_quitting_is_not_held_up_once_the_disk_has_room():
    player = begun("golf", store=FailingStore())
    player.store.writes_left = 0
    player.press("D Q ESC").store.writes_left = None
    assert player.press("Q").app.finished
