from retro.textmode.events import Key, typed
from retro.textmode.speaker import BEEP, tune


def test_the_beep_is_the_bioss():
    assert [(tone.divisor, round(tone.hertz)) for tone in BEEP] == [(1331, 896)]


def test_a_note_takes_the_nearest_whole_divisor():
    concert_a, rest = tune((440, 100), (0, 50))
    assert concert_a == (2712, 100)  # 1,193,182 / 440 is 2,711.8.
    assert concert_a.hertz == 1_193_182 / 2712
    assert (rest.hertz, rest.milliseconds) == (0, 50)


def test_either_letter_case_is_the_same_key_but_types_its_own_text():
    keys = [typed(character) for character in "dD "]
    assert [(key.name, key.text) for key in keys] == [("D", "d"), ("D", "D"), ("SPACE", " ")]


def test_shift_falls_back_to_the_plain_key_and_alt_does_not():
    assert Key("F1", shift=True).chords == ("SHIFT-F1", "F1")
    assert Key("D", alt=True).chords == ("ALT-D",)
