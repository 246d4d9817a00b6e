"""The 1989 machine's effects, as a player sees them frame by frame."""

from itertools import pairwise, product

import pytest

from retro.screens.cards import sounds
from retro.textmode.speaker import BEEP
from tests.player import Player, best_golf_keys


def frames(player, keys):
    """Video memory before the keys, and in each frame until it stops changing."""
    shown = [player.cells.copy()]
    player.send(keys)
    while not player.machine.at_rest:
        shown.append(player.wait(1).cells.copy())
    while not shown[-1].differences(shown[-2]):  # The solver was the last to come to rest.
        shown.pop()
    return shown


@pytest.mark.parametrize("keys", ["F3", "F8", "F7", "F2", "?"])
def test_a_screen_slides_open_and_shut_in_a_third_of_a_second(keys):
    player = Player("golf", effects=True)
    for key in (keys, "ESC"):
        shown = frames(player, key)
        assert len(shown) - 1 == 20
        assert len({bytes(frame.codes) for frame in shown}) > 15
    assert len(frames(Player("golf", effects=True, sliding_screens=False), keys)) == 2


def test_a_card_travels_cell_by_cell_at_the_chosen_speed():
    def places(**settings):
        player = Player("golf", 1, effects=True, **settings).press("D")
        return [frame.codes.index(b"7\x06") for frame in frames(player, "4")]

    slow, fast = places(card_speed=5), places(card_speed=20)
    assert all(abs(a % 80 - b % 80) <= 1 and abs(a // 80 - b // 80) <= 1 for a, b in pairwise(slow))
    assert len(slow) == pytest.approx(4 * len(fast), rel=0.35)
    assert set(places(card_movement=False)) == {slow[0], slow[-1]}


def test_shuffling_and_dealing_have_their_own_switches_and_sounds():
    def deal(shuffling, movement):
        player = Player("golf", effects=True, display_shuffling=shuffling, card_movement=movement)
        return len(frames(player, "F1")), player.heard()

    (both, heard), (dealing, unshuffled) = deal(True, True), deal(False, True)
    assert both > dealing > deal(True, False)[0] > 30 > deal(False, False)[0]
    assert sounds.SHUFFLE in heard
    assert set(unshuffled) == {sounds.TICK}


def test_each_event_has_a_sound_of_its_own():
    player = Player("golf", 2)
    player.heard()
    refused = player.press("1").heard()
    tunes = player.press(best_golf_keys(2)).heard()
    keys = best_golf_keys(2).split()
    assert refused == [BEEP]
    assert len(tunes) == len(keys)
    played = next(i for i, key in enumerate(keys) if key != "D")
    assert len({BEEP, tunes[keys.index("D")], tunes[played], tunes[-1]}) == 4


@pytest.mark.parametrize("delay", [0, 1, 10, 70, 120])
def test_a_key_finishes_an_animation_and_acts_in_the_very_next_frame(delay):
    player = Player("golf", effects=True).send("F2 D 1 ENTER").wait(delay)
    assert not player.machine.at_rest
    player.send("RIGHT").wait(1)
    assert player.lines == Player("golf", 1).press("RIGHT").lines


def test_with_snow_removal_a_keys_small_change_goes_ahead_of_a_slow_repaint():
    player = Player("golf", snow_removal=True).send("F3").wait(1)
    assert player.machine.memory.behind
    player.send("E").wait(1)
    assert "On" in player.lines[17]


def test_with_snow_removal_a_moving_card_does_not_tear():
    player = Player("golf", effects=True, snow_removal=True, display_shuffling=False).send("F1")
    player.wait(10)
    while player.app.animation:
        assert not player.wait(1).machine.memory.behind


@pytest.mark.parametrize("display", ["cga", "green"])
def test_the_final_picture_is_the_same_whatever_the_effects(display):
    names = ("sliding_screens", "snow_removal", "card_movement", "display_shuffling")
    pictures = set()
    for switches in product((False, True), repeat=2):
        settings = dict(zip(names, switches * 2, strict=True))
        player = Player("golf", effects=True, display=display, **settings).press("F1 D F8 ESC D")
        pictures.add(bytes(player.video.picture))
    assert len(pictures) == 1
