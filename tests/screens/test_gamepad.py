"""A gamepad alone."""

import pytest

from retro.games import GAMES
from retro.screens.widgets.button_menu import ButtonMenu
from retro.textmode.cells import EIGHTY_COLUMNS, FORTY_COLUMNS
from retro.textmode.events import Pad
from tests.player import Player
from tests.screens.overlaps import overlaps_on
from tests.screens.scenes import SCENES, scene

# From the start menu: deal Golf and one card, end the hole from the menu, and sign it "BA".
TO_A_HIGH_SCORE = "A A X X START UP RIGHT A A START DOWN A UP UP RIGHT UP A"


def pad(player, buttons):
    for button in buttons.split():
        player.machine.send(Pad(button))
        player.wait(50)
    return player


def choose(player, caption):
    pad(player, "START")
    for _ in range(30):
        if player.app.canvas.announcement == f"Menu. {caption}":
            return pad(player, "A")
        pad(player, "RIGHT")
    raise AssertionError(f"{caption} is not in the menu:\n{player.text}")


def test_from_the_start_menu_to_a_signed_high_score():
    player = pad(Player("menu", careful=False), TO_A_HIGH_SCORE)
    assert "BA takes place 1" in player.text


@pytest.mark.parametrize("number", range(len(GAMES)))
def test_every_game_is_played_hinted_undone_and_left(number):
    player = pad(Player("menu", careful=False), "DOWN " * number + "A")
    if list(GAMES)[number] == "solitude":
        pad(player, "X")
    else:
        pad(player, "A X X X X R A A")
    session = player.app.top.session
    played = session.history.made
    assert played
    if "Press B again" in pad(player, "B").text:
        pad(player, "B")
    assert session.history.made + session.history.undone == played > session.history.made
    assert any(word in pad(player, "Y Y").press("").text for word in ("Hint:", "Caddie:"))
    title = list(GAMES.values())[number].title
    assert "Card Studio" in choose(player, "Quit" if title == "Solitude" else f"Quit {title}").text


def test_a_warning_is_confirmed_by_choosing_the_same_button_again():
    player = choose(Player("golf", careful=False).press("F1"), "Caddie")
    assert "Choose it again" in player.text
    assert "Caddie:" in choose(player, "Caddie").press("").text


def test_b_never_quits_and_a_held_button_never_plays():
    assert not pad(Player("menu", careful=False), "B B").app.finished
    player = pad(Player("golf", 1, careful=False), "DOWN")
    player.machine.send(Pad("DOWN", repeat=True))
    assert player.wait(1).number("Deck") == 15


@pytest.mark.parametrize("name", [name for name in SCENES if not name.startswith("prompt")][::2])
def test_on_every_screen_start_opens_a_menu_that_fits_and_shuts_it_again(name):
    player = scene(name).press("")
    top = player.app.top
    if not isinstance(pad(player, "START").app.top, ButtonMenu):
        assert isinstance(top, ButtonMenu) or not any(top.menu_groups())
        return
    for bounds in (EIGHTY_COLUMNS, FORTY_COLUMNS):
        player.app.resize(bounds)
        assert not overlaps_on(player.wait(1))
    assert pad(player, "START").app.top is top
