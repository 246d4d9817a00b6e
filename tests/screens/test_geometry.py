"""Screens are laid out from the buffer's size, and words stay inside their areas."""

import pytest

from retro.screens.canvas import Canvas
from retro.screens.widgets.dialogs import Alert
from retro.textmode.geometry import Rect
from tests.player import Player
from tests.screens.scenes import SCENES, scene

NARROW = Rect(0, 0, 40, 25)


def test_words_are_cut_at_their_areas_edge_and_that_is_noted():
    canvas = Canvas(Rect(0, 0, 8, 2), has_color=True)
    canvas.text(Rect(1, 0, 4), "fits", "panel")
    assert canvas.overflows == []
    canvas.centered(Rect(1, 1, 4), "too long", "panel")
    canvas.text(canvas.bounds.row(2), "too low", "panel")
    assert canvas.cells.lines() == [" fits   ", " too    "]
    assert canvas.overflows == ["too long", "too low"]


def test_an_overflow_fails_any_test_that_shows_it():
    player = Player("menu")
    player.app.push(Alert(player.app, "A title far too long for it" * 3, ""))
    with pytest.raises(AssertionError, match="far too long"):
        player.wait(1)


@pytest.mark.parametrize("name", [name for name in SCENES if name.startswith(("golf", "solitude"))])
def test_a_screen_fills_a_larger_buffer(name):
    lines = scene(name, bounds=Rect(0, 0, 100, 30)).lines
    assert (len(lines), len(lines[0])) == (30, 100)
    assert lines[0][80:].strip() or lines[29].strip()


def test_on_a_narrow_screen_the_manual_reflows_and_its_keys_wrap():
    player = Player("prompt", bounds=NARROW)
    player.app.show_help()
    player.press("RIGHT RIGHT")
    assert player.lines[2:4] == [
        "║ Retro Solitaire remakes two          ║",
        "║ shareware classics on an imitated    ║",
    ]
    assert [line.split()[-1] for line in player.lines[23:]] == ["Page", "Leave"]
    assert "C:\\GAMES>" in player.click("Leave").text


def test_a_dialog_takes_the_width_that_there_is_and_the_height_that_it_needs():
    player = Player("prompt", bounds=NARROW).command("cls")
    going_on = ("Play It Anyway, Knowing That", player.app.repaint)
    player.app.push(
        Alert(player.app, "Mind", "These words need two lines on this screen.", going_on)
    )
    assert [line.strip() for line in player.press("").lines[8:17]] == [
        "╔══════════════ Mind ══════════════╗",
        "║                                  ║",
        "║  These words need two lines on   ║",
        "║           this screen.           ║",
        "║                                  ║",
        "╟──────────────────────────────────╢",
        "║Enter Play It Anyway, Knowing That║",
        "║            Esc Cancel            ║",
        "╚══════════════════════════════════╝",
    ]
