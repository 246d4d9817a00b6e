"""Each case is what Pyxel reports, frame by frame, for some real typing."""

import pytest
import pyxel
from pyxel import KEY_ALT, KEY_LALT, KEY_LSHIFT, KEY_SHIFT

from retro.hosts.desktop.keyboard import FULL_SCREEN, PASTE, Keyboard
from retro.textmode.events import Key

SHIFT, ALT = [KEY_LSHIFT, KEY_SHIFT], [KEY_LALT, KEY_ALT]


def read(*frames, typing=True):
    """A frame is its presses and text, then the keys that are down and, negated, those let go."""
    keyboard = Keyboard()
    keyboard.typing = typing
    return [
        key
        for codes, text, *states in frames
        for key in keyboard.read(
            codes, text, states.__contains__, [-state for state in states].__contains__
        )
    ]


def codes(text):
    return [*map(ord, text)]


def test_keys_keep_their_order_and_their_repeats_within_a_frame():
    keys = read(([*codes("dd"), pyxel.KEY_UP, *codes("3"), pyxel.KEY_BACKSPACE], "dd3"))
    assert [key[:2] for key in keys] == [
        ("D", "d"),
        ("D", "d"),
        ("UP", ""),
        ("3", "3"),
        ("BACKSPACE", ""),
    ]


@pytest.mark.parametrize(
    ("presses", "keys"),
    [
        ([pyxel.KEY_LCTRL, pyxel.KEY_CTRL, *codes("v")], [PASTE]),
        ([pyxel.KEY_LCTRL, pyxel.KEY_CTRL, *codes("м")], [PASTE]),  # V's place, in Russian.
        ([pyxel.KEY_LGUI, pyxel.KEY_GUI, *codes("v")], [PASTE]),
        ([*SHIFT, pyxel.KEY_INSERT], [PASTE]),
        ([pyxel.KEY_INSERT], []),
        ([pyxel.KEY_LCTRL, pyxel.KEY_CTRL, *codes("я")], [Key("UNDO")]),
        ([pyxel.KEY_LCTRL, pyxel.KEY_CTRL, *codes("y")], [Key("REDO")]),
        ([pyxel.KEY_LGUI, pyxel.KEY_GUI, *SHIFT, *codes("z")], [Key("REDO")]),
        ([pyxel.KEY_LCTRL, pyxel.KEY_CTRL, *codes("b")], []),
        ([pyxel.KEY_LCTRL, pyxel.KEY_CTRL, pyxel.KEY_UP], []),
    ],
)
def test_paste_undo_and_redo_act_once_however_long_they_are_held(presses, keys):
    assert read((presses, "", *presses), *[([], "", *presses)] * 40) == keys


def test_the_keypad_does_what_its_twins_do():
    assert read(([pyxel.KEY_KP_4, pyxel.KEY_KP_ENTER], "4")) == [Key("4", "4"), Key("ENTER")]


def test_a_keypad_key_that_types_nothing_is_the_key_printed_below_its_digit():
    keypad = [getattr(pyxel, f"KEY_KP_{name}") for name in (*"7894561230", "PERIOD")]
    names = [key.name for key in read((keypad, ""))]
    assert names == ["HOME", "UP", "PGUP", "LEFT", "RIGHT", "END", "DOWN", "PGDN", "DELETE"]
    assert read(([pyxel.KEY_KP_2, *codes("d")], "d")) == [Key("DOWN"), Key("D", "d")]
    assert read(([pyxel.KEY_KP_PERIOD], ",")) == [Key(".", ",")]
    left = pyxel.KEY_KP_4
    assert read(([left], "", left), *[([], "", left)] * 24)[1:] == [Key("LEFT", repeat=True)]


@pytest.mark.parametrize("letter", "вδגيیกգდ्")
def test_without_x11_the_key_in_ds_place_is_known_in_the_usual_layouts(letter, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    assert read((codes(letter), letter)) == [Key("D", letter)]


def test_a_macs_right_option_is_alt_unless_text_is_being_typed():
    option_g = ([pyxel.KEY_RALT, KEY_ALT, *codes("g")], "©")
    assert read(option_g, typing=False)[0].chords == ("ALT-G",)
    assert read(option_g, typing=True) == [Key("G", "©")]


def test_a_modifier_holds_for_its_own_key_only():
    keys = read(([*ALT, *codes("ol"), *SHIFT, pyxel.KEY_F1, pyxel.KEY_F2], "ol"))
    assert [key.chords[0] for key in keys] == ["ALT-O", "L", "SHIFT-F1", "F2"]


def test_a_modifier_that_is_held_or_let_go_across_frames():
    keys = read((ALT, "", KEY_ALT), ([], "", KEY_ALT), (codes("gt"), "gt"))
    assert [key.chords[0] for key in keys] == ["ALT-G", "T"]
    keys = read(
        (SHIFT, "", KEY_SHIFT), *[([pyxel.KEY_F6], "", KEY_SHIFT)] * 2, ([pyxel.KEY_F6], "")
    )
    assert [key.shift for key in keys] == [True, True, False]
    assert read((ALT, "", KEY_ALT), ([], ""), (codes("d"), "d")) == [Key("D", "d")]


def test_a_modifier_that_goes_up_and_down_within_a_frame_is_told_from_a_tap():
    both_ways, letter = (ALT, "", -KEY_ALT), (codes("o"), "o")
    pressed_again = [(*letter, -KEY_ALT)], [([], "", KEY_ALT), (*letter, -KEY_ALT)]
    for rest in pressed_again:
        assert [key.chords[0] for key in read(both_ways, *rest)] == ["ALT-O"]
    tapped = [letter], [([], "", -KEY_ALT), letter], [([*codes("o"), *ALT], "o", KEY_ALT)]
    for rest in tapped:
        assert [key.chords[0] for key in read(both_ways, *rest)] == ["O"]


def test_only_the_first_enter_after_alt_is_the_full_screen_key():
    assert read(([*ALT, pyxel.KEY_RETURN, pyxel.KEY_RETURN], "")) == [FULL_SCREEN, Key("ENTER")]


def test_other_layouts_command_by_position_and_type_their_own_text():
    assert read((codes("1"), "&")) == [Key("1", "&")]
    assert read(([0x432], "в")) == [Key("D", "в")]
    assert read(([*SHIFT, *codes("7")], "?")) == [Key("?", "?", shift=True)]
    assert read(([0x40000000], ""), (codes("e"), "ê")) == [Key("E", "ê")]
    assert read(([pyxel.KEY_RALT, KEY_ALT, *codes("q")], "@")) == [Key("Q", "@")]


def test_control_shortcuts_are_not_ours():
    assert read(([pyxel.KEY_LCTRL, pyxel.KEY_CTRL, *codes("du")], "u")) == [Key("U", "u")]


def test_a_held_letter_only_types_and_a_held_arrow_repeats():
    assert read((codes("d"), "d"), ([], "d"))[1] == Key("", "d", repeat=True)
    left = pyxel.KEY_LEFT
    keys = read(([left], "", left), *[([], "", left)] * 30, *[([], "")] * 30)
    assert keys == [Key("LEFT"), *[Key("LEFT", repeat=True)] * 3]
