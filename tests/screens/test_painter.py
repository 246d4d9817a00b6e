"""The painter under a mouse, a finger and a typist."""

import pytest

from retro.textmode.cells import EIGHTY_COLUMNS, FORTY_COLUMNS
from retro.textmode.events import Point
from retro.textmode.pointer import Pointer, click_at
from tests.player import Player
from tests.screens.test_studio import back, worn

WEAVE = ["▒░▒░▒", "░▒░▒░", "▒░▒░▒"]
FINGER = (2, 0.66)


def painter(**options):
    return Player("golf", careful=False, **options).press("F3 A B")


def drag(player, *places, reach=(), cancelled=False):
    """The pointer is reported at these places only, as a quick one is."""
    pointer, (first, *later) = (
        Pointer(player.machine.can_drag),
        (Point(*place, *reach) for place in places),
    )
    events = [pointer.press(click_at(first, player.app.bounds)), *map(pointer.move, later)]
    events.append(pointer.cancel() if cancelled else pointer.release(later[-1]))
    for event in filter(None, events):
        player.machine.send(event)
    return player.press("")


@pytest.mark.parametrize("reach", [(), FINGER], ids=["mouse", "finger"])
@pytest.mark.parametrize(
    ("bounds", "places"),
    [
        (EIGHTY_COLUMNS, [(4, 4), (38, 4), (38, 13)]),
        (FORTY_COLUMNS, [(3, 2.5), (25, 2.5), (25, 7.5)]),
    ],
)
def test_a_drag_paints_every_cell_that_it_crosses_and_one_undo_takes_it_back(bounds, places, reach):
    player = drag(painter(bounds=bounds).press("DOWN SPACE"), *places, reach=reach)
    assert back(player) == ["♦♦♦♦♦", "♦▒░▒♦", "▒░▒░♦"]
    assert back(player.press("U")) == ["▒░▒░▒", "♦▒░▒░", "▒░▒░▒"]


def test_a_drag_may_leave_the_back_and_a_cancelled_one_paints_no_way_home():
    player = drag(painter(), (4, 4), (-9, 4), (-9, 20), (38, 20), (38, 13), cancelled=True)
    assert back(player) == ["♦░▒░▒", "░▒░▒░", "▒░▒░♦"]


@pytest.mark.parametrize("reach", [(), FINGER], ids=["mouse", "finger"])
def test_a_drag_that_begins_elsewhere_paints_nothing(reach):
    player = drag(painter().press("CLICK:4,4 U"), (30, 19), (30, 4), reach=reach)
    assert not worn(player).painted_back


@pytest.mark.parametrize(
    ("keys", "character"),
    [("@", "@"), ("a", "a"), ("SHIFT-M", "M"), ("é", "é"), ("SHIFT-C", "C"), ("b RIGHT", "c")],
)
def test_typing_a_character_in_the_picker_chooses_it(keys, character):
    assert back(painter().press(f"C {keys} ENTER SPACE")) == [f"{character}░▒░▒", *WEAVE[1:]]


def test_the_picker_refuses_a_character_that_it_lacks_and_c_still_closes_it():
    player = painter().press("C €")
    assert "That is none of the 256 characters." in player.text
    assert back(player.press("c SPACE"))[0] == "♦░▒░▒"


@pytest.mark.parametrize("taps", [1, 2])
def test_a_finger_grabs_a_cell_without_painting_it(taps):
    player = painter(bounds=FORTY_COLUMNS)
    for _ in range(taps):
        player.click("Grab", tap=True)
    assert "Tap the cell to grab." in player.text
    assert not worn(player.tap(8, 2.5)).painted_back
    assert back(player.wait(30).tap(3, 2.5)) == ["░░▒░▒", *WEAVE[1:]]


def test_a_finger_that_slides_as_it_grabs_paints_nothing():
    player = painter(bounds=FORTY_COLUMNS).click("Grab", tap=True)
    assert not worn(drag(player, (8, 2.5), (14, 2.5), reach=FINGER)).painted_back


def test_a_finger_can_start_over():
    player = painter(bounds=FORTY_COLUMNS).click("Fill", tap=True).click("Start Over", tap=True)
    assert back(player) == WEAVE
